"""Running queries off the event loop: one thread writes, a few read, and failures become one error."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, delete, insert
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from scopa.tables.model.errors import storage_unavailable
from scopa.tables.storage.engines import cause_of, end_stalled_transactions, make_engine, sqlite_path
from scopa.tables.storage.schema import servers

logger = logging.getLogger(__name__)
T = TypeVar("T")

READERS = 2
TIMEOUT_SECONDS = 5
GRACE_SECONDS = 0.25
CLOSING_SECONDS = 0.5


@dataclass
class _Lane:
    engine: Engine
    threads: ThreadPoolExecutor
    failing: bool = False
    # Work that was given up on. While it still hangs, more would only queue behind it.
    overdue: Future[Any] | None = None


class Database:
    """A database that `prepare` has made ready."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self._path = sqlite_path(url)
        self._file = self._path and self._path.stat()
        self._reading = _Lane(make_engine(url, read_only=True), ThreadPoolExecutor(READERS, "reader"))
        self._writing = _Lane(make_engine(url), ThreadPoolExecutor(1, "writer"))
        if self.is_shared:
            end_stalled_transactions(self._writing.engine)

    @property
    def is_shared(self) -> bool:
        """Whether other servers may be using it too."""
        return self._path is None

    async def read(self, query: Callable[[Connection], T]) -> T:
        return await self._run(self._reading, query)

    async def write(self, change: Callable[[Connection], T]) -> T:
        """Run and commit one transaction. A broken constraint raises IntegrityError."""
        return await self._run(self._writing, change)

    async def check(self) -> None:
        """Raise unless it can serve. A full disk still reads, so after a failed write this writes."""
        if self._writing.failing:
            await self.write(_write_nothing_lasting)
        await self.read(lambda connection: connection.execute(servers.select().limit(1)).all())

    async def close(self) -> None:
        # The writer goes last, so that it can fold SQLite's write-ahead log into the file.
        for lane in (self._reading, self._writing):
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    asyncio.wrap_future(lane.threads.submit(lane.engine.dispose)), CLOSING_SECONDS
                )
            lane.threads.shutdown(wait=False, cancel_futures=True)

    async def _run(self, lane: _Lane, work: Callable[[Connection], T]) -> T:
        if lane.overdue and not lane.overdue.done():
            await asyncio.sleep(GRACE_SECONDS)
            if not lane.overdue.done():
                raise storage_unavailable()
        job = lane.threads.submit(self._attempt, lane.engine, work, time.monotonic() + TIMEOUT_SECONDS)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                result = await asyncio.wrap_future(job)
        except IntegrityError:
            raise
        except (SQLAlchemyError, OSError) as error:
            if not lane.failing:
                logger.error("The database failed (%s). Changes are refused meanwhile.", cause_of(error))
            lane.failing = True
            if job.running():
                lane.overdue = job
            raise storage_unavailable() from None
        if lane.failing:
            lane.failing = False
            logger.warning("The database is back.")
        return result

    def _attempt(self, engine: Engine, work: Callable[[Connection], T], deadline: float) -> T:
        # SQLite would go on writing to a file that has been deleted or replaced.
        if self._path and self._file and not os.path.samestat(self._file, self._path.stat()):
            raise OSError("its file was replaced")
        try:
            return _transact(engine, work, deadline)
        except DBAPIError as error:
            if not error.connection_invalidated:
                raise
        # A pooled connection dated from before the database restarted.
        return _transact(engine, work, deadline)


def _transact(engine: Engine, work: Callable[[Connection], T], deadline: float) -> T:
    with engine.begin() as connection:
        result = work(connection)
        # The caller has been told that this failed, so it must not happen after all.
        if time.monotonic() > deadline:
            raise TimeoutError
        return result


def _write_nothing_lasting(connection: Connection) -> None:
    connection.execute(insert(servers).values(id="check", seen_at=0))
    connection.execute(delete(servers).where(servers.c.id == "check"))
