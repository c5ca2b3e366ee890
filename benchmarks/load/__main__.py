"""Prints the figures of docs/hosting.md, as the rows of its table."""

import argparse
import os
import platform
import resource
from collections.abc import Callable, Iterator
from typing import TypeAlias

from benchmarks.load.games import RULES
from benchmarks.load.runs import Load, Outcome, run_baseline, run_scopa
from benchmarks.load.uploads import long_record
from scopa.answers.excerpts import MOST_DEALS
from tests.support.server_postgres import Postgres, programs

Rows: TypeAlias = Iterator[tuple[str, str]]

PACE = 3
# Anywhere in four deals, the usual length of a match to 11.
MID_MATCH = range(4 * RULES.plays)
LATE_DEAL = 30
SECONDS, LONG_SECONDS = 15, 600


def sqlite(seconds: float) -> Rows:
    load = Load(1000, PACE, seconds)
    bare, full = run_baseline(load), run_scopa(load, MID_MATCH)
    yield "SQLite, 1,000 tables: moves a second", f"{full.moves_a_second:.0f}"
    yield "… move to the other screen, median and p99", _delays(full.timings.shown)
    yield "… memory", _mib(full.memory)
    yield "… CPU for a move", _ms(full.cpu)
    yield "Baseline: CPU for a move", _ms(bare.cpu)
    yield "… move to the other screen, median and p99", _delays(bare.timings.shown)
    yield "CPU for a move, Scopa ÷ baseline", f"{full.cpu / bare.cpu:.2f}"


def tables(seconds: float) -> Rows:
    few, many = (run_scopa(Load(count, PACE * count / 1000, seconds), MID_MATCH) for count in (100, 1000))
    yield "CPU for a move, 1,000 tables ÷ 100", _ratio(many, few)


def deals(_: float) -> Rows:
    one_deal = Load(100, PACE / 10, RULES.plays * PACE / 10)
    first, late = (run_scopa(one_deal, [deal * RULES.plays]) for deal in (0, LATE_DEAL - 1))
    yield f"CPU for a move, deal {LATE_DEAL} ÷ deal 1", _ratio(late, first)


def hard(seconds: float) -> Rows:
    alone = run_scopa(Load(1, 0, seconds), [0], against="hard")
    yield "Hard at full effort: CPU for a move and its reply", _ms(alone.cpu)
    yield "… games that one core holds", f"{PACE / alone.cpu:.0f}"
    yield "… memory of a search worker", _mib(alone.helper_memory)
    games = min(1000, 2 * round(PACE / alone.cpu))
    crowd = run_scopa(Load(games, PACE, seconds), range(RULES.plays), against="hard")
    yield (
        "Twice as many games, one search worker: moves a second",
        f"{crowd.moves_a_second:.0f} of {games / PACE:.0f}",
    )
    yield "… a person's move, median and p99", _delays(crowd.timings.shown)
    yield "… Hops's reply, median and p99", _delays(crowd.timings.answered)


def postgres(seconds: float) -> Rows:
    if not programs():
        yield "PostgreSQL", "not installed"
        return
    with Postgres(durable=True) as database:
        for workers in (1, 2):
            run = run_scopa(Load(1000, PACE, seconds), MID_MATCH, postgres=database, workers=workers)
            yield (
                f"PostgreSQL, 1,000 tables, `--workers {workers}`: moves a second",
                f"{run.moves_a_second:.0f}",
            )
            yield "… move to the other screen, median and p99", _delays(run.timings.shown)
            yield "… CPU for a move, Scopa + PostgreSQL", f"{_ms(run.cpu)} + {_ms(run.database_cpu)}"


def uploads(seconds: float) -> Rows:
    alone = run_scopa(Load(100, PACE, seconds), MID_MATCH)
    yield "100 tables: move to the other screen, median and p99", _delays(alone.timings.shown)
    for count, fate in ((MOST_DEALS, "reviewed"), (MOST_DEALS + 1, "refused")):
        beside = run_scopa(Load(100, PACE, seconds, long_record(count)), MID_MATCH)
        yield f"… beside four uploads of {count} deals, {fate}", _delays(beside.timings.shown)


def long(seconds: float) -> Rows:
    run = run_scopa(Load(1000, PACE, seconds), MID_MATCH)
    yield f"SQLite, 1,000 tables for {seconds:.0f} s: moves", f"{len(run.timings.shown):,}"
    yield "… move to the other screen, median and p99", _delays(run.timings.shown)
    yield "… the worst move", _ms(max(run.timings.shown))
    yield "… memory at the end", _mib(run.memory)


PARTS: dict[str, Callable[[float], Rows]] = {
    part.__name__: part for part in (sqlite, tables, deals, hard, postgres, uploads, long)
}


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.005 else 0}f} ms"


def _mib(size: int) -> str:
    return f"{size / 2**20:.0f} MiB"


def _ratio(this: Outcome, that: Outcome) -> str:
    return f"{this.cpu / that.cpu:.2f} ({_ms(this.cpu)} ÷ {_ms(that.cpu)})"


def _delays(samples: list[float]) -> str:
    ordered = sorted(samples)
    return ", ".join(_ms(ordered[int(len(ordered) * share)]) for share in (0.5, 0.99))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part alone")
    parser.add_argument(
        "--seconds", type=float, help=f"how long each run is measured: {SECONDS}, or {LONG_SECONDS} for long"
    )
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    print(
        f"{os.cpu_count()} cores ({platform.machine()}), Python {platform.python_version()}, "
        f"load average {os.getloadavg()[0]:.1f} at the start.\n\n| Figure | Measured |\n|---|---|"
    )
    for name in options.only or PARTS:
        for figure, measured in PARTS[name](options.seconds or (LONG_SECONDS if name == "long" else SECONDS)):
            print(f"| {figure} | {measured} |", flush=True)


main()
