"""Hard against Medium and Medium against Easy, in every game, as the tables of docs/strength.md."""

from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from scopa import Rules
from scopa.bots.arena.contest import Contest
from scopa.bots.arena.runner import Summary, cores, run, summarise

GAMES = {
    "Two players": Rules(),
    "Partners": Rules(players=4),
    "Three players": Rules(players=3),
    "Scopone": Rules(players=4, hand=9),
    "Scopone scientifico": Rules(players=4, hand=10),
    "Napola": Rules(napola=True),
    "Re bello": Rules(re_bello=True),
    "Asso piglia tutto": Rules(ace_sweeps=True),
    "Scopa a 15": Rules(fifteen=True),
    "Three players, all but 15": Rules(players=3, napola=True, re_bello=True, ace_sweeps=True),
    "Scopone, all but the ace": Rules(players=4, hand=10, napola=True, re_bello=True, fifteen=True),
}
FURTHER_GAMES = {
    "Escoba": Rules(escoba=True, target=21),
    "Escoba, three players": Rules(players=3, escoba=True, target=21),
    "Escoba, partners": Rules(players=4, escoba=True, target=21),
    "Cirulla": Rules(cirulla=True, target=51),
    "Cirulla, three players": Rules(players=3, cirulla=True, target=51),
    "Cirulla, partners": Rules(players=4, cirulla=True, target=51),
    "An ace's sweep scores": Rules(ace_sweeps=True, ace_scopa=True),
    "Scopa on the last play": Rules(last_scopa=True),
    "Fewest cards": Rules(fewest=True),
    "Most sevens": Rules(sevens=True),
    "All ten coins win": Rules(all_coins=True),
}


def duel(contest: Contest, deals: int, jobs: int) -> Summary:
    console = Console(stderr=True)
    rounds = run(contest, deals, jobs)
    title, quiet = " v ".join(contest.players), not console.is_terminal
    return summarise(track(rounds, title, deals, console=console, transient=True, disable=quiet))


def main(
    deals: Annotated[int, typer.Option(min=2, help="Shuffles for each duel of two sides.")] = 100,
    # Three sides share the points, so the margins are smaller and take more shuffles to show.
    deals_for_three: Annotated[int, typer.Option(min=2, help="The same with three players.")] = 600,
    further: Annotated[bool, typer.Option(help="Escoba, Cirulla and the five switches instead.")] = False,
    seed: int = 1,
    jobs: Annotated[int, typer.Option(min=1)] = cores(),
) -> None:
    """Margins are points a deal with 95% intervals, and times are CPU time."""
    print("| Game | Hard v Medium | Medium v Easy | Hard's mean move | Its slowest |\n|---|---|---|---|---|")
    for name, rules in (FURTHER_GAMES if further else GAMES).items():
        shuffles = deals_for_three if rules.sides == 3 else deals
        upper = duel(Contest(("hard", "medium"), rules, seed=seed), shuffles, jobs)
        lower = duel(Contest(("medium", "easy"), rules, seed=seed), shuffles, jobs)
        margins = " | ".join(
            f"{each.margin.mean:+.2f} ± {each.margin.interval:.2f}" for each in (upper, lower)
        )
        print(f"| {name} | {margins} | {upper.mean_ms[0]:.0f} ms | {upper.worst_ms[0]:.0f} ms |", flush=True)


if __name__ == "__main__":
    typer.run(main)
