"""Real processes on one PostgreSQL."""

from contextlib import ExitStack

import httpx
import psutil

from scopa import Record
from tests.support.server import Server, wait_for
from tests.support.server_client import accepted, client_for, open_table, play_deal, two_people


def test_a_deal_is_played_across_two_servers_and_one_is_killed(tmp_path, postgres):
    database = postgres.new_database()
    doomed, survivor = (Server(tmp_path / name, "--database", database).launch() for name in "ab")
    with ExitStack() as cleanup:
        for server in (doomed, survivor):
            cleanup.callback(server.stop)
        here, there = (cleanup.enter_context(client_for(it.wait_until_ready())) for it in (doomed, survivor))
        ada = open_table(here, ["me", "easy", "open", "easy"], target=101)
        assert accepted(there.get(f"/api/codes/{ada.view()['code']}"))["id"] == ada.id
        bea = ada.through(there).invite()
        screen = cleanup.enter_context(bea.live())
        cleanup.enter_context(ada.live())
        screen.until(lambda view: view["seats"][0]["present"])

        for _ in range(6):
            view = ada.view_when(lambda view: view["turn"] in (0, 2))
            played = (ada if view["turn"] == 0 else bea).play()
            screen.until(lambda view, played=played: view["version"] >= played["version"])
        if ada.view_when(lambda view: view["turn"] in (0, 2))["turn"] == 2:
            bea.play()

        # Hard has yet to load its search there, so the server dies in the middle of Hops's turn.
        solo = open_table(here, ["me", "hard"])
        watching = cleanup.enter_context(solo.through(there).live())
        if watching.until()["legal"]:
            solo.play()
        acknowledged = ada.play()["plays"]
        doomed.kill()

        screen.until(lambda view: view["legal"] and len(view["plays"]) > len(acknowledged))
        screen.until(lambda view: not view["seats"][0]["present"])
        assert play_deal([ada.through(there), bea])["plays"][: len(acknowledged)] == acknowledged
        assert len(Record.parse(bea.get("record").content).match.deals) == 1
        watching.until(lambda view: view["legal"])
    assert "Traceback" not in doomed.output + survivor.output


def test_workers_share_tables_with_no_sticky_sessions_and_die_with_their_parent(tmp_path, postgres):
    with Server(tmp_path, "--workers", "2", "--database", postgres.new_database()) as server:
        children = psutil.Process(server.process.pid).children()

        def serving():
            return [child for child in children if any(link.raddr for link in child.net_connections())]

        wait_for(lambda: len(serving()) == 2)
        workers = serving()
        with client_for(server, limits=httpx.Limits(max_keepalive_connections=0)) as http:
            people = two_people(http)
            # Only the worker that is not stopped can take the next connection.
            for turn in range(4):
                workers[turn % 2].suspend()
                try:
                    people[people[0].view()["turn"]].play()
                finally:
                    workers[turn % 2].resume()
            assert play_deal(people)["result"]
        server.kill()
        wait_for(lambda: all(not it.is_running() or it.status() == psutil.STATUS_ZOMBIE for it in children))
