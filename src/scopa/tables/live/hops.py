"""Playing Hops's turns, at whichever tables are in memory."""

import asyncio
import itertools
import logging
import secrets
import time
from contextlib import suppress

from scopa.bots.levels import Level, choose
from scopa.rules.moves import Move
from scopa.rules.view import View
from scopa.tables.live.room import Room
from scopa.tables.live.search_pool import Priority, SearchPool
from scopa.tables.live.tasks import Tasks
from scopa.tables.model.actions import HopsPlay, TimeOut
from scopa.tables.model.errors import NotFoundError, UnavailableError
from scopa.tables.model.known import fixed_move
from scopa.tables.model.seating import STAND_IN
from scopa.tables.model.table import Table
from scopa.tables.model.waiting import out_of_time_at

logger = logging.getLogger(__name__)

# The server that stored a version plays the turn that follows. The others step in if it stays silent.
TAKEOVER_SECONDS = 3
RETRY_SECONDS = 1
LONGEST_RETRY_SECONDS = 30
LONGEST_WAKING_SECONDS = 60
LONGEST_THOUGHT_SECONDS = 10


class HopsDriver:
    def __init__(self, search: SearchPool, tasks: Tasks) -> None:
        self._search, self._tasks = search, tasks

    def notice(self, room: Room, elsewhere: bool) -> None:
        """Take the turn of this version of the table, if it is Hops's or its clock runs out."""
        table, turn = room.table, room.table.turn
        level = None if turn is None else table.occupants[turn].level
        room.waking = level == "hard" and not elsewhere and not self._search.awake.is_set()
        if turn is None:
            return
        if level:
            self._tasks.start(self._take_turn(room, table, level, table.match.view(turn), elsewhere))
        elif deadline := out_of_time_at(table, room.presence.patience):
            self._tasks.start(self._watch_clock(room, table, table.match.view(turn), deadline))

    async def _take_turn(self, room: Room, table: Table, level: Level, view: View, elsewhere: bool) -> None:
        if elsewhere:
            await asyncio.sleep(TAKEOVER_SECONDS)
            if room.table.version != table.version:
                return
        move = await (self._fixed_move if table.known else self._choose)(room, level, view)
        if move:
            await _insist(room, HopsPlay(table.version, str(move)))

    async def _watch_clock(self, room: Room, table: Table, view: View, deadline: float) -> None:
        await asyncio.sleep(deadline - time.time())
        if room.table.version == table.version:
            await _insist(room, TimeOut(table.version, str(await self._choose(room, STAND_IN, view))))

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

    async def _fixed_move(self, room: Room, level: Level, view: View) -> Move | None:
        """No other move will do, so it is waited for. None once the table has moved on, or been let go."""
        if level != "hard" or len(view.legal) == 1:
            return fixed_move(level, view)
        for failures in itertools.count():
            if room.gone or room.table.turn is None or room.table.board != view.board:
                break
            try:
                await self._wait_until_awake(room)
                return await self._search.run(Priority.MOVE, fixed_move, level, view)
            except Exception as error:
                logger.warning("The search gave no move (%s), so a known deal waits.", type(error).__name__)
                await asyncio.sleep(min(RETRY_SECONDS * 2**failures, LONGEST_RETRY_SECONDS))
        return None

    async def _wait_until_awake(self, room: Room) -> None:
        self._search.wake()
        async with asyncio.timeout(LONGEST_WAKING_SECONDS):
            await self._search.awake.wait()
        if room.waking:
            room.waking = False
            room.changed()


async def _insist(room: Room, action: HopsPlay | TimeOut) -> None:
    """Until the table has moved on. The database may be away, or nobody be there for the clock to serve."""
    while room.table.version == action.version and not room.gone:
        with suppress(UnavailableError, NotFoundError):
            await room.act(None, action)
        if room.table.version == action.version:
            await asyncio.sleep(RETRY_SECONDS)
