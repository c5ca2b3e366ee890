"""A table whose people pass one device round. They share a token, which acts for whoever is to play."""

from collections.abc import Sequence
from typing import NamedTuple

from scopa.bots.levels import Level
from scopa.rules.errors import N_
from scopa.rules.options import Rules, Seat
from scopa.tables.model import actions, events, playing, rematch
from scopa.tables.model.checks import check_players
from scopa.tables.model.errors import ConflictError, InputError, not_your_turn
from scopa.tables.model.events import Event
from scopa.tables.model.names import checked_name
from scopa.tables.model.opening import open_empty
from scopa.tables.model.table import Table, Terms


class Person(NamedTuple):
    name: str


def open_one_device(token_hash: str, rules: Rules, seats: Sequence[Person | Level]) -> list[Event]:
    check_players(rules, len(seats))
    if sum(isinstance(each, Person) for each in seats) < 2:
        raise InputError("bad_seats", N_("It takes at least two people to pass a device round."))
    seated = (
        events.Sat(seat, checked_name(each.name), token_hash)
        if isinstance(each, Person)
        else events.HopsSat(seat, each)
        for seat, each in enumerate(seats)
    )
    return [*open_empty(Terms(rules), practice=False, with_code=False), events.OneDevice(), *seated]


def decide_for_everyone(table: Table, action: actions.PlayerAction) -> list[Event]:
    match action:
        case actions.Play(version, move):
            playing.check_version(table, version)
            return playing.play(table, _person_to_play(table), version, move)
        case actions.Ready():
            return [event for seat in table.awaited for event in playing.ready(table, seat)]
        case actions.Resign():
            # Whoever else it ends the match for is in the room, and can be asked.
            return [] if table.resigned is not None else [events.Resigned(_person_to_play(table))]
        case actions.LinkRematch(version, table_id):
            return rematch.link(table, version, table_id)
    raise ConflictError("one_device", N_("That can't be done at a table whose players share one device."))


def _person_to_play(table: Table) -> Seat:
    if (seat := table.person_to_play) is None:
        raise not_your_turn()
    return seat
