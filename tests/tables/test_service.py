import asyncio
import json
import time

import pytest

from scopa import Match
from scopa.bots.levels import choose
from scopa.tables.live import hops
from scopa.tables.live import service as service_module
from scopa.tables.live.tickets import open_with
from scopa.tables.model import actions, opening
from scopa.tables.model.errors import ConflictError, NotFoundError, UnavailableError
from scopa.tables.model.keys import hash_token, new_secret
from scopa.tables.storage.log import Log
from scopa.tables.storage.reports import Report
from tests.support.games import PERFT_DECK
from tests.support.server_tables import hosted, join, play_first_move, service, two_people, until

pytestmark = pytest.mark.anyio


class HeldSearch:
    """A search that answers only when the test lets it."""

    effort = 1.0

    def __init__(self, *, awake=True):
        self.awake, self.asked, self.answers = asyncio.Event(), asyncio.Event(), asyncio.Queue()
        if awake:
            self.awake.set()

    def wake(self):
        pass

    async def stop(self):
        pass

    async def run(self, priority, function, level, view, seed, effort):
        self.asked.set()
        if failure := await self.answers.get():
            raise failure
        return choose("easy", view, seed)


@pytest.fixture(autouse=True)
def quick_timers(monkeypatch):
    monkeypatch.setattr(service_module, "SWEEP_SECONDS", 0.02)
    monkeypatch.setattr(hops, "RETRY_SECONDS", 0.02)


async def hard_to_lead(tables):
    match = Match().deal(PERFT_DECK, dealer=1)
    token = new_secret()
    events = opening.open_practice("Ada", hash_token(token), match, 1, "hard")
    return await tables.room((await open_with(tables, token, events)).id)


async def test_two_servers_racing_on_one_move_play_it_once(database_url):
    async with service(database_url) as one, service(database_url) as other:
        here = await two_people(one)
        there = await other.room(here.table.id)
        for plays in range(1, 11):
            racers = [play_first_move(room, here.table) for room in (here, there)]
            outcomes = await asyncio.gather(*racers, return_exceptions=True)
            assert sorted(getattr(outcome, "code", "played") for outcome in outcomes) == [
                "played",
                "stale_version",
            ]
            assert here.table == there.table
            assert len(here.table.match.deals[0].board.plays) == plays


async def test_two_servers_racing_for_the_last_seat_deal_once(database_url):
    async with service(database_url) as one, service(database_url) as other:
        table_id = (await hosted(one)).table.id
        rooms = [(tables, await tables.room(table_id)) for tables in (one, other)]
        joins = [join(room) for _, room in rooms]
        outcomes = await asyncio.gather(*joins, return_exceptions=True)
        assert sum(isinstance(outcome, ConflictError) for outcome in outcomes) == 1
        assert rooms[0][1].table == rooms[1][1].table


async def test_a_stand_in_does_not_move_after_the_player_came_back(sqlite_url):
    search = HeldSearch()
    async with service(sqlite_url, search) as tables:
        room = await two_people(tables)
        seat = room.table.turn
        absent, other = (room.table.occupants[it].token_hash for it in (seat, 1 - seat))
        await room.act(absent, actions.Leave())
        await room.act(other, actions.SeatHops(seat, "hard"))
        await search.asked.wait()
        await room.act(absent, actions.ComeBack())
        returned = room.table
        search.answers.put_nowait(None)
        await until(search.answers.empty)
        await room.catch_up()
        assert room.table == returned
        assert not room.table.match.deals[0].board.plays


async def test_a_take_back_outlasts_hopss_thinking_and_a_restart(database_url):
    search = HeldSearch()
    async with service(database_url, search) as tables:
        room = await hosted(tables, "hard")
        if room.table.turn == 1:
            search.answers.put_nowait(None)
        await until(lambda: room.table.turn == 0)
        before = room.table
        search.asked.clear()
        await play_first_move(room)
        await search.asked.wait()
        await room.act(before.occupants[0].token_hash, actions.TakeBack(room.table.version))
        search.answers.put_nowait(None)
        await until(search.answers.empty)
        await room.catch_up()
        assert (room.table.match, room.table.coached) == (before.match, True)
    async with service(database_url, search) as tables:
        assert (await tables.room(before.id)).table == room.table


async def test_a_restart_in_the_middle_of_hopss_turn_resumes_it(database_url):
    search = HeldSearch()
    async with service(database_url, search) as tables:
        before = (await hard_to_lead(tables)).table
        await search.asked.wait()
    search.answers.put_nowait(None)
    async with service(database_url, search) as tables:
        room = await tables.room(before.id)
        assert room.table == before
        await until(lambda: room.table.turn == 1)


