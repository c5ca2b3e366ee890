"""Two services on one PostgreSQL."""

import asyncio
import json
import threading

import pytest
from sqlalchemy import text

from scopa.tables.live import hops
from scopa.tables.model.errors import ConflictError, UnavailableError
from scopa.tables.model.waiting import Patience
from scopa.tables.storage import engines, listener, peers
from tests.support.server import PATIENCE_SECONDS
from tests.support.server_tables import hosted, join, play_first_move, service, until

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

CUT_THE_LISTENERS = text(
    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
    "WHERE query LIKE 'LISTEN%' AND datname = current_database()"
)


@pytest.fixture
def url(postgres):
    return postgres.new_database()


async def shared_table(one, other):
    here = await hosted(one, "open")
    there = await other.room(here.table.id)
    await join(there)
    await until(lambda: here.table == there.table)
    return here, there


def seat_in(room, seat):
    return json.loads(room.view(None))["seats"][seat]


async def test_presence_and_phrases_cross_without_raising_the_version(url):
    async with service(url) as one, service(url) as other:
        here, there = await shared_table(one, other)
        version = here.table.version
        with one.listening(here, 0, asyncio.Event()):
            await until(lambda: seat_in(there, 0)["present"])
            one.say(here, 0, "bella")
            assert await until(lambda: seat_in(there, 0)["phrase"]) == seat_in(here, 0)["phrase"]
            async with service(url) as latecomer:
                assert seat_in(await latecomer.room(here.table.id), 0)["present"]
        await until(lambda: not seat_in(there, 0)["present"])
        assert here.table.version == there.table.version == version


async def test_the_coached_mark_crosses_without_raising_the_version(url):
    async with service(url) as one, service(url) as other:
        here = await hosted(one, "easy")
        await until(lambda: here.table.turn == 0)
        there, version = await other.room(here.table.id), here.table.version
        await here.mark_coached()
        await until(lambda: json.loads(there.view(0))["coached"])
        assert there.table.version == version


async def test_a_server_that_has_just_met_a_table_knows_who_is_long_away(url):
    async with service(url, patience=Patience(0.3)) as one, service(url, patience=Patience(0.3)) as other:
        here, there = await shared_table(one, other)
        with one.listening(here, 0, asyncio.Event()):
            await until(lambda: there.attendance.replaceable == [1])
            async with service(url, patience=Patience(0.3)) as latecomer:
                room = await latecomer.room(here.table.id)
                assert room.attendance.replaceable == [1]


async def test_the_people_of_a_silent_server_go_away_and_return_with_it(url, monkeypatch):
    monkeypatch.setattr(peers, "HEARTBEAT_SECONDS", 0.05)
    monkeypatch.setattr(peers, "DEAD_AFTER_SECONDS", 0.5)
    send_heartbeat = peers.PostgresPeers._send_heartbeat
    async with service(url) as one, service(url) as other:
        here, there = await shared_table(one, other)
        with one.listening(here, 0, asyncio.Event()):
            await until(lambda: seat_in(there, 0)["present"])
            monkeypatch.setattr(peers.PostgresPeers, "_send_heartbeat", lambda *_: True)
            await until(lambda: not seat_in(there, 0)["present"])
            monkeypatch.setattr(peers.PostgresPeers, "_send_heartbeat", send_heartbeat)
            await until(lambda: seat_in(there, 0)["present"])


async def test_servers_taken_for_dead_together_all_hear_who_has_gone(url, monkeypatch):
    monkeypatch.setattr(peers, "HEARTBEAT_SECONDS", 0.05)
    async with service(url) as one, service(url) as other:
        here, there = await shared_table(one, other)
        with one.listening(here, 0, asyncio.Event()), other.listening(there, 1, asyncio.Event()):
            await until(lambda: seat_in(there, 0)["present"] and seat_in(here, 1)["present"])
            monkeypatch.setattr(peers.PostgresPeers, "_send_heartbeat", lambda *_: True)
            monkeypatch.setattr(peers, "DEAD_AFTER_SECONDS", -60)
            await until(lambda: not seat_in(there, 0)["present"] and not seat_in(here, 1)["present"])


async def test_a_lost_notice_does_not_freeze_the_table(url):
    async with service(url) as one, service(url) as other:
        here, there = await shared_table(one, other)
        assert await one.database.write(lambda connection: connection.scalars(CUT_THE_LISTENERS).all())
        await play_first_move(here)
        await until(lambda: there.table == here.table)


@pytest.mark.parametrize(
    ("password", "query"),
    [(":two words", ""), (":p%40ss%20w+rd", ""), ("", "?options=-c%20statement_timeout%3D5000")],
)
async def test_servers_hear_each_other_with_any_url_that_the_database_takes(url, password, query):
    url = url.replace("scopa@", f"scopa{password}@") + query
    async with service(url) as one, service(url) as other:
        here, there = await shared_table(one, other)
        await until(lambda: one.say(here, 0, "bella") or seat_in(there, 0)["phrase"])


async def test_listening_needs_nothing_that_the_event_loop_of_windows_lacks(url, monkeypatch):
    for method in ("add_reader", "add_writer"):
        monkeypatch.setattr(asyncio.get_running_loop(), method, None)
    async with service(url) as one, service(url) as other:
        here, there = await shared_table(one, other)
        await until(lambda: one.say(here, 0, "bella") or seat_in(there, 0)["phrase"])


async def test_a_listener_that_is_down_is_logged_once_and_fails_the_health_check(url, monkeypatch, caplog):
    monkeypatch.setattr(peers, "CHANNEL", "no such syntax")
    monkeypatch.setattr(listener, "RECONNECT_SECONDS", 0.01)
    async with service(url) as tables:
        await until(lambda: caplog.messages)
        await asyncio.sleep(0.1)
        with pytest.raises(UnavailableError, match="can't hear"):
            await tables.check()
        tables._peers._listener._channel = "scopa"
        await until(lambda: len(caplog.messages) > 1)
        await tables.check()
    down, back = caplog.messages
    assert down.startswith("LISTEN failed (syntax error")
    assert back == "Listening to the other servers again."


async def test_a_server_that_freezes_in_the_middle_of_a_commit_blocks_no_other(url, monkeypatch):
    monkeypatch.setattr(engines, "BUSY_SECONDS", 0.5)
    frozen, thawed = threading.Event(), threading.Event()
    async with service(url) as one, service(url) as other:
        here, there = await shared_table(one, other)
        before = here.table

        def freeze(connection, notices):
            frozen.set()
            thawed.wait(PATIENCE_SECONDS)

        monkeypatch.setattr(one._peers, "announce", freeze)
        unfinished = asyncio.create_task(play_first_move(here))
        await until(frozen.is_set)
        await play_first_move(there)
        thawed.set()
        with pytest.raises(ConflictError):
            await unfinished
        assert here.table.version == there.table.version == before.version + 1


async def test_another_server_takes_over_hopss_turn(url, monkeypatch):
    monkeypatch.setattr(hops, "TAKEOVER_SECONDS", 0.1)
    async with service(url) as survivor:
        async with service(url) as doomed:
            here = await hosted(doomed, "easy")
            await until(lambda: here.table.turn == 0)
            there, version = await survivor.room(here.table.id), here.table.version
            monkeypatch.setattr(here, "_on_version", lambda *_: None)
            await play_first_move(here)
        await until(lambda: there.table.version == version + 2)
