"""A bounded pool of worker processes for search, so that the event loop never waits for it."""

import asyncio
import itertools
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import IntEnum
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeVar, cast

from scopa.rules.errors import N_
from scopa.tables.live.tasks import Tasks
from scopa.tables.model.errors import LimitError, UnavailableError

logger = logging.getLogger(__name__)
T = TypeVar("T")

LONGEST_QUEUE = 1000
LONGEST_JOB_SECONDS = 120
LEAST_EFFORT = 0.02
NICENESS = 5
ATTEMPTS = 2
RESTART_PAUSE_SECONDS = 0.2
BROKEN_PAUSE_SECONDS = 1
LONGEST_PAUSE_SECONDS = 60


class Priority(IntEnum):
    MOVE = 0
    HINT = 1
    REVIEW = 2


class _Job(NamedTuple):
    priority: Priority
    number: int
    function: Callable[..., Any]
    arguments: tuple[object, ...]
    answer: asyncio.Future[Any]


class _WorkerLostError(Exception):
    """The worker died, or was killed for taking too long."""


def wake_search() -> None:
    from scopa.bots import hard

    hard.warm_up()


class Thinkers:
    """Workers start one by one, as they are needed. A job is never interrupted, so keep each short."""

    def __init__(self, size: int, warm_up: Callable[[], None] = wake_search) -> None:
        self.awake = asyncio.Event()
        self._size, self._warm_up = size, warm_up
        self._queue: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()
        self._numbers = itertools.count()
        self._unanswered = dict.fromkeys(Priority, 0)
        self._started = self._warm = 0
        # Before the next restart. It grows for as long as workers die without ever warming up.
        self._pause = 0.0
        self._threads = ThreadPoolExecutor(size, "thinker")
        self._tasks = Tasks()

    @property
    def effort(self) -> float:
        """How hard the next move or hint may think: with more of them than workers, they share the time."""
        urgent = self._unanswered[Priority.MOVE] + self._unanswered[Priority.HINT]
        return max(LEAST_EFFORT, min(1.0, self._size / max(1, urgent)))

    @property
    def _is_broken(self) -> bool:
        return not self._warm and self._pause > BROKEN_PAUSE_SECONDS

    def wake(self) -> None:
        """Start a worker if one is wanted and no other is still warming up."""
        wanted = min(self._size, max(1, sum(self._unanswered.values())))
        if self._warm == self._started < wanted:
            self._started += 1
            self._tasks.start(self._keep_a_worker())

    async def run(self, priority: Priority, function: Callable[..., T], *arguments: object) -> T:
        """Call a picklable function in a worker. If the worker dies, another gets the job."""
        if priority is not Priority.MOVE and self._unanswered[priority] >= LONGEST_QUEUE:
            raise LimitError("busy", N_("Hops has too much to think about. Try again in a moment."))
        self._unanswered[priority] += 1
        try:
            for _ in range(0 if self._is_broken else ATTEMPTS):
                answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
                self._queue.put_nowait(_Job(priority, next(self._numbers), function, arguments, answer))
                self.wake()
                with suppress(_WorkerLostError):
                    return await answer
        finally:
            self._unanswered[priority] -= 1
        raise UnavailableError("search_failed", N_("Hops could not think this through. Try again."))

    async def stop(self) -> None:
        await self._tasks.stop()
        self._threads.shutdown(wait=False)

    async def _keep_a_worker(self) -> None:
        while True:
            self._pause = min(2 * self._pause or RESTART_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)
            try:
                with _Worker(self._threads) as worker:
                    await self._employ(worker)
            except (_WorkerLostError, OSError):
                logger.warning("A search worker stopped. Starting another.")
                while not self._warm and not self._queue.empty() and self._pause:
                    # Workers that die while warming up must not leave callers waiting for ever.
                    _settle(self._queue.get_nowait().answer, None, _WorkerLostError())
                if self._is_broken:
                    # Waiting would be in vain, so let those who wait for the search ask and be refused.
                    self.awake.set()
            await asyncio.sleep(self._pause)

    async def _employ(self, worker: "_Worker") -> None:
        _, error = await worker.call(self._warm_up, ())
        if error:
            logger.error("The search could not be loaded: %r", error)
        await worker.call(_give_way, ())
        self._warm += 1
        self._pause = 0
        self.awake.set()
        self.wake()
        try:
            while True:
                job = await self._queue.get()
                if not job.answer.done():
                    await self._do(job, worker)
        finally:
            self._warm -= 1
            if not self._warm:
                self.awake.clear()

    async def _do(self, job: _Job, worker: "_Worker") -> None:
        try:
            _settle(job.answer, *await worker.call(job.function, job.arguments))
        except _WorkerLostError as lost:
            _settle(job.answer, None, lost)
            raise
        except Exception as unpicklable:
            _settle(job.answer, None, unpicklable)


def _settle(answer: asyncio.Future[Any], value: object, error: Exception | None) -> None:
    if answer.done():
        return
    if error:
        answer.set_exception(error)
    else:
        answer.set_result(value)


class _Worker:
    """One process and its pipe. ProcessPoolExecutor has no priorities, and can't lose just one worker."""

    def __init__(self, threads: ThreadPoolExecutor) -> None:
        context = multiprocessing.get_context("spawn")
        self._threads = threads
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs,), name="scopa-thinker", daemon=True)
        with theirs:
            self._process.start()

    def __enter__(self) -> "_Worker":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()

    async def call(
        self, function: Callable[..., Any], arguments: tuple[object, ...]
    ) -> tuple[object, Exception | None]:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, self._exchange, (function, arguments))

    def _exchange(self, job: object) -> tuple[object, Exception | None]:
        with suppress(EOFError, OSError):
            self._pipe.send(job)
            if self._pipe.poll(LONGEST_JOB_SECONDS):
                return cast("tuple[object, Exception | None]", self._pipe.recv())
        raise _WorkerLostError


def die_with_parent() -> None:
    """In a child process, exit as soon as the parent does, even if that was killed outright."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            os._exit(1)

        threading.Thread(target=watch, name="parent-watch", daemon=True).start()


def _give_way() -> None:
    """To people's own moves. Warming up does not, because someone may be waiting for it."""
    if hasattr(os, "nice"):
        os.nice(NICENESS)


def _work(pipe: Connection) -> None:
    die_with_parent()
    # Ctrl+C reaches the whole process group, and the server stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            function, arguments = pipe.recv()
            try:
                pipe.send((function(*arguments), None))
            except Exception as error:
                pipe.send((None, error))
