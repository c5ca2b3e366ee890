"""Running queries off the event loop: one thread writes, a few read, and failures become one error."""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import URL, Connection, delete, insert
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from scopa.rules.errors import N_
from scopa.tables.errors import UnavailableError
from scopa.tables.storage.engines import cause_of, make_engine, sqlite_path
from scopa.tables.storage.schema import servers

logger = logging.getLogger(__name__)
T = TypeVar("T")

READERS = 2
TIMEOUT_SECONDS = 5
CLOSING_SECONDS = 1


class Database:
    """A database that `prepare` has made ready."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self._engine = make_engine(url)
        self._path = sqlite_path(url)
        self._file = self._path and self._path.stat()
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._failing: set[ThreadPoolExecutor] = set()

    @property
    def is_shared(self) -> bool:
        """Whether other servers may be using it too."""
        return self._path is None

    async def read(self, query: Callable[[Connection], T]) -> T:
        return await self._run(self._readers, query)

    async def write(self, change: Callable[[Connection], T]) -> T:
        """Run and commit one transaction. A broken constraint raises IntegrityError."""
        return await self._run(self._writer, change)

    async def check(self) -> None:
        """Raise unless it can serve. A full disk still reads, so after a failed write this writes."""
        if self._writer in self._failing:
            await self.write(_write_nothing_lasting)
        await self.read(lambda connection: connection.execute(servers.select().limit(1)).all())

    async def close(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await asyncio.wrap_future(self._writer.submit(self._engine.dispose))
        for threads in (self._writer, self._readers):
            threads.shutdown(wait=False, cancel_futures=True)

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[Connection], T]) -> T:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                result = await asyncio.get_running_loop().run_in_executor(threads, self._transact, work)
        except IntegrityError:
            raise
        except (SQLAlchemyError, OSError) as error:
            if not self._failing:
                logger.error("The database failed (%s). Changes are refused meanwhile.", cause_of(error))
            self._failing.add(threads)
            raise UnavailableError(
                "storage_unavailable",
                N_("The server can't save or load games just now. Your game is safe: try again in a moment."),
            ) from None
        if threads in self._failing:
            self._failing.remove(threads)
            if not self._failing:
                logger.warning("The database is back.")
        return result

    def _transact(self, work: Callable[[Connection], T]) -> T:
        # SQLite would go on writing to a file that has been deleted or replaced.
        if self._path and self._file and not os.path.samestat(self._file, self._path.stat()):
            raise OSError("its file was replaced")
        try:
            with self._engine.begin() as connection:
                return work(connection)
        except DBAPIError as error:
            if not error.connection_invalidated:
                raise
        # A pooled connection dated from before the database restarted.
        with self._engine.begin() as connection:
            return work(connection)


def _write_nothing_lasting(connection: Connection) -> None:
    connection.execute(insert(servers).values(id="check", seen_at=0))
    connection.execute(delete(servers).where(servers.c.id == "check"))
