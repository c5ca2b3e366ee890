"""PostgreSQL's LISTEN, on a thread: psycopg's own asynchronous way fails on Windows's event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from sqlalchemy import URL, Connection

from scopa.tables.storage.engines import cause_of, make_engine

logger = logging.getLogger(__name__)

RECONNECT_SECONDS = 0.5
# The thread can't be interrupted, so this is how long it may outlast a stop.
WAIT_SECONDS = 0.25


class Listener:
    """It connects through an engine like every other connection, so whatever URL serves those serves it."""

    def __init__(self, url: URL, channel: str) -> None:
        self.is_down = False
        self._engine, self._channel = make_engine(url, read_only=True), channel
        self._connection: Connection | None = None

    async def run(self, hear: Callable[[str], None], on_gap: Callable[[], None]) -> None:
        """Pass on each payload, and call `on_gap` whenever some may have been missed."""
        loop, thread = asyncio.get_running_loop(), ThreadPoolExecutor(1, "listener")
        try:
            while True:
                try:
                    driver = await loop.run_in_executor(thread, self._connect)
                    if self.is_down:
                        logger.warning("Listening to the other servers again.")
                    self.is_down = False
                    on_gap()
                    while True:
                        for payload in await loop.run_in_executor(thread, _next_payloads, driver):
                            hear(payload)
                except Exception as error:
                    if not self.is_down:
                        logger.error("LISTEN failed (%s), so other servers go unheard.", cause_of(error))
                    self.is_down = True
                await asyncio.sleep(RECONNECT_SECONDS)
        finally:
            thread.submit(self._disconnect)
            thread.shutdown(wait=False)

    def _connect(self) -> Any:
        self._disconnect()
        self._connection = self._engine.connect()
        self._connection.exec_driver_sql(f"LISTEN {self._channel}")
        return self._connection.connection.driver_connection

    def _disconnect(self) -> None:
        if self._connection:
            # Merely closed, it would go back to the pool and listen on.
            self._connection.invalidate()
            self._connection.close()
            self._connection = None


def _next_payloads(driver: Any) -> list[str]:
    """As soon as there is one, with any that arrived together with it."""
    return [message.payload for message in driver.notifies(timeout=WAIT_SECONDS, stop_after=1)]
