"""Collecting garbage without long pauses.

With a thousand busy tables, one full collection stops them all for half a second, and Python would start
one every few seconds although nearly all of it is alive. So what survives a second is frozen: reference
counting still frees it, and cycles among it wait until memory has grown enough to be worth the pause.
"""

import gc
import sys

GROWTH_BEFORE_FULL_COLLECTION = 1.5
YOUNG_OBJECTS = 20_000


class Collector:
    def __init__(self) -> None:
        self._blocks_alive = 0

    async def __call__(self) -> None:
        """Call this about once a second."""
        if not self._blocks_alive:
            gc.set_threshold(YOUNG_OBJECTS)
            self._blocks_alive = sys.getallocatedblocks()
        elif sys.getallocatedblocks() > self._blocks_alive * GROWTH_BEFORE_FULL_COLLECTION:
            gc.unfreeze()
            gc.collect()
            self._blocks_alive = sys.getallocatedblocks()
        else:
            gc.collect()
        gc.freeze()
