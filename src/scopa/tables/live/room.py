"""A table in this process's memory: its latest known state, and who is listening.

The log decides. A room may be behind it, so it proposes the next version and reads on when it loses.
"""

import asyncio
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeAlias

from pydantic_core import to_json

from scopa.rules.errors import ScopaError
from scopa.rules.options import Seat
from scopa.tables.live.presence import Presence
from scopa.tables.model.actions import Action
from scopa.tables.model.attendance import Attendance
from scopa.tables.model.checks import check_coaching
from scopa.tables.model.decide import decide
from scopa.tables.model.errors import TokenError, UnavailableError, unknown_table
from scopa.tables.model.events import Entry, Event
from scopa.tables.model.evolve import evolve
from scopa.tables.model.opening import next_version
from scopa.tables.model.table import Table
from scopa.tables.model.view_types import PublicView
from scopa.tables.model.views import public_view, seat_view
from scopa.tables.storage.log import Log

# Told of each new version, and whether another server is looking after it.
Observer: TypeAlias = Callable[["Room", bool], None]


class Room:
    def __init__(self, table_id: str, log: Log, presence: Presence, on_version: Observer) -> None:
        self.table = Table(table_id)
        self.presence = presence
        self.listeners: set[asyncio.Event] = set()
        self.used_at = time.monotonic()
        self.waking = False
        self.gone = False
        # A write may have landed, or news been missed, while the database was out of reach.
        self.in_doubt = False
        self._log, self._on_version = log, on_version
        self._lock = asyncio.Lock()
        self._public: PublicView | None = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def in_use(self) -> bool:
        return bool(self.listeners) or self._lock.locked()

    @property
    def attendance(self) -> Attendance:
        return self.presence.attendance(self.table, time.time())

    @property
    def public(self) -> PublicView:
        """What all seats share is worked out once for each change."""
        if self._public is None:
            self._public = public_view(self.table, self.attendance, waking=self.waking)
        return self._public

    def view(self, seat: Seat | None) -> bytes:
        """As JSON."""
        return to_json(seat_view(self.table, seat, self.public))

    def changed(self) -> None:
        """Wake the listeners. Each sends the view as it is by then, so a slow one only skips ahead."""
        self._public = None
        for listener in self.listeners:
            listener.set()
        self._set_timer()

    def close(self) -> None:
        self.gone = True
        self.changed()

    async def open(self, opening: list[Event]) -> bool:
        """Store the first version. False if its spoken code is in use."""
        entry, table = self._next_version(None, opening)
        if stored := await self._log.create(entry, table.code):
            self._advance([entry], table, elsewhere=False)
        return stored

    async def seat_of(self, token_hash: str) -> Seat:
        """A token is refused only on the database's word: another server may have just given it out."""
        with suppress(TokenError):
            return self.table.seat_of(token_hash)
        async with self._lock:
            await self._read_on()
        return self.table.seat_of(token_hash)

    async def act(self, token_hash: str | None, action: Action) -> None:
        """Decide, store, and only then tell. The token is None for an action that no seat asks for."""
        async with self._lock:
            while True:
                try:
                    seat = None if token_hash is None else self.table.seat_of(token_hash)
                    events = decide(self.table, seat, action, self.attendance)
                except ScopaError:
                    if await self._was_behind():
                        continue
                    raise
                if events:
                    if await self._commit(seat, events):
                        return
                elif not await self._was_behind():
                    return

    async def mark_coached(self) -> None:
        """Turn the match into practice for good. Refused where that would be unfair to other people."""
        async with self._lock:
            check_coaching(self.table)
            if not self.table.coached:
                with self._doubting():
                    await self._log.mark_coached(self.table.id)
                self.table = self.table._replace(coached=True)
                self.changed()

    async def catch_up(self) -> None:
        """Read what other servers have stored. Without the database, what is in memory has to do."""
        async with self._lock:
            await self._was_behind()

    async def follow(self, entry: Entry) -> None:
        """Take in an entry that another server has stored, and any that were missed before it."""
        async with self._lock:
            if entry.version == self.table.version + 1:
                self._advance([entry], evolve(self.table, entry.events, entry.at), elsewhere=True)
            elif entry.version > self.table.version:
                await self._read_on()

    async def _was_behind(self) -> bool:
        version = self.table.version
        try:
            await self._read_on()
        except UnavailableError:
            if not version:
                raise
        return self.table.version > version

    async def _read_on(self) -> None:
        table, in_doubt, self.in_doubt = self.table, self.in_doubt, False
        with self._doubting():
            stored = await self._log.read(table.id, after=table.version)
        if stored is None:
            self.close()
            raise unknown_table()
        for entry in stored.entries:
            table = evolve(table, entry.events, entry.at)
        table = table._replace(coached=table.coached or stored.coached)
        news = self.presence.learn(stored.visits)
        if stored.entries:
            self._advance(stored.entries, table, elsewhere=self.table.version > 0 and not in_doubt)
        elif news or table.coached != self.table.coached:
            self.table = table
            self.changed()

    async def _commit(self, seat: Seat | None, events: list[Event]) -> bool:
        """False if another server stored this version first."""
        entry, table = self._next_version(seat, events)
        with self._doubting():
            stored = await self._log.append(entry)
        if stored:
            self._advance([entry], table, elsewhere=False)
        else:
            await self._read_on()
        return stored

    def _next_version(self, seat: Seat | None, events: list[Event]) -> tuple[Entry, Table]:
        now = time.time()
        events, table = next_version(self.table, events, now)
        return Entry(table.id, table.version, now, seat, events), table

    def _advance(self, entries: list[Entry], table: Table, *, elsewhere: bool) -> None:
        self.table = table
        for entry in entries:
            self.presence.saw_in(entry)
        self._on_version(self, elsewhere)
        self.changed()

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        now = time.time()
        moment = math.inf if self.gone else self.presence.next_change(self.table, now)
        loop = asyncio.get_running_loop()
        self._timer = None if moment == math.inf else loop.call_later(moment - now, self.changed)

    @contextmanager
    def _doubting(self) -> Iterator[None]:
        try:
            yield
        except (UnavailableError, asyncio.CancelledError):
            self.in_doubt = True
            raise
