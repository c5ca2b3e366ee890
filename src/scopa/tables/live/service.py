"""All the tables that this process serves: opening them, finding them, and letting them go."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from scopa.rules.errors import N_
from scopa.rules.options import Seat
from scopa.tables.live.hops import HopsDriver
from scopa.tables.live.pars import Pars
from scopa.tables.live.presence import Presence
from scopa.tables.live.room import Room
from scopa.tables.live.search_pool import SearchPool
from scopa.tables.live.tasks import Tasks
from scopa.tables.model.attendance import PhraseKey
from scopa.tables.model.errors import NotFoundError, UnavailableError, unknown_table
from scopa.tables.model.events import Event
from scopa.tables.model.keys import is_table_id, new_secret, read_code
from scopa.tables.model.waiting import Patience
from scopa.tables.storage.database import Database
from scopa.tables.storage.log import Log
from scopa.tables.storage.peers import Notice, Peers, PostgresPeers
from scopa.tables.storage.reports import Reports

MOST_IDLE_ROOMS = 2000
MOST_AT_ONCE = 200
SWEEP_SECONDS = 1
EXPIRY_SECONDS = 3600
SECONDS_A_DAY = 86400


class Tables:
    def __init__(
        self,
        database: Database,
        search: SearchPool,
        *,
        patience: Patience,
        idle_seconds: float,
        keep_days: float,
    ) -> None:
        self.database, self.search = database, search
        # Apart from the search, so that a refusal waits for no compilation, and Hops for no long record.
        self.record_reader = SearchPool(1, warm_up=os.getpid)
        self.reports = Reports(database)
        self.rooms: dict[str, Room] = {}
        self._peers = PostgresPeers(database) if database.is_shared else Peers()
        self._log = Log(database, self._peers)
        self._tasks = Tasks()
        self._announced: asyncio.Queue[tuple[str, int]] = asyncio.Queue()
        self._hops = HopsDriver(search, self._tasks)
        self.pars = Pars(search, self._tasks)
        self._idle_seconds, self._keep_days = idle_seconds, keep_days
        # A lone server can't know who was here before it started, so it counts absences from then.
        self._patience = patience._replace(since=0 if database.is_shared else time.time())

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        for work in (self._log.write_batches(), self._follow_others(), self._sweep(), self._expire()):
            self._tasks.start(work)
        self._tasks.start(self._peers.keep_in_touch(self._hear, self._doubt_everything))
        try:
            yield
        finally:
            await self._tasks.stop()
            await self.search.stop()
            await self.record_reader.stop()
            await self.database.close()

    async def check(self) -> None:
        """Raise unless the database works and the other servers are heard."""
        await self.database.check()
        self._peers.check()

    async def room(self, table_id: str, *, fresh: bool = True) -> Room:
        """The table's room. Unless `fresh`, it may be a moment behind what another server has stored."""
        if not is_table_id(table_id):
            raise unknown_table()
        room = self.rooms.get(table_id)
        if room is None or room.gone:
            room = self.rooms[table_id] = self._new_room(table_id)
        room.used_at = time.monotonic()
        if fresh or not room.table.version:
            await room.catch_up()
        return room

    async def room_with_code(self, typed: str, *, watch: bool = False) -> Room:
        """The table that waits under that code. To `watch`, also one in play, or its latest rematch."""
        code = read_code(typed)
        if table_id := code and await self._log.find_code(code):
            room = await self.room(table_id)
            while watch and room.table.rematch:
                room = await self.room(room.table.rematch)
            if room.table.phase == "waiting" or (watch and room.table.is_found_by_code(time.time())):
                return room
        raise NotFoundError("unknown_code", N_("No table is waiting under that code."))

    async def create(self, table_id: str, opening: Callable[[], list[Event]]) -> Room:
        """Store a new table, or find the one that has this id. A spoken code that clashes is drawn again."""
        while True:
            room = self._new_room(table_id)
            if await room.open(opening()):
                self.rooms[table_id] = room
                return room
            with suppress(NotFoundError):
                return await self.room(table_id)

    def say(self, room: Room, seat: Seat, key: PhraseKey) -> None:
        notice = Notice(room.table.id, phrase=(seat, new_secret(), key))
        self._hear(notice)
        self._tasks.start(self._peers.tell(notice))

    @contextmanager
    def listening(self, room: Room, seat: Seat | None, listener: asyncio.Event) -> Iterator[None]:
        """Sets `listener` now and whenever the view has changed. A seat is present while it listens."""
        listener.set()
        room.listeners.add(listener)
        self._count_socket(room, seat, +1)
        try:
            yield
        finally:
            room.listeners.remove(listener)
            room.used_at = time.monotonic()
            self._count_socket(room, seat, -1)

    def _count_socket(self, room: Room, seat: Seat | None, step: int) -> None:
        if seat is None:
            return
        sockets = room.presence.sockets
        was_here = sockets[seat] > 0
        sockets[seat] += step
        if was_here != (sockets[seat] > 0):
            room.presence.saw(seat, time.time())
            self._peers.record_visit(room.table.id, seat, here=not was_here)
            room.changed()

    def _new_room(self, table_id: str) -> Room:
        return Room(table_id, self._log, Presence(self._patience), self._hops.notice)

    def _hear(self, notice: Notice) -> None:
        if (room := self.rooms.get(notice.table_id)) is None:
            return
        if notice.phrase:
            room.presence.hear(*notice.phrase)
            room.changed()
        elif notice.version:
            self._announced.put_nowait((notice.table_id, notice.version))
        else:
            self._tasks.start(_quietly(room.catch_up))

    async def _follow_others(self) -> None:
        while True:
            wanted = [await self._announced.get()]
            wanted += [
                self._announced.get_nowait() for _ in range(min(self._announced.qsize(), MOST_AT_ONCE))
            ]
            try:
                for entry in await self._log.read_each(wanted):
                    if room := self.rooms.get(entry.table_id):
                        self._tasks.start(_quietly(room.follow, entry))
            except UnavailableError:
                self._doubt_everything()

    def _doubt_everything(self) -> None:
        for room in self.rooms.values():
            room.in_doubt = True

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self._let_idle_rooms_go()
            for room in [room for room in self.rooms.values() if room.in_doubt]:
                await asyncio.wait([self._tasks.start(_quietly(room.catch_up))])
                if room.in_doubt:
                    break

    def _let_idle_rooms_go(self) -> None:
        now, idle = time.monotonic(), [room for room in self.rooms.values() if not room.in_use]
        for rank, room in enumerate(sorted(idle, key=lambda room: (room.gone, -room.used_at))):
            if room.gone or rank >= MOST_IDLE_ROOMS or now - room.used_at > self._idle_seconds:
                del self.rooms[room.table.id]
                room.close()

    async def _expire(self) -> None:
        while True:
            with suppress(UnavailableError):
                before = time.time() - self._keep_days * SECONDS_A_DAY
                await self.reports.expire(before)
                while expired := await self._log.expire(before):
                    for table_id in expired:
                        self._hear(Notice(table_id))
            await asyncio.sleep(EXPIRY_SECONDS)


async def _quietly(read: Callable[..., Awaitable[None]], *arguments: object) -> None:
    """For reads that nobody waits for. A room that has gone or is in doubt says so itself."""
    with suppress(NotFoundError, UnavailableError):
        await read(*arguments)
