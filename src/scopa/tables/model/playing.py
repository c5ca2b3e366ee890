"""The actions of a match in play."""

from scopa.rules.errors import N_
from scopa.rules.moves import Move
from scopa.rules.options import Seat
from scopa.tables.model import events
from scopa.tables.model.attendance import Attendance
from scopa.tables.model.checks import LONGEST_LOG
from scopa.tables.model.errors import ConflictError, ForbiddenError, LimitError, not_your_turn
from scopa.tables.model.events import Event
from scopa.tables.model.seating import STAND_IN, come_back
from scopa.tables.model.table import Table


def check_version(table: Table, version: int) -> None:
    if version != table.version:
        raise ConflictError("stale_version", N_("The table has changed since you chose that move."))


def play(table: Table, seat: Seat, version: int, move: str) -> list[Event]:
    check_version(table, version)
    if table.turn != seat or not table.has_been_dealt(seat):
        raise not_your_turn()
    parsed = Move.parse(move)
    table.match.play(parsed)  # Refuses an illegal move.
    return [*come_back(table, seat), events.Played(str(parsed))]


def take_back(table: Table, seat: Seat, version: int) -> list[Event]:
    """Hops may have replied since `version`. If the person has moved or taken back since, it is refused.

    A deal that is over stays as it is: its deck has been shown, and it is in the record.
    """
    if not table.is_solo:
        raise ForbiddenError("take_back_forbidden", N_("A move can be taken back only against Hops."))
    if not table.moved_in <= version <= table.version:
        raise ConflictError("stale_version", N_("The table has changed since you asked to take a move back."))
    plays = table.board.plays if table.board and table.phase == "playing" else ()
    own = [index for index, each in enumerate(plays) if each.seat == seat]
    if not own:
        raise ConflictError("no_take_back", N_("Only a move of yours in the deal in play can be taken back."))
    if table.version >= LONGEST_LOG:
        raise LimitError("too_many_changes", N_("Too many moves have been taken back in this match."))
    return [*come_back(table, seat), events.TookBack(own[-1])]


def hops_play(table: Table, version: int, move: str) -> list[Event]:
    """Any newer version, such as the owner taking the seat back, drops the move."""
    return [events.Played(move)] if version == table.version else []


def time_out(table: Table, version: int, move: str, attendance: Attendance) -> list[Event]:
    """Hops plays one card, or stands in if the clock ran out on the turn before too.

    Only while someone else is there and playing, so that a match never goes on by itself.
    """
    seat = table.turn
    waiting = [other for other in attendance.present if other != seat and not table.occupants[other].level]
    if version != table.version or seat is None or not waiting:
        return []
    if table.occupants[seat].timed_out:
        return [events.HopsSat(seat, STAND_IN, idle=seat in attendance.present)]
    return [events.TimedOut(move)]


def ready(table: Table, seat: Seat) -> list[Event]:
    """Harmless when repeated or late, so that a second tab or a retry can't skip anything."""
    if table.phase != "scored" or table.occupants[seat].ready:
        return []
    return [*come_back(table, seat), events.Readied(seat)]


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
