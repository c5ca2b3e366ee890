import asyncio
import gc
import sys
import weakref

from scopa.web.hosting.gc_pauses import RareFullCollections


class Cycle:
    def __init__(self):
        self.itself = self


def test_young_cycles_go_soon_and_old_ones_only_when_memory_has_grown(monkeypatch):
    collect, thresholds, blocks = RareFullCollections(), gc.get_threshold(), 1000
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
    try:
        asyncio.run(collect())
        survivor = Cycle()
        gc.collect(0)
        old, young = weakref.ref(survivor), weakref.ref(Cycle())
        del survivor
        for _ in range(50_000):
            Cycle()
        asyncio.run(collect())
        assert young() is None
        assert old() is not None
        blocks *= 2
        asyncio.run(collect())
        assert old() is None
    finally:
        gc.set_threshold(*thresholds)
