"""A bounded pool of worker processes for search, so that the event loop never waits for it."""

import asyncio
import itertools
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import closing, suppress
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

from scopa.rules.errors import N_
from scopa.tables.live.tasks import Tasks
from scopa.tables.live.worker import Worker, lower_priority
from scopa.tables.model.errors import LimitError, UnavailableError

logger = logging.getLogger(__name__)
T = TypeVar("T")

LONGEST_QUEUE = 1000
# Warming up has no such limit: a compilation that is cut short would only start again.
LONGEST_JOB_SECONDS = 120
LEAST_EFFORT = 0.02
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

    def fail(self, error: Exception) -> None:
        if not self.answer.done():
            self.answer.set_exception(error)


def load_search() -> None:
    from scopa.bots import hard

    hard.warm_up()


class SearchPool:
    """Workers start one by one, as they are needed. A job is never interrupted, so keep each short."""

    def __init__(self, size: int, warm_up: Callable[[], object] = load_search) -> None:
        self.awake = asyncio.Event()
        self._size, self._warm_up = size, warm_up
        self._queue: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()
        self._numbers = itertools.count()
        self._unanswered = dict.fromkeys(Priority, 0)
        self._started = self._warm = 0
        # Before the next restart. It grows for as long as workers die without ever warming up.
        self._pause = 0.0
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
                with suppress(BrokenExecutor):
                    return await answer
        finally:
            self._unanswered[priority] -= 1
        raise UnavailableError("search_failed", N_("Hops could not think this through. Try again."))

    async def stop(self) -> None:
        await self._tasks.stop()

    async def _keep_a_worker(self) -> None:
        while True:
            self._pause = min(2 * self._pause or RESTART_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)
            try:
                with closing(Worker()) as worker:
                    await self._feed(worker)
            except (BrokenExecutor, OSError):
                logger.warning("A search worker stopped. Starting another.")
                while not self._warm and not self._queue.empty() and self._pause:
                    # Workers that die while warming up must not leave callers waiting for ever.
                    self._queue.get_nowait().fail(BrokenExecutor())
                if self._is_broken:
                    # Waiting would be in vain, so let those who wait for the search ask and be refused.
                    self.awake.set()
            await asyncio.sleep(self._pause)

    async def _feed(self, worker: Worker) -> None:
        try:
            await worker.call(self._warm_up)
        except BrokenExecutor:
            raise
        except Exception as error:
            logger.error("The search could not be loaded: %r", error)
        # Jobs give way to people's own moves. Warming up does not, because someone may be waiting for it.
        await worker.call(lower_priority)
        self._warm += 1
        self._pause = 0
        self.awake.set()
        self.wake()
        try:
            while True:
                job = await self._queue.get()
                if not job.answer.done():
                    await _do(job, worker)
        finally:
            self._warm -= 1
            if not self._warm:
                self.awake.clear()


async def _do(job: _Job, worker: Worker) -> None:
    try:
        async with asyncio.timeout(LONGEST_JOB_SECONDS):
            result = await worker.call(job.function, *job.arguments)
    except TimeoutError:
        job.fail(BrokenExecutor())
        raise BrokenExecutor from None
    except Exception as error:
        job.fail(error)
        if isinstance(error, BrokenExecutor):
            raise
    else:
        if not job.answer.done():
            job.answer.set_result(result)
