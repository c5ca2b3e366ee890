"""Nothing that was acknowledged is lost, whatever happens to the server or its database."""

import socket
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import psutil
import pytest

from scopa import Record
from tests.support.server import Server, wait_for
from tests.support.server_client import (
    accepted,
    by_turn,
    client_for,
    open_table,
    play_deal,
    refusal,
    two_people,
)

KILLS = 3
UNAVAILABLE = (503, "storage_unavailable")


def play_until_cut_off(people, acknowledged):
    by_seat = {person.seat: person for person in people}
    with suppress(httpx.TransportError):
        while (view := people[0].view())["phase"] != "finished":
            if view["phase"] == "scored":
                for person in people:
                    accepted(person.post("ready"))
            elif view["turn"] in by_seat:
                place, view = len(view["plays"]), by_seat[view["turn"]].play()
                acknowledged.append((people[0], view["deal"], place, view["plays"][place]["move"]))


def moves_by_deal(guest):
    view, finished = guest.view(), Record.parse(guest.get("record").content).match.deals
    moves = {number: list(map(str, deal.board.moves)) for number, deal in enumerate(finished, 1)}
    return {view["deal"]: [play["move"] for play in view["plays"]]} | moves


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_every_acknowledged_move_survives_repeated_kills_under_play(tmp_path):
    with Server(tmp_path) as server, client_for(server) as http, ThreadPoolExecutor(8) as threads:
        tables = [two_people(http, target=101) for _ in range(4)]
        tables += [[open_table(http, ["me", "easy"], target=101)] for _ in range(4)]
        acknowledged = []
        for _ in range(KILLS):
            enough = len(acknowledged) + 100
            playing = [threads.submit(play_until_cut_off, people, acknowledged) for people in tables]
            try:
                wait_for(lambda enough=enough: len(acknowledged) >= enough)
            finally:
                server.kill()
            for table in playing:
                table.result()
            server.start()
            stored = {people[0]: moves_by_deal(people[0]) for people in tables}
            assert [stored[guest][deal][place] for guest, deal, place, _ in acknowledged] == [
                move for *_, move in acknowledged
            ]
        assert all(play_deal(people)["result"] for people in tables)
    assert "Traceback" not in server.output


def test_sigterm_ends_it_despite_open_connections_and_a_restart_resumes_exactly(tmp_path):
    with Server(tmp_path) as server, client_for(server) as http:
        mover, other = by_turn(two_people(http))
        before = mover.play()
        with other.live() as screen, socket.create_connection(("127.0.0.1", server.port)) as stalled:
            stalled.sendall(b"POST /api/rules HTTP/1.1\r\ncontent-length: 2\r\n\r\n{")
            screen.until()
            server.process.terminate()
            assert screen.close_code() == 1012
            server.process.wait(5)
        assert "Traceback" not in server.output
        server.start()
        assert mover.view() == before
        assert len(other.play()["plays"]) == 2


def test_a_move_that_is_stuck_at_sigterm_gets_a_503_and_delays_nothing(tmp_path):
    with Server(tmp_path) as server, client_for(server) as http, ThreadPoolExecutor(1) as threads:
        mover, _ = by_turn(two_people(http))
        view, sent = mover.view(), threading.Event()
        http.event_hooks["request"].append(
            lambda request: request.extensions.update(trace=lambda step, _: "receive" in step and sent.set())
        )
        with closing(sqlite3.connect(server.database_file)) as database, client_for(server) as other:
            database.execute("BEGIN IMMEDIATE")
            move = threads.submit(mover.post, "moves", version=view["version"], move=view["legal"][0])
            wait_for(sent.is_set)
            accepted(other.get("/healthz"))
            server.process.terminate()
            server.process.wait(5)
        assert refusal(move.result()) == UNAVAILABLE


