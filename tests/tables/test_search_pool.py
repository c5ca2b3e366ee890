"""Workers are real processes, so their jobs are functions that they can import."""

import asyncio
import os
import signal
import time
from functools import partial

import psutil
import pytest

from scopa import Card, NotationError
from scopa.tables.live import search_pool
from scopa.tables.live.search_pool import Priority, SearchPool
from scopa.tables.model.errors import LimitError, UnavailableError
from tests.support.server_tables import until

pytestmark = [pytest.mark.anyio, pytest.mark.slow]


@pytest.fixture
async def search():
    pool = SearchPool(1, warm_up=os.getpid)
    yield pool
    await pool.stop()


async def test_moves_come_before_hints_and_hints_before_reviews(search):
    asked = [Priority.REVIEW, Priority.HINT, Priority.REVIEW, Priority.MOVE]
    moments = await asyncio.gather(*(search.run(priority, time.monotonic_ns) for priority in asked))
    assert sorted(range(4), key=moments.__getitem__) == [3, 1, 0, 2]


async def test_a_refusal_comes_back_whole(search):
    with pytest.raises(NotationError, match="'77' is not a card"):
        await search.run(Priority.HINT, Card.parse, "77")
    assert await search.run(Priority.HINT, Card.parse, "7d") == Card.parse("7d")


async def test_a_job_outlives_its_worker(search):
    first = await search.run(Priority.MOVE, os.getpid)
    os.kill(first, signal.SIGSTOP)
    job = asyncio.create_task(search.run(Priority.MOVE, os.getpid))
    await asyncio.sleep(0.05)
    os.kill(first, signal.SIGKILL)
    assert await job not in (first, os.getpid())


async def test_a_job_that_kills_every_worker_fails_alone(search):
    with pytest.raises(UnavailableError):
        await search.run(Priority.REVIEW, os._exit, 1)
    assert await search.run(Priority.MOVE, abs, -1) == 1


async def test_workers_that_die_while_warming_up_keep_nobody_waiting():
    pool = SearchPool(1, warm_up=partial(os._exit, 1))
    with pytest.raises(UnavailableError):
        await pool.run(Priority.HINT, abs, -1)
    await until(pool.awake.is_set)
    with pytest.raises(UnavailableError):
        await pool.run(Priority.MOVE, abs, -1)
    await pool.stop()


async def test_the_limit_on_a_job_spares_a_long_warm_up_and_ends_a_stuck_job(monkeypatch, caplog):
    monkeypatch.setattr(search_pool, "LONGEST_JOB_SECONDS", 0.5)
    pool = SearchPool(1, warm_up=partial(time.sleep, 1))
    try:
        pool.wake()
        await until(pool.awake.is_set)
        assert caplog.messages == []
        monkeypatch.setattr(search_pool, "ATTEMPTS", 1)
        with pytest.raises(UnavailableError):
            await pool.run(Priority.HINT, time.sleep, 600)
    finally:
        await pool.stop()


async def test_under_overload_effort_falls_and_only_moves_still_queue(search, monkeypatch):
    monkeypatch.setattr(search_pool, "LONGEST_QUEUE", 4)
    assert search.effort == 1
    asked = [Priority.MOVE] * 10 + [Priority.REVIEW] * 4
    jobs = [asyncio.create_task(search.run(priority, os.getpid)) for priority in asked]
    await asyncio.sleep(0)
    assert search.effort == pytest.approx(0.1)
    with pytest.raises(LimitError):
        await search.run(Priority.REVIEW, os.getpid)
    assert len(set(await asyncio.gather(*jobs))) == 1
    assert search.effort == 1


async def test_stopping_ends_the_workers(search):
    worker = psutil.Process(await search.run(Priority.MOVE, os.getpid))
    await search.stop()
    await until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
