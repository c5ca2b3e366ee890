"""What people ask of a table. Each action gives the events to log, or refuses; none changes anything."""

from collections.abc import Collection, Sequence
from typing import Literal, TypeAlias

from scopa.bots.levels import Level
from scopa.rules.cards import card_names
from scopa.rules.errors import N_
from scopa.rules.moves import Move
from scopa.rules.options import Rules, Seat
from scopa.tables.model import events
from scopa.tables.model.errors import ConflictError, ForbiddenError, InputError, LimitError
from scopa.tables.model.events import Event
from scopa.tables.model.keys import new_code, new_secret
from scopa.tables.model.names import checked_name
from scopa.tables.model.table import Table

Occupant: TypeAlias = Literal["me", "open", "easy", "medium", "hard"]

# A match to 101 takes about 1,500 versions. Only endless comings and goings get further.
LONGEST_LOG = 5000


def open_table(
    name: str, token_hash: str, rules: Rules, occupants: Sequence[Occupant], practice: bool
) -> list[Event]:
    if len(occupants) != rules.players:
        raise InputError("bad_seats", N_("These rules need {players} players."), players=rules.players)
    if occupants.count("me") != 1:
        raise InputError("bad_seats", N_("Exactly one seat must be yours."))
    opening: list[Event] = [
        events.Opened(rules.to_dict(), practice, new_code() if "open" in occupants else None)
    ]
    for seat, occupant in enumerate(occupants):
        if occupant == "me":
            opening.append(events.Sat(seat, checked_name(name), token_hash))
        elif occupant != "open":
            opening.append(events.HopsSat(seat, occupant))
    return opening


def open_rematch(table: Table) -> list[Event]:
    """The opening of a new table with the same seats, rules and tokens."""
    if table.phase != "finished":
        raise ConflictError("match_unfinished", N_("The match is not over yet."))
    opening: list[Event] = [events.Opened(table.rules.to_dict(), table.practice, None)]
    for seat, chair in enumerate(table.chairs):
        if chair.name and chair.token_hash:
            opening.append(events.Sat(seat, chair.name, chair.token_hash))
        elif chair.level:
            opening.append(events.HopsSat(seat, chair.level))
    opening += due_deal(Table(table.id).after(opening, 1))
    return opening + [events.Left(seat) for seat, chair in enumerate(table.chairs) if chair.left]


def due_deal(table: Table) -> list[Event]:
    """A fresh sealed deal once the last seat is filled or the last person is ready."""
    phase = table.phase
    filled = phase == "waiting" and not table.seats("open")
    ready = phase == "scored" and all(chair.ready or chair.level for chair in table.chairs)
    if not (filled or ready):
        return []
    deal = table.match.deal().deals[-1]
    return [events.Dealt(deal.board.dealer, " ".join(card_names(deal.deck)), new_secret())]


def sit(table: Table, name: str, token_hash: str, wanted: Seat | None) -> list[Event]:
    name, free = checked_name(name), table.seats("open")
    if wanted is not None:
        _check_seat(table, wanted)
    if not free:
        raise ConflictError("table_full", N_("This table is full."))
    seat = free[0] if wanted is None else wanted
    if seat not in free:
        raise _seat_taken()
    _check_length(table)
    return [events.Sat(seat, name, token_hash)]


def play(table: Table, seat: Seat, version: int, move: str) -> list[Event]:
    if version != table.version:
        raise ConflictError("stale_version", N_("The table has changed since you chose that move."))
    if table.turn != seat:
        raise ConflictError("not_your_turn", N_("It is not your turn."))
    return [*come_back(table, seat), events.Played(str(Move.parse(move)))]


def ready(table: Table, seat: Seat) -> list[Event]:
    """Harmless when repeated or late, so that a second tab or a retry can't skip anything."""
    if table.phase != "scored" or table.chairs[seat].ready:
        return []
    return [*come_back(table, seat), events.Readied(seat)]


def come_back(table: Table, seat: Seat) -> list[Event]:
    chair = table.chairs[seat]
    return [events.Returned(seat)] if chair.left or chair.level else []


def leave(table: Table, seat: Seat) -> list[Event]:
    if table.chairs[seat].left:
        return []
    _check_length(table)
    return [events.Left(seat)]


def seat_hops(
    table: Table, asker: Seat, seat: Seat, level: Level, replaceable: Collection[Seat]
) -> list[Event]:
    _check_seat(table, seat)
    _check_length(table)
    if table.phase == "waiting":
        if asker != table.host and table.host not in replaceable:
            raise ForbiddenError("not_host", N_("Only the host can give a seat to Hops."))
        if table.chairs[seat].kind != "open":
            raise _seat_taken()
    elif table.chairs[seat].kind == "person" and table.chairs[seat].level:
        return []
    elif seat == asker or seat not in replaceable:
        raise ConflictError(
            "not_replaceable", N_("Hops can stand in only for someone who has left or been away a while.")
        )
    # The asker is evidently back, so Hops never ends up playing a table alone.
    return [*come_back(table, asker), events.HopsSat(seat, level)]


def resign(table: Table, seat: Seat) -> list[Event]:
    if table.resigned == seat:
        return []
    if table.phase in ("waiting", "finished"):
        raise ConflictError("not_in_play", N_("No match is being played at this table."))
    rules, others = table.rules, [other for other in table.seats("person") if other != seat]
    if any(rules.sides == 3 or rules.side(other) == rules.side(seat) for other in others):
        raise ConflictError(
            "cannot_resign", N_("Resigning would end the match for someone else too. You can leave instead.")
        )
    return [events.Resigned(seat)]


def replace_token(table: Table, seat: Seat, token_hash: str) -> list[Event]:
    _check_length(table)
    return [events.TokenReplaced(seat, token_hash)]


def check_coaching(table: Table) -> None:
    if not table.practice and len(table.seats("bot")) < table.rules.players - 1:
        raise ForbiddenError(
            "hints_forbidden", N_("With other people at the table, hints exist only at a practice table.")
        )


def _check_seat(table: Table, seat: Seat) -> None:
    if seat not in range(table.rules.players):
        raise InputError("bad_seat", N_("Seats run from 0 to {last}."), last=table.rules.players - 1)


def _check_length(table: Table) -> None:
    if table.version >= LONGEST_LOG:
        raise LimitError("too_many_changes", N_("The seats at this table have changed too many times."))


def _seat_taken() -> ConflictError:
    return ConflictError("seat_taken", N_("That seat is taken."))
