"""What servers on one PostgreSQL tell each other: that a table has changed, and who is connected where."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, bindparam, delete, extract, func, insert, select, text, update

from scopa.rules.errors import N_
from scopa.rules.options import Seat
from scopa.tables.model.attendance import PhraseKey
from scopa.tables.model.errors import UnavailableError
from scopa.tables.model.keys import new_secret
from scopa.tables.storage.database import Database
from scopa.tables.storage.listener import Listener
from scopa.tables.storage.schema import servers, visits

CHANNEL = "scopa"
HEARTBEAT_SECONDS = 2
DEAD_AFTER_SECONDS = 8
RETRY_SECONDS = 0.5
VISIT_KEPT_SECONDS = 86400
TIDY_SECONDS = 3600


class Notice(NamedTuple):
    """Says that a table has a new version, or other news, to be read. Only a phrase travels whole."""

    table_id: str
    version: int | None = None
    phrase: tuple[Seat, str, PhraseKey] | None = None


class Visit(NamedTuple):
    """A seat's sockets on some server. `left_at` is None while one is open."""

    seat: Seat
    left_at: float | None


_MESSAGE = TypeAdapter(tuple[str, Notice])
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', message) FROM unnest(CAST(:messages AS text[])) AS message")
_RECORD_VISIT = text(
    "INSERT INTO visits (table_id, seat, server_id, left_at) VALUES (:table_id, :seat, :server_id, :left_at) "
    "ON CONFLICT (table_id, seat, server_id) DO UPDATE SET left_at = excluded.left_at"
)
_VISITS_ELSEWHERE = select(visits.c.seat, visits.c.left_at).where(
    visits.c.table_id == bindparam("table_id"),
    (visits.c.server_id != bindparam("server_id")) | visits.c.left_at.is_not(None),
)
# Heartbeats go by the database's clock, so that a server with a wrong one is not taken for dead.
_NOW = extract("epoch", func.now())


class Peers:
    """The peers of a server that is alone, as it is on SQLite: there is nobody to tell."""

    def announce(self, connection: Connection, notices: Iterable[Notice]) -> None:
        """Send the notices if, and when, this transaction commits."""

    async def tell(self, notice: Notice) -> None:
        """Send a notice that belongs to no transaction, and may be lost."""

    def record_visit(self, table_id: str, seat: Seat, *, here: bool) -> None:
        """Let the others know that a seat's first socket here has opened, or its last has closed."""

    def visits_elsewhere(self, connection: Connection, table_id: str) -> list[Visit]:
        return []

    async def keep_in_touch(self, hear: Callable[[Notice], None], on_gap: Callable[[], None]) -> None:
        """Pass on the others' notices, and call `on_gap` whenever some may have been missed."""

    def check(self) -> None:
        """Raise if the others can't be heard."""


class PostgresPeers(Peers):
    def __init__(self, database: Database) -> None:
        self._database = database
        self._id = new_secret()
        self._listener = Listener(database.url, CHANNEL)
        self._here: set[tuple[str, Seat]] = set()
        self._unrecorded: dict[tuple[str, Seat], float | None] = {}
        self._has_unrecorded = asyncio.Event()

    def announce(self, connection: Connection, notices: Iterable[Notice]) -> None:
        self._notify(connection, self._id, notices)

    async def tell(self, notice: Notice) -> None:
        with suppress(UnavailableError):
            await self._database.write(partial(self.announce, notices=[notice]))

    def record_visit(self, table_id: str, seat: Seat, *, here: bool) -> None:
        (self._here.add if here else self._here.discard)((table_id, seat))
        self._unrecorded[table_id, seat] = None if here else time.time()
        self._has_unrecorded.set()

    def visits_elsewhere(self, connection: Connection, table_id: str) -> list[Visit]:
        rows = connection.execute(_VISITS_ELSEWHERE, {"table_id": table_id, "server_id": self._id})
        return [Visit(seat, left_at) for seat, left_at in rows]

    async def keep_in_touch(self, hear: Callable[[Notice], None], on_gap: Callable[[], None]) -> None:
        await asyncio.gather(self._listen(hear, on_gap), self._beat(), self._record_visits(), self._tidy())

    def check(self) -> None:
        if self._listener.is_down:
            raise UnavailableError("not_listening", N_("This server can't hear of other servers' moves."))

    async def _listen(self, hear: Callable[[Notice], None], on_gap: Callable[[], None]) -> None:
        def pass_on(payload: str) -> None:
            with suppress(ValidationError):
                sender, notice = _MESSAGE.validate_json(payload)
                if sender != self._id:
                    hear(notice)

        await self._listener.run(pass_on, on_gap)

    async def _beat(self) -> None:
        while True:
            with suppress(UnavailableError):
                if not await self._database.write(self._send_heartbeat):
                    # Taken for dead during an outage, so the others think that everyone here has gone.
                    for table_id, seat in self._here:
                        self.record_visit(table_id, seat, here=True)
                await self._database.write(self._drop_dead_servers)
            await asyncio.sleep(HEARTBEAT_SECONDS)

    def _send_heartbeat(self, connection: Connection) -> bool:
        known = connection.execute(update(servers).where(servers.c.id == self._id).values(seen_at=_NOW))
        if not known.rowcount:
            connection.execute(insert(servers).values(id=self._id, seen_at=_NOW))
        return known.rowcount > 0

    def _drop_dead_servers(self, connection: Connection) -> None:
        silent = delete(servers).where(servers.c.seen_at < _NOW - DEAD_AFTER_SECONDS)
        if connection.execute(silent).rowcount:
            cut_off = update(visits).where(
                visits.c.server_id.not_in(select(servers.c.id)), visits.c.left_at.is_(None)
            )
            table_ids = connection.scalars(cut_off.values(left_at=time.time()).returning(visits.c.table_id))
            # Sent in nobody's name, so that every server hears it, even one wrongly taken for dead.
            self._notify(connection, "", map(Notice, set(table_ids)))

    async def _record_visits(self) -> None:
        while True:
            await self._has_unrecorded.wait()
            self._has_unrecorded.clear()
            batch, self._unrecorded = self._unrecorded, {}
            try:
                await self._database.write(partial(self._write_visits, batch))
            except UnavailableError:
                self._unrecorded = batch | self._unrecorded
                self._has_unrecorded.set()
                await asyncio.sleep(RETRY_SECONDS)

    def _write_visits(self, batch: dict[tuple[str, Seat], float | None], connection: Connection) -> None:
        rows = [
            {"table_id": table_id, "seat": seat, "server_id": self._id, "left_at": left_at}
            for (table_id, seat), left_at in batch.items()
        ]
        connection.execute(_RECORD_VISIT, rows)
        self.announce(connection, {Notice(table_id) for table_id, _ in batch})

    async def _tidy(self) -> None:
        while True:
            old = delete(visits).where(visits.c.left_at < time.time() - VISIT_KEPT_SECONDS)
            with suppress(UnavailableError):
                await self._database.write(partial(Connection.execute, statement=old))
            await asyncio.sleep(TIDY_SECONDS)

    def _notify(self, connection: Connection, sender: str, notices: Iterable[Notice]) -> None:
        messages = [_MESSAGE.dump_json((sender, notice)).decode() for notice in notices]
        connection.execute(_NOTIFY, {"messages": messages})
