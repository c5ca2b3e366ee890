"""One process that does the search pool's jobs."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")

NICENESS = 5


class Worker:
    """An executor of its own, because a shared one has no priorities and loses all its workers with one."""

    def __init__(self) -> None:
        others = set(multiprocessing.active_children())
        self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        self._executor.submit(_end_with_the_server)
        # An executor can't kill its process before Python 3.14.
        self._processes = set(multiprocessing.active_children()) - others

    def close(self) -> None:
        for process in self._processes:
            process.kill()
        self._executor.shutdown()

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Raises BrokenExecutor if the process has died."""
        return await asyncio.wrap_future(self._executor.submit(function, *arguments))


def die_with_parent() -> None:
    """In a child process, exit as soon as the parent does, even if that was killed outright."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            os._exit(1)

        threading.Thread(target=watch, name="parent-watch", daemon=True).start()


def lower_priority() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)


def _end_with_the_server() -> None:
    die_with_parent()
    # Ctrl+C reaches the whole process group, and the server stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
