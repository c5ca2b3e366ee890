import asyncio
import gc
import socket
import sys
import weakref

import pytest
from starlette.websockets import WebSocket
from websockets.server import ServerProtocol

from scopa.tables.live.room import Room
from scopa.web.hosting.gc_pauses import BLOCKS_A_TASK, RareFullCollections
from scopa.web.hosting.protocols import BoundedHttp, BoundedSocket
from tests.support.server import wait_for
from tests.support.server_client import two_people


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def usual_collections_afterwards():
    thresholds = gc.get_threshold()
    yield
    gc.set_threshold(*thresholds)
    gc.enable()


def test_old_cycles_wait_for_growth_that_the_load_does_not_explain(monkeypatch):
    collect, blocks = RareFullCollections(), 100_000
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)

    async def collect_beside(tasks):
        running = [asyncio.create_task(asyncio.sleep(0)) for _ in range(tasks)]
        await collect()
        await asyncio.gather(*running)

    old = Cycle()
    asyncio.run(collect())
    young = Cycle()
    gc.collect(0)
    old, young = weakref.ref(old), weakref.ref(young)
    blocks += 100 * BLOCKS_A_TASK
    asyncio.run(collect_beside(tasks=100))
    assert young() is None
    assert old() is not None
    asyncio.run(collect_beside(tasks=0))
    assert old() is None


def test_connections_and_tables_are_freed_without_the_collector(server_in_this_process):
    def alive():
        kinds = {BoundedHttp, BoundedSocket, ServerProtocol, WebSocket, Room}
        return sorted(type(each).__name__ for each in gc.get_objects() if type(each) in kinds)

    with server_in_this_process(idle_seconds=0.1) as http:
        http.headers["connection"] = "close"
        gc.collect()
        gc.disable()
        before = alive()
        ada, bea = two_people(http)
        with ada.live() as leaving, bea.live() as cut_off:
            leaving.until()
            cut_off.until()
            assert {"BoundedSocket", "Room"} <= set(alive())
            cut_off.socket.socket.shutdown(socket.SHUT_RDWR)
        with ada.live() as refused:
            refused.until()
            ada.post("token")
            assert refused.close_code() == 4401
        wait_for(lambda: alive() == before)
