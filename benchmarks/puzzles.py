"""The figures of docs/puzzles.md, counted from the puzzles that ship."""

from collections import Counter
from random import Random
from statistics import fmean, median

import typer
from rich.progress import track

from scopa.bots import hard
from scopa.coach.hints import greediest
from scopa.coach.puzzles.attempts import try_puzzle
from scopa.coach.puzzles.collection import puzzles
from tools.puzzles.proof import CLEAR, RACE_EFFORT, Survey, lead
from tools.puzzles.themes import defies_greed

app = typer.Typer(help=__doc__)


@app.command()
def count() -> None:
    """What kinds of puzzle there are, and how many wrong moves are shown a reply."""
    views = {puzzle: puzzle.view for puzzle in puzzles()}
    print("Puzzles:", len(views))
    print("In a last hand:", sum(not view.board.stock for view in views.values()))
    print("The greediest move is wrong:", sum(greediest(view) != each.best for each, view in views.items()))
    print("And another takes more cards:", sum(defies_greed(view, each.best) for each, view in views.items()))
    print("By idea:", Counter(puzzle.idea for puzzle in views).most_common())
    print("By difficulty:", sorted(Counter(puzzle.difficulty for puzzle in views).items()))
    tries = [(each, move) for each in views for move in each.costs if move != each.best]
    replied = fmean(bool(try_puzzle(views[each], each.costs, move).reply) for each, move in tries)
    print(f"Wrong moves: {len(tries)}, of which {replied:.0%} are shown a reply")


@app.command()
def recheck(seed: int = 100, sample: int = 30, effort: int = 20) -> None:
    """The best move's lead on a new seed: in a race for all with hidden cards, and in a survey for some."""
    hidden = [puzzle for puzzle in puzzles() if puzzle.view.board.stock]
    raced = [
        lead({each.move: -each.points for each in hard.evaluate(puzzle.view, seed, RACE_EFFORT)}, puzzle.best)
        for puzzle in track(hidden, "Racing")
    ]
    some = Random(seed).sample(hidden, sample)
    surveyed = [lead(Survey(each.view, seed).costs(effort), each.best) for each in track(some, "Surveying")]
    for name, leads in (("Race", raced), ("Survey", surveyed)):
        clear = sum(each >= CLEAR for each in leads)
        print(f"{name}: {clear} of {len(leads)} clear; least {min(leads):.2f}, median {median(leads):.2f}")


if __name__ == "__main__":
    app()
