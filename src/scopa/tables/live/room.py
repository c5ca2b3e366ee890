"""A table in this process's memory: its latest known state, and who is listening.

The log decides. A room may be behind it, so it proposes the next version and reads on when it loses.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeAlias

from scopa.rules.errors import ScopaError
from scopa.rules.options import Seat
from scopa.tables.model import actions
from scopa.tables.model.errors import TokenError, UnavailableError, unknown_table
from scopa.tables.model.events import Entry, Event, Sat
from scopa.tables.model.presence import Presence
from scopa.tables.model.table import Table
from scopa.tables.model.views import Views
from scopa.tables.storage.log import Log

# Gives the events to log and the person who caused them, or refuses.
Decision: TypeAlias = Callable[[Table], tuple[Seat | None, list[Event]]]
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
        self._views = Views()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def in_use(self) -> bool:
        return bool(self.listeners) or self._lock.locked()

    def view(self, seat: Seat | None) -> bytes:
        return self._views.of(seat, self.table, self.presence, self.waking)

    def changed(self) -> None:
        """Wake the listeners. Each sends the view as it is by then, so a slow one only skips ahead."""
        self._views.table_changed()
        for listener in self.listeners:
            listener.set()
        if self._timer:
            self._timer.cancel()
        delay = None if self.gone else self.presence.seconds_to_next_change(self.table)
        self._timer = None if delay is None else asyncio.get_running_loop().call_later(delay, self.changed)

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

    async def act(self, token_hash: str, action: Callable[..., list[Event]], *arguments: object) -> Seat:
        """Do `action(table, seat, *arguments)` for the token's seat, and give that seat."""
        seat = -1

        def decide(table: Table) -> tuple[Seat, list[Event]]:
            nonlocal seat
            seat = table.seat_of(token_hash)
            return seat, action(table, seat, *arguments)

        await self.change(decide)
        return seat

    async def change(self, decide: Decision) -> None:
        """Commit what `decide` makes of the latest table. Nobody is told before it is stored."""
        async with self._lock:
            while True:
                try:
                    seat, events = decide(self.table)
                    entry, table = self._next_version(seat, events)
                except ScopaError:
                    if await self._was_behind():
                        continue
                    raise
                if not events:
                    if await self._was_behind():
                        continue
                    return
                with self._doubting():
                    stored = await self._log.append(entry)
                if stored:
                    self._advance([entry], table, elsewhere=False)
                    return
                await self._read_on()

    async def mark_coached(self) -> None:
        """Turn the match into practice for good. Refused where that would be unfair to other people."""
        async with self._lock:
            actions.check_coaching(self.table)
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
                self._advance([entry], self.table.after(entry.events, entry.version), elsewhere=True)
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
            table = table.after(entry.events, entry.version)
        table = table._replace(coached=table.practice or stored.coached)
        news = self.presence.learn(stored.visits)
        if stored.entries:
            self._advance(stored.entries, table, elsewhere=self.table.version > 0 and not in_doubt)
        elif news or table.coached != self.table.coached:
            self.table = table
            self.changed()

    def _next_version(self, seat: Seat | None, events: list[Event]) -> tuple[Entry, Table]:
        version = self.table.version + 1
        table = self.table.after(events, version)
        if deal := actions.due_deal(table):
            table = table.after(deal, version)
        return Entry(table.id, version, time.time(), seat, events + deal), table

    def _advance(self, entries: list[Entry], table: Table, *, elsewhere: bool) -> None:
        self.table = table
        for entry in entries:
            for seat in (entry.seat, *(event.seat for event in entry.events if isinstance(event, Sat))):
                if seat is not None:
                    self.presence.saw(seat, entry.at)
        self._on_version(self, elsewhere)
        self.changed()

    @contextmanager
    def _doubting(self) -> Iterator[None]:
        try:
            yield
        except (UnavailableError, asyncio.CancelledError):
            self.in_doubt = True
            raise
