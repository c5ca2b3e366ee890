"""How long hints and reviews take, and what leads a hint, over seeded deals played by Medium."""

import time
from collections import Counter
from random import Random
from statistics import median

import typer
from rich.console import Console
from rich.table import Table

from benchmarks import strength
from scopa import Match, Rules
from scopa.bots import hard
from scopa.bots.levels import hops
from scopa.coach.hints import advise
from scopa.coach.judgement import evaluate
from scopa.coach.reasons import AboutEqual, LooksAhead
from scopa.coach.review import decisions

NAMES = ("Two players", "Three players", "Partners", "Scopone scientifico", "Scopa a 15")
GAMES = {name: strength.GAMES[name] for name in NAMES}
GAMES["The other house rules"] = Rules(napola=True, re_bello=True, ace_sweeps=True)


def played_deal(rules: Rules, seed: int) -> Match:
    match, medium = Match(rules).deal(rng=Random(seed)), hops("medium", seed)
    while match.turn is not None:
        match = match.play(medium(match.view(match.turn)))
    return match


def measure(rules: Rules, deals: int) -> list[str]:
    searching, explaining, bare = [], [], 0
    leads: Counter[type] = Counter()
    for seed in range(deals):
        for view, _ in decisions(played_deal(rules, seed), 0):
            started = time.process_time()
            evaluations = evaluate(view)
            searched = time.process_time()
            hint = advise(view, evaluations)
            searching.append(searched - started)
            explaining.append(time.process_time() - searched)
            if len(evaluations) > 1:
                leads[type(hint.reasons[0])] += 1
                bare += all(isinstance(reason, AboutEqual) for reason in hint.reasons)
    hints = [sum(parts) for parts in zip(searching, explaining, strict=True)]
    return [
        f"{median(hints) * 1000:.0f} ms",
        f"{max(hints) * 1000:.0f} ms",
        f"{sum(explaining) / sum(hints):.0%}",
        f"{sum(hints) / deals:.1f} s",
        *(f"{count / leads.total():.0%}" for count in (leads[AboutEqual], bare, leads[LooksAhead])),
    ]


def main(deals: int = 10) -> None:
    """Time is this process's CPU time. The shares are of the positions that offer a choice."""
    hard.warm_up()
    times = "Median hint", "Slowest", "Explaining", "Whole deal"
    table = Table("Game", *times, "All equal", "Nothing more", "No simple rule")
    for name, rules in GAMES.items():
        table.add_row(name, *measure(rules, deals))
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
