"""All the tables that this process serves: opening them, finding them, and letting them go."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, replace

from scopa.bots.levels import Level
from scopa.rules.cards import Card, card_names
from scopa.rules.errors import N_
from scopa.rules.moves import Move
from scopa.rules.options import Rules, Seat
from scopa.tables.live.hops import HopsDriver
from scopa.tables.live.presence import Presence
from scopa.tables.live.room import Room
from scopa.tables.live.search_pool import SearchPool
from scopa.tables.live.tasks import Tasks
from scopa.tables.model import actions, events
from scopa.tables.model.attendance import PhraseKey
from scopa.tables.model.errors import NotFoundError, TokenError, UnavailableError, unknown_table
from scopa.tables.model.keys import hash_token, is_table_id, new_secret, read_code
from scopa.tables.model.opening import SeatChoice, open_rematch, open_table
from scopa.tables.storage.database import Database
from scopa.tables.storage.log import Log
from scopa.tables.storage.peers import Notice, Peers, PostgresPeers
from scopa.tables.storage.reports import Reports

MOST_IDLE_ROOMS = 2000
MOST_AT_ONCE = 200
SWEEP_SECONDS = 1
EXPIRY_SECONDS = 3600
SECONDS_A_DAY = 86400


@dataclass(frozen=True)
class Ticket:
    """A table's id, a seat at it, and the secret token that holds the seat."""

    id: str
    seat: Seat
    token: str


class Tables:
    def __init__(
        self,
        database: Database,
        search: SearchPool,
        *,
        away_seconds: float,
        idle_seconds: float,
        keep_days: float,
    ) -> None:
        self.database, self.search = database, search
        self.reports = Reports(database)
        self.rooms: dict[str, Room] = {}
        self._peers = PostgresPeers(database) if database.is_shared else Peers()
        self._log = Log(database, self._peers)
        self._tasks = Tasks()
        self._announced: asyncio.Queue[tuple[str, int]] = asyncio.Queue()
        self._hops = HopsDriver(search, self._tasks)
        self._away_seconds, self._idle_seconds, self._keep_days = away_seconds, idle_seconds, keep_days
        # A lone server can't know who was here before it started, so it counts absences from then.
        self._known_since = 0 if database.is_shared else time.time()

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
            await self.database.close()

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

    async def room_with_code(self, typed: str) -> Room:
        code = read_code(typed)
        table_id = code and await self._log.find_code(code)
        if table_id and (room := await self.room(table_id)).table.phase == "waiting":
            return room
        raise NotFoundError("unknown_code", N_("No table is waiting under that code."))

    async def open(
        self, name: str, rules: Rules, choices: Sequence[SeatChoice], *, practice: bool = False
    ) -> Ticket:
        token, room = new_secret(), None
        while room is None:
            room = await self._open(open_table(name, hash_token(token), rules, choices, practice))
        return Ticket(room.table.id, choices.index("me"), token)

    async def open_practice(
        self,
        *,
        name: str,
        rules: Rules,
        deck: Sequence[Card],
        dealer: Seat,
        moves: Sequence[Move],
        seat: Seat,
        levels: Sequence[Level],
    ) -> Ticket:
        """A solo, unsealed quick game from a known position. `levels` is by seat; the caller's is unused."""
        token = new_secret()
        choices: list[SeatChoice] = ["me" if other == seat else level for other, level in enumerate(levels)]
        opening = open_table(name, hash_token(token), replace(rules, target=1), choices, True)
        opening.append(events.Dealt(dealer, " ".join(card_names(deck)), None))
        opening += [events.Played(str(move)) for move in moves]
        return Ticket(await self._open_without_code(opening), seat, token)

    async def join(self, room: Room, name: str, wanted: Seat | None) -> Ticket:
        token = new_secret()
        await room.act(None, actions.Sit(name, hash_token(token), wanted))
        return Ticket(room.table.id, room.table.seat_of(hash_token(token)), token)

    async def rematch(self, room: Room, token_hash: str) -> str:
        """The new table's id. When two ask at once, the loser's table is never named and expires."""
        if room.table.rematch is None:
            table_id = await self._open_without_code(open_rematch(room.table))
            await room.act(token_hash, actions.LinkRematch(table_id))
        assert room.table.rematch
        return room.table.rematch

    async def replace_token(self, room: Room, old_hash: str) -> Ticket:
        token = new_secret()
        await room.act(old_hash, actions.ReplaceToken(hash_token(token)))
        seat = room.table.seat_of(hash_token(token))
        # A rematch was opened with the old token, and must follow the seat to its new device.
        with suppress(TokenError, NotFoundError, UnavailableError):
            later = room
            while later.table.rematch:
                later = await self.room(later.table.rematch)
                await later.act(old_hash, actions.ReplaceToken(hash_token(token)))
        return Ticket(room.table.id, seat, token)

    def say(self, room: Room, seat: Seat, key: PhraseKey) -> None:
        notice = Notice(room.table.id, phrase=(seat, new_secret(), key))
        self._hear(notice)
        self._tasks.start(self._peers.tell(notice))

    @contextmanager
    def listening(self, room: Room, seat: Seat | None) -> Iterator[asyncio.Event]:
        """An event that is set whenever the view has changed. A seat is present while it listens."""
        listener = asyncio.Event()
        listener.set()
        room.listeners.add(listener)
        self._count_socket(room, seat, +1)
        try:
            yield listener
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
        return Room(table_id, self._log, Presence(self._away_seconds, self._known_since), self._hops.notice)

    async def _open(self, opening: list[events.Event]) -> Room | None:
        room = self._new_room(new_secret())
        if not await room.open(opening):
            return None
        self.rooms[room.table.id] = room
        return room

    async def _open_without_code(self, opening: list[events.Event]) -> str:
        room = await self._open(opening)
        assert room, "only a spoken code can clash"
        return room.table.id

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
