"""The events that start a table, and each deal at it. These draw codes, decks and salts."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from scopa.bots.levels import Level
from scopa.rules.cards import card_names
from scopa.rules.deal import Deal
from scopa.rules.errors import N_
from scopa.rules.match import Match
from scopa.rules.options import Rules, Seat
from scopa.tables.model import events
from scopa.tables.model.checks import check_players, check_seat
from scopa.tables.model.errors import InputError
from scopa.tables.model.events import Event
from scopa.tables.model.evolve import evolve
from scopa.tables.model.keys import new_code, new_secret
from scopa.tables.model.names import checked_name
from scopa.tables.model.table import Table, Terms

SeatChoice: TypeAlias = Literal["me", "open", "easy", "medium", "hard"]


def open_table(
    name: str, token_hash: str, terms: Terms, choices: Sequence[SeatChoice], practice: bool
) -> list[Event]:
    check_players(terms.rules, len(choices))
    if choices.count("me") != 1:
        raise InputError("bad_seats", N_("Exactly one seat must be yours."))
    opening = open_empty(terms, practice=practice, with_code="open" in choices)
    for seat, choice in enumerate(choices):
        if choice == "me":
            opening.append(events.Sat(seat, checked_name(name), token_hash))
        elif choice != "open":
            opening.append(events.HopsSat(seat, choice))
    return opening


def open_solo(
    name: str, token_hash: str, rules: Rules, seat: Seat, level: Level, *, practice: bool
) -> list[Event]:
    check_seat(rules, seat)
    choices: list[SeatChoice] = ["me" if other == seat else level for other in range(rules.players)]
    return open_table(name, token_hash, Terms(rules), choices, practice)


def open_practice(name: str, token_hash: str, match: Match, seat: Seat, level: Level) -> list[Event]:
    """A solo table that starts where the match's first deal stands."""
    deal = match.deals[0]
    opening = open_solo(name, token_hash, match.rules, seat, level, practice=True)
    opening += [events.Resumed(list(match.started_at))] if match.started_at else []
    return [*opening, unsealed(deal), *(events.Played(str(move)) for move in deal.board.moves)]


def unsealed(deal: Deal) -> events.Dealt:
    """A seal would prove nothing about a deck that was chosen beforehand."""
    return events.Dealt(deal.board.dealer, " ".join(card_names(deal.deck)), None)


def open_empty(terms: Terms, *, practice: bool, with_code: bool) -> list[Event]:
    rules = terms.rules.to_dict()
    opened = events.Opened(rules, practice, new_code() if with_code else None)
    return [opened, events.TermsSet(rules, terms.clock)] if terms.clock else [opened]


def next_version(table: Table, happened: list[Event], now: float) -> tuple[list[Event], Table]:
    """These events with any deal that they make due, and the table after them all."""
    after = evolve(table, happened, now)
    if deal := due_deal(after):
        after = evolve(table, happened + deal, now)
    return happened + deal, after


def due_deal(table: Table) -> list[Event]:
    """A fresh sealed deal once the last seat is filled or the last person is ready."""
    phase = table.phase
    filled = phase == "waiting" and not table.seats("open")
    ready = phase == "scored" and not table.awaited
    if not (filled or ready):
        return []
    deal = table.match.deal(dealer=table.first_dealer if filled else None).deals[-1]
    return [events.Dealt(deal.board.dealer, " ".join(card_names(deal.deck)), new_secret())]