def test_hard_plays_from_a_worker_that_dies_with_the_server(tmp_path):
    with Server(tmp_path, env={"SCOPA_WARM_UP": "on"}) as server, client_for(server) as http:
        parent = psutil.Process(server.process.pid)
        ada = open_table(http, ["me", "hard"])
        for _ in range(2):
            ada.play(wait_for(lambda: (view := ada.view())["legal"] and view, seconds=120))
        assert not any("llvmlite" in mapped.path for mapped in parent.memory_maps())
        workers = parent.children(recursive=True)
        assert any("llvmlite" in mapped.path for worker in workers for mapped in worker.memory_maps())
        server.kill()
        wait_for(lambda: all(map(is_gone, workers)))
    assert "Medium" not in server.output


def refuses_until(mended, server, http, mover):
    before = mover.view()
    for _ in range(2):
        refused = mover.post("moves", version=before["version"], move=before["legal"][0])
        assert refusal(refused) == refusal(http.get("/healthz")) == UNAVAILABLE
    assert refusal(http.post("/api/tables", json={"name": "Cy", "seats": ["me", "easy"]})) == UNAVAILABLE
    assert mover.view() == before
    mended()
    wait_for(lambda: http.get("/healthz").is_success)
    assert mover.play(before)["version"] == before["version"] + 1
    assert "The database failed" in server.output
    assert "Traceback" not in server.output


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_full_disk_or_a_lost_file_refuses_moves_until_it_is_mended(tmp_path):
    with Server(tmp_path) as server, client_for(server) as http:
        mover, other = by_turn(two_people(http))
        process, limit = psutil.Process(server.process.pid), psutil.RLIMIT_FSIZE
        roomy = process.rlimit(limit)
        process.rlimit(limit, ((tmp_path / "scopa.db-wal").stat().st_size, roomy[1]))
        refuses_until(lambda: process.rlimit(limit, roomy), server, http, mover)

        lost = server.database_file.rename(tmp_path / "lost")
        refuses_until(lambda: lost.rename(server.database_file), server, http, other)


def test_a_lost_postgresql_refuses_moves_until_it_is_back(tmp_path, postgres):
    with Server(tmp_path, "--database", postgres.new_database()) as server, client_for(server) as http:
        mover, other = by_turn(two_people(http))
        with other.live() as screen:
            screen.until()
            postgres.crash()
            try:
                refuses_until(postgres.start, server, http, mover)
            finally:
                postgres.start()
            assert screen.until(lambda view: view["plays"])["legal"]


def test_a_backup_made_under_play_restores(shared_server, http, tmp_path):
    people = two_people(http, target=101)
    sheet, backup = play_deal(people), tmp_path / "scopa.db"
    with ThreadPoolExecutor(1) as threads, closing(sqlite3.connect(shared_server.database_file)) as database:
        busy = two_people(http)
        playing = threads.submit(play_deal, busy)
        wait_for(lambda: busy[0].view()["plays"])
        database.execute("VACUUM INTO ?", [str(backup)])
        ended = playing.result()
    with Server(tmp_path) as restored, client_for(restored) as there:
        assert people[0].through(there).view() == sheet
        plays = busy[0].through(there).view()["plays"]
        assert plays == ended["plays"][: max(1, len(plays))]
        assert play_deal([person.through(there) for person in busy])["result"]


def test_a_postgresql_dump_restores(tmp_path, postgres):
    original, copy = postgres.new_database(), postgres.new_database()
    with Server(tmp_path, env={"SCOPA_DATABASE": original}) as server, client_for(server) as http:
        mover, other = by_turn(two_people(http))
        saved = mover.play()
        postgres.run("pg_dump", "--format=custom", "--file=scopa.dump", original)
        other.play()
        server.stop()
        postgres.run("pg_restore", f"--dbname={copy}", "scopa.dump")
        server.env["SCOPA_DATABASE"] = copy
        server.start()
        assert mover.view() == saved
        assert len(other.play()["plays"]) == 2
