"""Running a contest on several cores, and summing it up."""

import math
import multiprocessing
import os
import signal
import statistics
import sys
import threading
from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing, redirect_stdout, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import cast

from scopa.bots.arena.contest import Contest, Round, play_rounds
from scopa.bots.arena.players import Timing
from scopa.bots.arena.program import kill_programs_and_exit
from scopa.rules.errors import ScopaError

# With fewer shuffles than this, the normal curve would make an interval too narrow.
FEWEST_FOR_INTERVAL = 30


@dataclass(frozen=True, slots=True)
class Estimate:
    """A mean over shuffles, and half the width of its 95% interval, if there were enough to give one."""

    mean: float
    interval: float | None


@dataclass(frozen=True, slots=True)
class Summary:
    """The margins, `won` and `tied` are the first player's. `won_by_side` starts with the side that leads.

    Both margins estimate the same thing, but `margin` has the luck of the cards taken out.
    """

    shuffles: int
    margin: Estimate
    raw_margin: Estimate
    won: Estimate
    tied: float
    won_by_side: list[float]
    mean_ms: list[float]
    worst_ms: list[float]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(contest: Contest, shuffles: int, jobs: int) -> Generator[Round, None, None]:
    """The rounds as they finish. Closing the iterator stops every process that it started."""
    context, workers = multiprocessing.get_context("spawn"), {}
    # The workers stop when `leash` closes, as it also does if this process is killed.
    collar, leash = context.Pipe(duplex=False)
    try:
        for job in range(min(jobs, shuffles)):
            reader, writer = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(contest, range(job, shuffles, jobs), writer, collar))
            worker.start()
            workers[reader] = worker
            writer.close()
        while workers:
            for reader in cast(list[Connection], wait(list(workers))):
                try:
                    news = reader.recv()
                except EOFError:
                    worker = workers.pop(reader)
                    worker.join()
                    if worker.exitcode:
                        sentence = "One of the arena's own processes ended with status {status}."
                        raise ScopaError("arena_failed", sentence, status=worker.exitcode) from None
                    continue
                if isinstance(news, ScopaError):
                    raise news
                yield news
    finally:
        leash.close()
        collar.close()
        for worker in workers.values():
            worker.join()


def _work(contest: Contest, numbers: range, parent: Connection, collar: Connection) -> None:
    _stop_when_told(collar)
    # What a function prints, or a program that it starts, must not get into the report.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with (
        redirect_stdout(sys.stderr),
        suppress(BrokenPipeError),
        closing(play_rounds(contest, numbers)) as rounds,
    ):
        try:
            for played in rounds:
                parent.send(played)
        except ScopaError as error:
            parent.send(error)


def _stop_when_told(collar: Connection) -> None:
    """By a thread, since a signal's handler may not run while a bot hangs or the search compiles."""

    def watch() -> None:
        wait([collar])
        kill_programs_and_exit()

    threading.Thread(target=watch, daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: kill_programs_and_exit())
    # What the terminal sends reaches the parent too. Unlike SIG_IGN, a handler is not passed on to programs.
    for name in {"SIGINT", "SIGHUP"} & set(signal.Signals.__members__):
        signal.signal(signal.Signals[name], lambda *_: None)


def summarise(rounds: Iterable[Round]) -> Summary:
    margins, lucks, wins, winners = [], [], [], Counter[int | None]()
    timings, sides = (Timing(), Timing()), 0
    for played in rounds:
        sides = len(played.scores)
        margins.append(statistics.fmean(_margin(scores, side) for side, scores in enumerate(played.scores)))
        lucks.append(sum(played.luck) / sides)
        wins.append(statistics.fmean(winner == side for side, winner in enumerate(played.winners)))
        winners.update(played.winners)
        for timing, more in zip(timings, played.timings, strict=True):
            timing.add(more)
    return Summary(
        shuffles=len(margins),
        margin=_estimate([margin - luck for margin, luck in zip(margins, lucks, strict=True)]),
        raw_margin=_estimate(margins),
        won=_estimate(wins),
        tied=winners[None] / winners.total(),
        won_by_side=[winners[side] / winners.total() for side in range(sides)],
        mean_ms=[1000 * timing.total / timing.moves for timing in timings],
        worst_ms=[1000 * timing.worst for timing in timings],
    )


def _margin(scores: Sequence[int], side: int) -> float:
    return scores[side] - (sum(scores) - scores[side]) / (len(scores) - 1)


def _estimate(results: Sequence[float]) -> Estimate:
    enough = len(results) >= FEWEST_FOR_INTERVAL
    interval = 1.96 * statistics.stdev(results) / math.sqrt(len(results)) if enough else None
    return Estimate(statistics.fmean(results), interval)
