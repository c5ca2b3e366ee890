"""Whether a table allows an action, and which events follow from it."""

from scopa.rules.options import Seat
from scopa.tables.model import actions, playing, rematch, seating
from scopa.tables.model.attendance import Attendance
from scopa.tables.model.errors import bad_token
from scopa.tables.model.events import Event
from scopa.tables.model.one_device import decide_for_everyone
from scopa.tables.model.table import Table


def decide(table: Table, seat: Seat | None, action: actions.Action, attendance: Attendance) -> list[Event]:
    """`seat` is the person who asks. No events mean that there is nothing to do."""
    match action:
        case actions.Sit(name, token_hash, wanted):
            return seating.sit(table, name, token_hash, wanted)
        case actions.HopsPlay(version, move):
            return playing.hops_play(table, version, move)
        case actions.TimeOut(version, move):
            return playing.time_out(table, version, move, attendance)
    if seat is None:
        raise bad_token()
    if table.one_device:
        return decide_for_everyone(table, action)
    return _decide_for_player(table, seat, action, attendance)


def _decide_for_player(  # noqa: C901 - one flat case for each action
    table: Table, seat: Seat, action: actions.PlayerAction, attendance: Attendance
) -> list[Event]:
    match action:
        case actions.Play(version, move):
            return playing.play(table, seat, version, move)
        case actions.TakeBack(version):
            return playing.take_back(table, seat, version)
        case actions.Ready():
            return playing.ready(table, seat)
        case actions.Resign():
            return playing.resign(table, seat)
        case actions.Leave():
            return seating.leave(table, seat) + rematch.withdraw(table, seat)
        case actions.Connect():
            return seating.connect(table, seat)
        case actions.ComeBack():
            return seating.come_back(table, seat)
        case actions.Swap(other):
            return seating.swap(table, seat, other)
        case actions.SeatHops(other, level):
            return seating.seat_hops(table, seat, other, level, attendance)
        case actions.Reopen(other):
            return seating.reopen(table, seat, other, attendance)
        case actions.ReplaceToken(token_hash):
            return seating.replace_token(table, seat, token_hash)
        case actions.SetTerms(terms):
            return seating.set_terms(table, seat, terms, attendance)
        case actions.OfferRematch(terms):
            return rematch.offer(table, seat, terms)
        case actions.DeclineRematch():
            return rematch.decline(table, seat)
        case actions.LinkRematch(version, table_id):
            return rematch.link(table, version, table_id)
