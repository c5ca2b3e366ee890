"""Deals that are known in advance: the daily deal, and one that a friend has sent.

A table plays just that one deal. It has no seal, and the same plays meet the same replies.
"""

import hashlib
import itertools
import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone

from scopa.bots.levels import Level, choose
from scopa.rules.cards import DECK, Card
from scopa.rules.deal import Deal
from scopa.rules.errors import N_, quoted
from scopa.rules.moves import Move
from scopa.rules.options import Rules, Seat
from scopa.rules.view import View
from scopa.tables.model.errors import InputError
from scopa.tables.model.events import Event, Known, Sender
from scopa.tables.model.names import checked_name
from scopa.tables.model.opening import open_solo, unsealed

DAILY_RULES = Rules(target=1)
DAILY_SEAT: Seat = 0
DAILY_LEVEL: Level = "hard"
# Far more than any game gives a side in one deal.
MOST_POINTS = 255

# Every day begins in Kiritimati.
_EARLIEST_ZONE = timezone(timedelta(hours=14))
_DATE = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")


def checked_day(text: str, now: float) -> date:
    """A day that has begun somewhere on Earth. `now` is in seconds since 1970."""
    day = _read_day(text)
    if day > (latest := datetime.fromtimestamp(now, _EARLIEST_ZONE).date()):
        sentence = N_("{date} has not begun anywhere yet. The latest daily deal is that of {latest}.")
        raise InputError("future_date", sentence, date=text, latest=latest.isoformat())
    return day


def _read_day(text: str) -> date:
    # Python would also read 20270131 and 2027-W04-7.
    if _DATE.fullmatch(text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    sentence = N_("{text} is not a date. Write the year, the month and the day, like 2027-01-31.")
    raise InputError("bad_date", sentence, text=quoted(text))


def daily_deal(day: date) -> Deal:
    """This must never change, so it rests on SHA-256 and not on `random`, whose shuffle may."""
    decks = (_shuffled(f"{day} {attempt}") for attempt in itertools.count())
    deck = next(each for each in decks if not DAILY_RULES.game.needs_redeal(each[: DAILY_RULES.opening_size]))
    return Deal.start(DAILY_RULES, _digest(f"{day} dealer")[0] % DAILY_RULES.players, deck)


def _shuffled(label: str) -> list[Card]:
    return sorted(DECK, key=lambda card: _digest(f"{label} {card}"))


def _digest(text: str) -> bytes:
    return hashlib.sha256(f"scopa daily {text}".encode()).digest()


def open_daily(name: str, token_hash: str, day: date) -> list[Event]:
    opening = open_solo(name, token_hash, DAILY_RULES, DAILY_SEAT, DAILY_LEVEL, practice=False)
    return [*opening, Known(date=day.isoformat()), unsealed(daily_deal(day))]


def open_sent(
    name: str, token_hash: str, deal: Deal, seat: Seat, level: Level, sender: Sender
) -> list[Event]:
    rules = replace(deal.board.rules, target=1)
    if len(sender.points) != rules.sides or not all(0 <= each <= MOST_POINTS for each in sender.points):
        sentence = N_("There must be {sides} scores, one a side, each from 0 to {highest}.")
        raise InputError("bad_scores", sentence, sides=rules.sides, highest=MOST_POINTS)
    known = Known(sender=replace(sender, name=checked_name(sender.name)))
    return [*open_solo(name, token_hash, rules, seat, level, practice=False), known, unsealed(deal)]


def fixed_move(level: Level, view: View) -> Move:
    """Hops's move at a known deal: always with one seed, and at full effort."""
    return choose(level, view, seed=0)


def par_play(deal: Deal) -> Deal:
    """One play further in the deal that sets par, in which Hard takes the player's seat too."""
    turn = deal.board.turn
    return deal.play(fixed_move(DAILY_LEVEL, View(deal.board, turn, deal.hands[turn], (0, 0))))
