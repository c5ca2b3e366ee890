"""Collecting garbage without long pauses.

With a thousand busy tables, one full collection stops them all for half a second, and finds nearly everything
alive. So only young objects are collected regularly. Connections and tables, which grow old, leave no cycles
and are freed by reference counting. A full collection is kept for growth that the load does not explain.
"""

import asyncio
import gc
import sys

GROWTH_BEFORE_FULL_COLLECTION = 1.5
# A socket has two tasks. With its share of a table it takes about 600 blocks, and 150 more for each deal.
BLOCKS_A_TASK = 1500
YOUNG_OBJECTS = 700
NEVER = 2**31 - 1


class RareFullCollections:
    def __init__(self) -> None:
        self._blocks_alive = 0

    async def __call__(self) -> None:
        """Call this about once a second."""
        if not self._blocks_alive:
            gc.set_threshold(YOUNG_OBJECTS, NEVER, NEVER)
            self._blocks_alive = sys.getallocatedblocks()
        # This looks only at what was made since the last call.
        gc.collect(1)
        blocks = sys.getallocatedblocks()
        self._blocks_alive = min(self._blocks_alive, blocks)
        explained = BLOCKS_A_TASK * len(asyncio.all_tasks())
        if blocks - explained > self._blocks_alive * GROWTH_BEFORE_FULL_COLLECTION:
            gc.collect()
            self._blocks_alive = sys.getallocatedblocks()
