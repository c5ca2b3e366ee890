"""The actions that decide who sits where. Each is safe to repeat."""

from scopa.bots.levels import Level
from scopa.rules.errors import N_
from scopa.rules.options import Seat
from scopa.tables.model import events
from scopa.tables.model.attendance import Attendance
from scopa.tables.model.checks import check_length, check_players, check_seat
from scopa.tables.model.errors import ConflictError, ForbiddenError
from scopa.tables.model.events import Event
from scopa.tables.model.names import checked_name
from scopa.tables.model.table import Table, Terms

# Who plays for a seat when nobody has been asked to choose.
STAND_IN: Level = "medium"


def sit(table: Table, name: str, token_hash: str, wanted: Seat | None) -> list[Event]:
    name = checked_name(name)
    if wanted is not None:
        check_seat(table.rules, wanted)
    if table.held_by(token_hash) is not None:
        return []
    free = [] if table.phase == "finished" else table.seats("open")
    if not free:
        raise ConflictError("table_full", N_("This table is full."))
    for seat in free:
        if table.occupants[seat].token_hash == token_hash:
            return [events.Returned(seat)]
    seat = free[0] if wanted is None else wanted
    if seat not in free:
        raise _seat_taken()
    return [events.Sat(seat, name, token_hash)]


def swap(table: Table, seat: Seat, other: Seat) -> list[Event]:
    """Move to an open seat, or change places with Hops."""
    check_seat(table.rules, other)
    if other == seat:
        return []
    _check_waiting(table)
    if table.occupants[other].kind == "person":
        raise _seat_taken()
    check_length(table)
    return [events.Swapped(seat, other)]


def set_terms(table: Table, asker: Seat, terms: Terms, attendance: Attendance) -> list[Event]:
    _check_waiting(table)
    _check_host(table, asker, attendance)
    check_players(terms.rules, table.rules.players)
    if terms == table.terms:
        return []
    check_length(table)
    return [events.TermsSet(terms.rules.to_dict(), terms.clock)]


def leave(table: Table, seat: Seat) -> list[Event]:
    if table.occupants[seat].left:
        return []
    check_length(table)
    return [events.Left(seat)]


def connect(table: Table, seat: Seat) -> list[Event]:
    """A new socket takes the seat back, unless its owner had one open when Hops stood in."""
    occupant = table.occupants[seat]
    return [] if occupant.idle and not occupant.left else come_back(table, seat)


def come_back(table: Table, seat: Seat) -> list[Event]:
    occupant = table.occupants[seat]
    return [events.Returned(seat)] if occupant.left or (occupant.level and table.has_been_dealt(seat)) else []


def seat_hops(table: Table, asker: Seat, seat: Seat, level: Level, attendance: Attendance) -> list[Event]:
    check_seat(table.rules, seat)
    occupant = table.occupants[seat]
    if table.phase == "waiting":
        _check_host(table, asker, attendance)
        if occupant.kind != "open":
            raise _seat_taken()
        return [events.HopsSat(seat, level)]
    if occupant.name and occupant.level:
        return []
    if seat == asker or seat not in attendance.replaceable:
        raise ConflictError(
            "not_replaceable",
            N_("Hops can stand in only for someone who has left or kept the table waiting."),
        )
    idle = seat in attendance.present and not occupant.left
    # The asker is evidently back, so Hops never ends up playing a table alone.
    return [*come_back(table, asker), events.HopsSat(seat, level, idle)]


def reopen(table: Table, asker: Seat, seat: Seat, attendance: Attendance) -> list[Event]:
    check_seat(table.rules, seat)
    occupant = table.occupants[seat]
    if table.phase == "waiting":
        _check_host(table, asker, attendance)
        # A guest who acts for the host can't turn out anyone who is there.
        is_gone = seat in attendance.replaceable and seat not in attendance.present
        allowed = asker == table.host or occupant.kind == "bot" or is_gone
    else:
        has_stand_in = occupant.kind == "person" and occupant.level and table.has_been_dealt(seat)
        allowed = table.phase != "finished" and bool(has_stand_in or seat in attendance.replaceable)
    if occupant.kind == "open":
        return []
    if seat == asker or not allowed:
        raise ConflictError(
            "not_replaceable",
            N_("A seat can be reopened only if its owner has left or kept the table waiting."),
        )
    check_length(table)
    if table.phase == "waiting":
        return [events.Reopened(seat)]
    return [*come_back(table, asker), events.HopsSat(seat, occupant.level or STAND_IN), events.Reopened(seat)]


def replace_token(table: Table, seat: Seat, token_hash: str) -> list[Event]:
    if table.held_by(token_hash) is not None:
        return []
    check_length(table)
    return [events.TokenReplaced(seat, token_hash)]


def _check_waiting(table: Table) -> None:
    if table.phase != "waiting":
        raise ConflictError("already_dealt", N_("The match has already begun."))


def _check_host(table: Table, asker: Seat, attendance: Attendance) -> None:
    if asker != table.host and table.host not in attendance.replaceable:
        raise ForbiddenError("not_host", N_("Only the host can do that."))


def _seat_taken() -> ConflictError:
    return ConflictError("seat_taken", N_("That seat is taken."))
