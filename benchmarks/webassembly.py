"""Hard's move in Pyodide with the kernel as WebAssembly, against the same move natively."""

from collections.abc import Callable
from functools import partial
from random import Random

import psutil
import typer
from rich.console import Console
from rich.table import Table

from benchmarks.strength import GAMES
from scopa import Match, Rules
from scopa.bots import hard
from scopa.rules.view import View
from tests.support.pyodide import start_pyodide

MEASURED = ("Two players", "Partners", "Three players", "Scopone scientifico", "Scopa a 15")


def choices(rules: Rules, seed: int) -> list[View]:
    """The turns of one deal that have more than one move."""
    match, views = Match(rules).deal(rng=Random(seed)), []
    while match.turn is not None:
        views.append(match.view(match.turn))
        match = match.play(hard.evaluate(views[-1], effort=0)[0].move)
    return [view for view in views if len(view.legal) > 1]


def cpu_time(process: psutil.Process, evaluate: Callable[[View], object], views: list[View]) -> float:
    started = sum(process.cpu_times()[:2])
    for view in views:
        evaluate(view)
    return sum(process.cpu_times()[:2]) - started


def main(deals: int = typer.Option(3, min=1, help="How many deals of each game.")) -> None:
    table = Table("Game", "Native", "In Pyodide", "Ratio")
    with start_pyodide() as pyodide:
        there, node = partial(pyodide.call, hard.evaluate), psutil.Process(pyodide.node.pid)
        for name in MEASURED:
            played = [choices(GAMES[name], seed) for seed in range(deals)]
            there(played[0][0])
            native = device = 0.0
            for views in played:
                native += cpu_time(psutil.Process(), hard.evaluate, views)
                device += cpu_time(node, there, views)
            means = [f"{1000 * total / sum(map(len, played)):.0f} ms" for total in (native, device)]
            table.add_row(name, *means, f"{device / native:.1f}×")
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
