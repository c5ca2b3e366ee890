"""Who may be replaced when, and the turn clock."""

import asyncio
import json
import math

import pytest

from scopa import Match, Rules
from scopa.tables.live import hops
from scopa.tables.model import actions, events
from scopa.tables.model.attendance import Attendance
from scopa.tables.model.decide import decide
from scopa.tables.model.evolve import evolve
from scopa.tables.model.table import CODE_SECONDS, Terms
from scopa.tables.model.waiting import Patience, replaceable_from
from tests.support.games import random_positions
from tests.support.server_tables import play_first_move, service, table_with, two_people, until

PATIENCE = Patience()


def score_sheet(players):
    return table_with(
        next(
            it
            for it in random_positions(Rules(players=players, target=101), 0)
            if it.turn is None and it.deals
        )
    )


def test_whoever_holds_the_table_up_alone_is_replaceable_after_90_seconds_or_sooner_if_away():
    table = table_with(Match().deal(dealer=1))._replace(awaited_since=1000)
    assert replaceable_from(table, {}, PATIENCE) == {0: 1090}
    assert replaceable_from(table, {0: 1010, 1: 1050}, PATIENCE) == {0: 1070, 1: 1110}
    assert replaceable_from(table, {0: 1050}, PATIENCE) == {0: 1090}
    assert replaceable_from(table, {}, Patience(since=2000)) == {0: 2090}


def test_comings_and_goings_do_not_restart_the_wait():
    table = table_with(Match().deal(dealer=1))._replace(awaited_since=1000)
    assert evolve(table, [events.TokenReplaced(0, "new"), events.Left(1)], 1050).awaited_since == 1000


def test_at_the_score_sheet_the_wait_starts_when_someone_is_ready():
    table = score_sheet(3)
    assert set(replaceable_from(table, {}, PATIENCE).values()) == {math.inf}
    table = evolve(table, [events.Readied(0)], 1000)
    assert replaceable_from(table, {}, PATIENCE) == {1: 1180, 2: 1180}
    table = evolve(table, [events.Readied(2)], 1010)
    assert replaceable_from(table, {}, PATIENCE) == {1: 1100}


@pytest.mark.parametrize(("present", "back"), [([0, 1], False), ([1], True)])
def test_a_socket_takes_the_seat_back_only_if_none_was_open_when_hops_stood_in(present, back):
    table, attendance = table_with(Match().deal(dealer=1)), Attendance(present, [0])
    table = evolve(table, decide(table, 1, actions.SeatHops(0, "easy"), attendance), 0)
    assert bool(decide(table, 0, actions.Connect(), attendance)) == back
    assert decide(table, 0, actions.ComeBack(), attendance) == [events.Returned(0)]


def test_a_code_ends_some_hours_after_play_has_stopped():
    assert table_with(Match()).is_found_by_code(10 * CODE_SECONDS)
    assert table_with(Match().deal()).is_found_by_code(CODE_SECONDS - 1)
    assert not table_with(Match().deal()).is_found_by_code(CODE_SECONDS)


@pytest.mark.anyio
async def test_listeners_hear_when_an_idle_player_becomes_replaceable(sqlite_url):
    async with service(sqlite_url, patience=Patience(idle=0.2)) as tables:
        room = await two_people(tables)
        with tables.listening(room, room.table.turn, asyncio.Event()):
            await until(lambda: json.loads(room.view(None))["seats"][room.table.turn]["replaceable"])


@pytest.mark.anyio
async def test_the_clock_plays_one_card_and_the_second_time_hops_stands_in(sqlite_url, monkeypatch):
    monkeypatch.setattr(hops, "RETRY_SECONDS", 0.01)
    async with service(sqlite_url) as tables:
        room = await two_people(tables, Terms(Rules(), 1))
        slow = room.table.turn
        with tables.listening(room, slow, asyncio.Event()):
            await asyncio.sleep(1.1)
            assert not room.table.board.plays, "nobody else is there"
            with tables.listening(room, 1 - slow, asyncio.Event()):
                await until(lambda: room.table.turn != slow)
                assert (room.table.stand_in_plays, room.table.occupants[slow].level) == ((0,), None)
                await play_first_move(room)
                await until(lambda: room.table.stand_in_plays == (0, 2))
                assert room.table.occupants[slow].idle
