"""How far a review's mistakes depend on the search's seed, over whole matches of Easy against Medium."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from benchmarks import strength
from scopa import Move, Rules, View, hops, play_match
from scopa.bots import hard
from scopa.bots.levels import Level
from scopa.coach.grading import Verdict, grade
from scopa.coach.review import decisions

NAMES = ("Two players", "Three players", "Partners", "Scopone scientifico", "Scopa a 15")
GAMES = {name: strength.GAMES[name] for name in NAMES}
GAMES["The other house rules"] = Rules(napola=True, re_bello=True, ace_sweeps=True)
GAMES |= {"Escoba": Rules(escoba=True, target=21), "Cirulla": Rules(cirulla=True, target=51)}
LEVELS: tuple[Level, ...] = ("easy", "medium")


def deals(rules: Rules) -> Iterator[list[tuple[Level, View, Move]]]:
    """Each deal's plays, with the level that made them. The levels change seats after every match."""
    for seed in count():
        levels = [LEVELS[(seat + seed) % 2] for seat in range(rules.players)]
        match = play_match([hops(level, seed) for level in levels], rules, Random(seed))
        for index in range(len(match.deals)):
            yield [(levels[view.seat], view, move) for view, move in decisions(match, index)]


def measure(rules: Rules, positions: int) -> list[str]:
    mistakes: Counter[Level] = Counter()
    changed: Counter[Level] = Counter()
    choices, seconds = 0, []
    for plays in deals(rules):
        started = time.process_time()
        grades = [grade(view, move) for _, view, move in plays]
        seconds.append(time.process_time() - started)
        for (level, view, move), graded in zip(plays, grades, strict=True):
            choices += graded.verdict is not Verdict.FORCED
            if graded.verdict is Verdict.MISTAKE:
                mistakes[level] += 1
                changed[level] += grade(view, move, seed=1).verdict is not Verdict.MISTAKE
        if choices >= positions:
            break
    return [
        str(choices),
        f"{changed.total()} of {mistakes.total()} ({changed.total() / mistakes.total():.1%})",
        *(f"{changed[level]} of {mistakes[level]}" for level in LEVELS),
        f"{sum(seconds) / len(seconds):.1f} s",
        f"{max(seconds):.1f} s",
    ]


def main(
    positions: Annotated[int, typer.Option(min=100, help="Positions with a choice, for each game.")] = 2000,
    game: Annotated[list[str] | None, typer.Option(help=f"Only this, of: {', '.join(GAMES)}.")] = None,
) -> None:
    """Every mistake is graded again with another seed for both searches. Times are CPU time."""
    hard.warm_up()
    table = Table("Game", "Positions", "Changed", "Easy's", "Medium's", "Mean deal", "Slowest deal")
    for name in game or GAMES:
        table.add_row(name, *measure(GAMES[name], positions))
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
