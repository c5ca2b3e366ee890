"""The events that start a table, and each deal at it. These draw codes, decks and salts."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from scopa.rules.cards import card_names
from scopa.rules.errors import N_
from scopa.rules.options import Rules
from scopa.tables.model import events
from scopa.tables.model.errors import ConflictError, InputError
from scopa.tables.model.events import Event
from scopa.tables.model.keys import new_code, new_secret
from scopa.tables.model.names import checked_name
from scopa.tables.model.table import Table, evolve

SeatChoice: TypeAlias = Literal["me", "open", "easy", "medium", "hard"]


def open_table(
    name: str, token_hash: str, rules: Rules, choices: Sequence[SeatChoice], practice: bool
) -> list[Event]:
    if len(choices) != rules.players:
        raise InputError("bad_seats", N_("These rules need {players} players."), players=rules.players)
    if choices.count("me") != 1:
        raise InputError("bad_seats", N_("Exactly one seat must be yours."))
    opening: list[Event] = [
        events.Opened(rules.to_dict(), practice, new_code() if "open" in choices else None)
    ]
    for seat, choice in enumerate(choices):
        if choice == "me":
            opening.append(events.Sat(seat, checked_name(name), token_hash))
        elif choice != "open":
            opening.append(events.HopsSat(seat, choice))
    return opening


def open_rematch(table: Table) -> list[Event]:
    """The opening of a new table with the same seats, rules and tokens."""
    if table.phase != "finished":
        raise ConflictError("match_unfinished", N_("The match is not over yet."))
    opening: list[Event] = [events.Opened(table.rules.to_dict(), table.practice, None)]
    for seat, occupant in enumerate(table.occupants):
        if occupant.name and occupant.token_hash:
            opening.append(events.Sat(seat, occupant.name, occupant.token_hash))
        elif occupant.level:
            opening.append(events.HopsSat(seat, occupant.level))
    opening += due_deal(evolve(Table(table.id), opening))
    return opening + [events.Left(seat) for seat, occupant in enumerate(table.occupants) if occupant.left]


def due_deal(table: Table) -> list[Event]:
    """A fresh sealed deal once the last seat is filled or the last person is ready."""
    phase = table.phase
    filled = phase == "waiting" and not table.seats("open")
    ready = phase == "scored" and all(occupant.ready or occupant.level for occupant in table.occupants)
    if not (filled or ready):
        return []
    deal = table.match.deal().deals[-1]
    return [events.Dealt(deal.board.dealer, " ".join(card_names(deal.deck)), new_secret())]
