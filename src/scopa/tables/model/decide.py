"""Whether a table allows an action, and which events follow from it."""

from collections.abc import Collection

from scopa.bots.levels import Level
from scopa.rules.errors import N_
from scopa.rules.moves import Move
from scopa.rules.options import Seat
from scopa.tables.model import actions, events
from scopa.tables.model.attendance import Attendance
from scopa.tables.model.errors import ConflictError, ForbiddenError, InputError, LimitError, bad_token
from scopa.tables.model.events import Event
from scopa.tables.model.names import checked_name
from scopa.tables.model.table import Table

# A match to 101 takes about 1,500 versions. Only endless comings and goings get further.
LONGEST_LOG = 5000


def decide(table: Table, seat: Seat | None, action: actions.Action, attendance: Attendance) -> list[Event]:
    """`seat` is the person who asks. No events mean that there is nothing to do."""
    match action:
        case actions.Sit(name, token_hash, wanted):
            return _sit(table, name, token_hash, wanted)
        case actions.HopsPlay(version, move):
            # Any newer version, such as the owner taking the seat back, drops this move.
            return [events.Played(move)] if version == table.version else []
    if seat is None:
        raise bad_token()
    return _decide_for_player(table, seat, action, attendance)


def _decide_for_player(
    table: Table, seat: Seat, action: actions.PlayerAction, attendance: Attendance
) -> list[Event]:
    match action:
        case actions.Play(version, move):
            return _play(table, seat, version, move)
        case actions.Ready():
            return _ready(table, seat)
        case actions.Resign():
            return _resign(table, seat)
        case actions.Leave():
            return _leave(table, seat)
        case actions.ComeBack():
            return _come_back(table, seat)
        case actions.SeatHops(other, level):
            return _seat_hops(table, seat, other, level, attendance.replaceable)
        case actions.ReplaceToken(token_hash):
            _check_length(table)
            return [events.TokenReplaced(seat, token_hash)]
        case actions.LinkRematch(table_id):
            return [] if table.rematch else [events.Rematched(table_id)]


def _sit(table: Table, name: str, token_hash: str, wanted: Seat | None) -> list[Event]:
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


def _play(table: Table, seat: Seat, version: int, move: str) -> list[Event]:
    if version != table.version:
        raise ConflictError("stale_version", N_("The table has changed since you chose that move."))
    if table.turn != seat:
        raise ConflictError("not_your_turn", N_("It is not your turn."))
    parsed = Move.parse(move)
    table.match.play(parsed)  # Refuses an illegal move.
    return [*_come_back(table, seat), events.Played(str(parsed))]


def _ready(table: Table, seat: Seat) -> list[Event]:
    """Harmless when repeated or late, so that a second tab or a retry can't skip anything."""
    if table.phase != "scored" or table.occupants[seat].ready:
        return []
    return [*_come_back(table, seat), events.Readied(seat)]


def _come_back(table: Table, seat: Seat) -> list[Event]:
    occupant = table.occupants[seat]
    return [events.Returned(seat)] if occupant.left or occupant.level else []


def _leave(table: Table, seat: Seat) -> list[Event]:
    if table.occupants[seat].left:
        return []
    _check_length(table)
    return [events.Left(seat)]


def _seat_hops(
    table: Table, asker: Seat, seat: Seat, level: Level, replaceable: Collection[Seat]
) -> list[Event]:
    _check_seat(table, seat)
    _check_length(table)
    if table.phase == "waiting":
        if asker != table.host and table.host not in replaceable:
            raise ForbiddenError("not_host", N_("Only the host can give a seat to Hops."))
        if table.occupants[seat].kind != "open":
            raise _seat_taken()
    elif table.occupants[seat].kind == "person" and table.occupants[seat].level:
        return []
    elif seat == asker or seat not in replaceable:
        raise ConflictError(
            "not_replaceable", N_("Hops can stand in only for someone who has left or been away a while.")
        )
    # The asker is evidently back, so Hops never ends up playing a table alone.
    return [*_come_back(table, asker), events.HopsSat(seat, level)]


def _resign(table: Table, seat: Seat) -> list[Event]:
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
