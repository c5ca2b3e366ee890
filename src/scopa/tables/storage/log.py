"""The stored log of every table. Its key, (table, version), decides every race."""

import asyncio
import time
from typing import Annotated, Any, NamedTuple

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, bindparam, delete, exists, insert, select, tuple_, update
from sqlalchemy.exc import IntegrityError

from scopa.tables.model.events import Entry, Event
from scopa.tables.storage.database import Database
from scopa.tables.storage.peers import Notice, Peers, Visit
from scopa.tables.storage.schema import entries, tables

# When several tables are busy, commits keep this far apart, so that each carries more moves.
COMMIT_SPACING_SECONDS = 0.015
EXPIRY_BATCH = 20

EVENTS = TypeAdapter(list[Annotated[Event, Field(discriminator="type")]])
_APPEND = insert(entries)
_READ = (
    select(tables.c.coached, entries.c.version, entries.c.at, entries.c.seat, entries.c.events)
    .outerjoin(entries, (entries.c.table_id == tables.c.id) & (entries.c.version > bindparam("after")))
    .where(tables.c.id == bindparam("id"))
    .order_by(entries.c.version)
)
_EACH = (
    select(entries)
    .where(tuple_(entries.c.table_id, entries.c.version).in_(bindparam("keys", expanding=True)))
    .order_by(entries.c.version)
)


class Stored(NamedTuple):
    entries: list[Entry]
    coached: bool
    visits: list[Visit]


class _Pending(NamedTuple):
    entry: Entry
    stored: asyncio.Future[bool]


class Log:
    def __init__(self, database: Database, peers: Peers) -> None:
        self._database, self._peers = database, peers
        self._pending: list[_Pending] = []
        self._has_pending = asyncio.Event()

    async def create(self, first: Entry, code: str | None) -> bool:
        """Store a new table. False if another has its code."""

        def write(connection: Connection) -> None:
            row = {"id": first.table_id, "code": code, "coached": False, "opened_at": first.at}
            connection.execute(insert(tables), row)
            connection.execute(_APPEND, row_of(first))

        try:
            await self._database.write(write)
        except IntegrityError:
            return False
        return True

    async def append(self, entry: Entry) -> bool:
        """True once the entry is on disk. False if its version was taken, or its table has expired."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._pending.append(_Pending(entry, stored))
        self._has_pending.set()
        return await stored

    async def write_batches(self) -> None:
        """Commit whatever has been appended, for as long as the server runs."""
        last_tables: set[str] = set()
        next_commit = 0.0
        while True:
            await self._has_pending.wait()
            pause = next_commit - time.monotonic()
            if pause > 0 and last_tables != {self._pending[0].entry.table_id}:
                await asyncio.sleep(pause)
            self._has_pending.clear()
            batch, self._pending = self._pending, []
            last_tables = {entry.table_id for entry, _ in batch}
            next_commit = time.monotonic() + COMMIT_SPACING_SECONDS
            await self._commit(batch)

    async def read(self, table_id: str, after: int) -> Stored | None:
        """What follows version `after`, or None if there is no such table."""

        def query(connection: Connection) -> Stored | None:
            rows = connection.execute(_READ, {"id": table_id, "after": after}).all()
            if not rows:
                return None
            found = [
                Entry(table_id, version, at, seat, EVENTS.validate_json(events))
                for _, version, at, seat, events in rows
                if version is not None
            ]
            return Stored(found, rows[0].coached, self._peers.visits_elsewhere(connection, table_id))

        return await self._database.read(query)

    async def read_each(self, wanted: list[tuple[str, int]]) -> list[Entry]:
        """The entries with these table ids and versions, in one query."""
        rows = await self._database.read(lambda connection: connection.execute(_EACH, {"keys": wanted}).all())
        return [Entry._make((*row[:-1], EVENTS.validate_json(row.events))) for row in rows]

    async def find_code(self, code: str) -> str | None:
        query = select(tables.c.id).where(tables.c.code == code)
        return await self._database.read(lambda connection: connection.scalars(query).first())

    async def mark_coached(self, table_id: str) -> None:
        def write(connection: Connection) -> None:
            connection.execute(update(tables).where(tables.c.id == table_id).values(coached=True))
            self._peers.announce(connection, [Notice(table_id)])

        await self._database.write(write)

    async def expire(self, before: float) -> list[str]:
        """Delete a few of the tables at which nothing has happened since `before`, and give their ids."""
        active = exists().where(entries.c.table_id == tables.c.id, entries.c.at >= before)
        query = select(tables.c.id).where(tables.c.opened_at < before, ~active).limit(EXPIRY_BATCH)

        def write(connection: Connection) -> list[str]:
            if expired := list(connection.scalars(query)):
                connection.execute(delete(tables).where(tables.c.id.in_(expired), ~active))
                self._peers.announce(connection, map(Notice, expired))
            return expired

        return await self._database.write(write)

    async def _commit(self, batch: list[_Pending]) -> None:
        # In the same order on every server, so that two batches can't deadlock.
        rows = [row_of(entry) for entry in sorted((entry for entry, _ in batch), key=lambda e: e.table_id)]

        def write(connection: Connection) -> None:
            connection.execute(_APPEND, rows)
            self._peers.announce(connection, (Notice(row["table_id"], row["version"]) for row in rows))

        try:
            await self._database.write(write)
        except IntegrityError:
            if len(batch) == 1:
                _answer(batch, False)
            else:
                for pending in batch:
                    await self._commit([pending])
        except Exception as error:
            _answer(batch, error)
        else:
            _answer(batch, True)


def row_of(entry: Entry) -> dict[str, Any]:
    return entry._asdict() | {"events": EVENTS.dump_json(entry.events).decode()}


def _answer(batch: list[_Pending], outcome: bool | Exception) -> None:
    for _, stored in batch:
        if stored.done():
            continue
        if isinstance(outcome, Exception):
            stored.set_exception(outcome)
        else:
            stored.set_result(outcome)
