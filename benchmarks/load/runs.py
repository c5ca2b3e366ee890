"""One timed run against one server."""

import asyncio
import gc
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from random import Random

import psutil
import uvloop

from benchmarks.load.games import Game, new_game, store_games
from benchmarks.load.players import Person, Timings, seated, take_turn
from benchmarks.load.uploads import UPLOADERS, keep_uploading
from scopa.bots.levels import Level
from tests.support.server import Server, wait_for
from tests.support.server_postgres import Postgres, free_port

SETTING_UP_SECONDS = 180


@dataclass(frozen=True)
class Load:
    """Each table moves once in `pace` seconds, for `seconds` after one turn that is not measured.

    With `upload`, a few other people send that record for review all the while.
    """

    tables: int
    pace: float
    seconds: float
    upload: bytes = b""


@dataclass(frozen=True)
class Outcome:
    """CPU is in seconds for each person's move, and memory in bytes. Helpers are the child processes."""

    timings: Timings
    moves_a_second: float
    cpu: float
    database_cpu: float
    memory: int
    helper_memory: int


def run_baseline(load: Load) -> Outcome:
    port = free_port()
    with _running([sys.executable, "-m", "benchmarks.load.baseline", str(port)]) as process:
        wait_for(lambda: any(link.status == psutil.CONN_LISTEN for link in process.net_connections()))
        return uvloop.run(_measure(port, [new_game(2) for _ in range(load.tables)], load, process, None))


def run_scopa(
    load: Load,
    plays: Sequence[int],
    *,
    against: Level | None = None,
    postgres: Postgres | None = None,
    workers: int = 1,
) -> Outcome:
    """The tables start after so many `plays`, taken in rotation."""
    # Not in /tmp, which may be in memory and so make commits free.
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        server = Server(folder, f"--workers={workers}", env={"SCOPA_THINKERS": "1"})
        if postgres:
            server.env["SCOPA_DATABASE"] = postgres.new_database()
        starts = [plays[table % len(plays)] for table in range(load.tables)]
        games = store_games(server.env["SCOPA_DATABASE"], starts, against)
        with server:
            database = psutil.Process(postgres.pid) if postgres else None
            return uvloop.run(
                _measure(server.port, games, load, psutil.Process(server.process.pid), database)
            )


async def _measure(
    port: int, games: list[Game], load: Load, server: psutil.Process, database: psutil.Process | None
) -> Outcome:
    async with asyncio.timeout(SETTING_UP_SECONDS + load.seconds), seated(port, games) as tables:
        await _play(tables, load.pace, _turns(2))
        # The client's own collections would be counted as the server's delay.
        gc.collect()
        gc.disable()
        try:
            cpu, database_cpu, started = _cpu(server), _cpu(database), time.monotonic()
            async with asyncio.TaskGroup() as beside:
                count = UPLOADERS if load.upload else 0
                uploads = [beside.create_task(keep_uploading(port, load.upload)) for _ in range(count)]
                timings = await _play(tables, load.pace, lambda _: time.monotonic() < started + load.seconds)
                for upload in uploads:
                    upload.cancel()
            elapsed, moves = time.monotonic() - started, len(timings.shown)
            cpu, database_cpu = _cpu(server) - cpu, _cpu(database) - database_cpu
        finally:
            gc.enable()
        helpers = [child.memory_info().rss for child in server.children(recursive=True)]
        return Outcome(
            timings,
            moves / min(elapsed, load.seconds),
            cpu / moves,
            database_cpu / moves,
            server.memory_info().rss,
            max(helpers, default=0),
        )


def _turns(count: int) -> Callable[[int], bool]:
    return lambda turn: turn < count


async def _play(tables: list[list[Person]], pace: float, goes_on: Callable[[int], bool]) -> Timings:
    """Every table keeps its own schedule, whatever the others do, so a slow server gets no respite."""
    timings, rng = Timings(), Random(0)

    async def keep_playing(people: list[Person], due: float) -> None:
        for turn in range(sys.maxsize):
            await asyncio.sleep(due + turn * pace - time.monotonic())
            if not goes_on(turn):
                return
            if people[0].view["phase"] == "finished":
                if pace:
                    raise RuntimeError(
                        "A match ran out, which would lighten the load. Measure for less time."
                    )
                return
            await take_turn(people, timings)

    await asyncio.gather(*(keep_playing(people, time.monotonic() + rng.random() * pace) for people in tables))
    return timings


def _cpu(root: psutil.Process | None) -> float:
    """User and system time of a process and all its descendants."""
    total = 0.0
    for process in [root, *root.children(recursive=True)] if root else []:
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


@contextmanager
def _running(command: list[str]) -> Iterator[psutil.Process]:
    with subprocess.Popen(command) as process:
        try:
            yield psutil.Process(process.pid)
        finally:
            process.kill()
