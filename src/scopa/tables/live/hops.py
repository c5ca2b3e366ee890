"""Playing Hops's turns, at whichever tables are in memory."""

import asyncio
import logging
import secrets

from scopa.bots.levels import Level, choose
from scopa.rules.moves import Move
from scopa.rules.view import View
from scopa.tables.live.room import Room
from scopa.tables.live.search_pool import Priority, SearchPool
from scopa.tables.live.tasks import Tasks
from scopa.tables.model.actions import HopsPlay
from scopa.tables.model.errors import NotFoundError, UnavailableError
from scopa.tables.model.table import Table

logger = logging.getLogger(__name__)

# The server that stored a version plays the turn that follows. The others step in if it stays silent.
TAKEOVER_SECONDS = 3
RETRY_SECONDS = 1
LONGEST_WAKING_SECONDS = 60
LONGEST_THOUGHT_SECONDS = 10


class HopsDriver:
    def __init__(self, search: SearchPool, tasks: Tasks) -> None:
        self._search, self._tasks = search, tasks

    def notice(self, room: Room, elsewhere: bool) -> None:
        """Take the turn of this version of the table, if it is Hops's."""
        table, turn = room.table, room.table.turn
        level = None if turn is None else table.occupants[turn].level
        room.waking = level == "hard" and not elsewhere and not self._search.awake.is_set()
        if level and turn is not None:
            self._tasks.start(self._take_turn(room, table, level, table.match.view(turn), elsewhere))

    async def _take_turn(self, room: Room, table: Table, level: Level, view: View, elsewhere: bool) -> None:
        if elsewhere:
            await asyncio.sleep(TAKEOVER_SECONDS)
            if room.table.version != table.version:
                return
        play = HopsPlay(table.version, str(await self._choose(room, level, view)))
        while room.table.version == table.version and not room.gone:
            try:
                await room.act(None, play)
            except UnavailableError:
                await asyncio.sleep(RETRY_SECONDS)
            except NotFoundError:
                return

    async def _choose(self, room: Room, level: Level, view: View) -> Move:
        seed = secrets.randbits(31)
        if level != "hard":
            return choose(level, view, seed)
        if len(legal := view.legal) == 1:
            return legal[0]
        try:
            await self._wait_until_awake(room)
            async with asyncio.timeout(LONGEST_THOUGHT_SECONDS):
                return await self._search.run(Priority.MOVE, choose, level, view, seed, self._search.effort)
        except Exception as error:
            logger.warning("The search gave no move (%s), so Medium plays it.", type(error).__name__)
            return choose("medium", view, seed)

    async def _wait_until_awake(self, room: Room) -> None:
        self._search.wake()
        async with asyncio.timeout(LONGEST_WAKING_SECONDS):
            await self._search.awake.wait()
        if room.waking:
            room.waking = False
            room.changed()
