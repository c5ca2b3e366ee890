"""Collecting garbage without long pauses.

With a thousand busy tables, one full collection stops them all for half a second, and Python would start
one every few seconds although nearly all of it is alive. So only young objects are collected by themselves.
Reference counting still frees old ones, and their cycles wait until memory has grown enough to be worth it.
"""

import gc
import sys

GROWTH_BEFORE_FULL_COLLECTION = 1.5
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
        elif sys.getallocatedblocks() > self._blocks_alive * GROWTH_BEFORE_FULL_COLLECTION:
            gc.collect()
            self._blocks_alive = sys.getallocatedblocks()