async def test_the_view_says_when_hard_waits_for_its_search(sqlite_url):
    search = HeldSearch(awake=False)
    async with service(sqlite_url, search) as tables:
        room = await hard_to_lead(tables)
        assert json.loads(room.view(1))["waking"]
        search.awake.set()
        await search.asked.wait()
        assert not json.loads(room.view(1))["waking"]


async def test_a_table_does_not_freeze_when_the_search_fails(sqlite_url, caplog):
    search = HeldSearch()
    search.answers.put_nowait(IndexError("7d"))
    async with service(sqlite_url, search) as tables:
        room = await hard_to_lead(tables)
        await until(lambda: room.table.turn == 1)
    assert "IndexError" in caplog.text
    assert "7d" not in caplog.text


async def test_a_table_does_not_freeze_when_the_search_never_answers(sqlite_url, monkeypatch):
    monkeypatch.setattr(hops, "LONGEST_THOUGHT_SECONDS", 0.01)
    async with service(sqlite_url, HeldSearch()) as tables:
        room = await hard_to_lead(tables)
        await until(lambda: room.table.turn == 1)


async def test_hopss_move_waits_out_a_lost_database(sqlite_url, tmp_path):
    search = HeldSearch()
    async with service(sqlite_url, search) as tables:
        room = await hard_to_lead(tables)
        (tmp_path / "scopa.db").rename(tmp_path / "elsewhere")
        search.answers.put_nowait(None)
        await until(lambda: room.in_doubt)
        assert room.table.turn == 0
        (tmp_path / "elsewhere").rename(tmp_path / "scopa.db")
        await until(lambda: room.table.turn == 1)


async def test_a_token_is_not_called_bad_while_the_database_cannot_say(sqlite_url, tmp_path):
    async with service(sqlite_url) as tables:
        room = await two_people(tables)
        (tmp_path / "scopa.db").rename(tmp_path / "elsewhere")
        assert await room.seat_of(room.table.occupants[1].token_hash) == 1
        with pytest.raises(UnavailableError):
            await room.seat_of("given out by another server")


async def test_a_commit_whose_answer_was_lost_reaches_the_players(database_url, monkeypatch):
    append = Log.append

    async def append_then_fail(log, entry):
        await append(log, entry)
        raise UnavailableError("storage_unavailable", "")

    async with service(database_url) as tables:
        room = await two_people(tables)
        version = room.table.version
        monkeypatch.setattr(Log, "append", append_then_fail)
        with pytest.raises(UnavailableError):
            await play_first_move(room)
        await until(lambda: room.table.version == version + 1)


async def test_an_idle_table_leaves_memory_and_comes_back_the_same(sqlite_url):
    async with service(sqlite_url, idle_seconds=0.2) as tables:
        watched = await two_people(tables)
        with tables.listening(watched, None, asyncio.Event()):
            idle = await two_people(tables)
            await play_first_move(idle)
            await until(lambda: list(tables.rooms) == [watched.table.id])
        assert (await tables.room(idle.table.id)).table == idle.table


async def test_only_so_many_idle_tables_stay_in_memory(sqlite_url, monkeypatch):
    monkeypatch.setattr(service_module, "MOST_IDLE_ROOMS", 2)
    async with service(sqlite_url) as tables:
        ids = [(await hosted(tables)).table.id for _ in range(5)]
        with pytest.raises(NotFoundError):
            await tables.room("f" * 32)
        await until(lambda: list(tables.rooms) == ids[-2:])


async def test_a_stored_table_expires_only_after_its_time(database_url, monkeypatch):
    monkeypatch.setattr(service_module, "EXPIRY_SECONDS", 0.02)
    async with service(database_url, keep_days=1) as tables:
        room = await two_people(tables)
        await tables.reports.add(Report(time.time(), "Hello"))
        assert (await tables.room(room.table.id)).table.phase == "playing"
        monkeypatch.setattr(service_module, "SECONDS_A_DAY", 0)
        await until(lambda: room.gone)
        with pytest.raises(NotFoundError):
            await tables.room(room.table.id)


async def test_a_clash_of_codes_draws_another(sqlite_url, monkeypatch):
    monkeypatch.setattr(opening, "new_code", iter(["BBBBBB", "BBBBBB", "CCCCCC"]).__next__)
    async with service(sqlite_url) as tables:
        rooms = [await hosted(tables) for _ in range(2)]
        assert await tables.room_with_code("ccc ccc") is rooms[1]
