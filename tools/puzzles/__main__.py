"""The command: look through self-play for prospects, then prove a spread of them until there are enough."""

from collections import Counter
from collections.abc import Iterable, Iterator
from multiprocessing import Pool
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from scopa.bots import hard
from scopa.coach.puzzles.collection import FILE, Puzzle, write_puzzles
from tools.puzzles.proof import prove
from tools.puzzles.prospects import Prospect, prospects
from tools.puzzles.themes import theme

SEED, COUNT, DEALS = 1, 1200, 6000
# The share of the puzzles in which greed is wrong.
DEFIANT = 0.65


def in_turns(found: Iterable[Prospect]) -> Iterator[Prospect]:
    """The ideas take turns, and within an idea the difficulties do. Of two that are alike, the first."""
    by_level, by_idea, marks = Counter[tuple[str, int]](), Counter[str](), set[object]()

    def turn(taken: Counter, key: object) -> int:
        taken[key] += 1
        return taken[key]

    ordered = sorted(found, key=lambda each: (each.choices < 3, each.puzzle.id))
    ordered.sort(key=lambda each: turn(by_level, (each.puzzle.idea, each.puzzle.difficulty)))
    ordered.sort(key=lambda each: turn(by_idea, (each.puzzle.idea, each.defies_greed)))
    for each in ordered:
        if marks.isdisjoint(each.marks):
            marks.update(each.marks)
            yield each


def finish(rough: Puzzle) -> Puzzle | None:
    """With its true costs, if it is proved and they leave it the same theme."""
    view = rough.view
    if not (costs := prove(view, rough.best, about_reading=rough.idea == "read_the_play")):
        return None
    puzzle = Puzzle.of(view, costs, rough.idea, rough.difficulty)
    return puzzle if theme(view, puzzle.costs) == rough.idea else None


def mine(seed: int, count: int, deals: int, jobs: int | None, progress: Progress) -> list[Puzzle]:
    """Results are taken in the order of their jobs, so the number of processes changes nothing."""
    hard.warm_up()
    with Pool(jobs) as pool:
        played = pool.imap(prospects, (f"{seed} {deal}" for deal in range(deals)))
        found = [each for deal in progress.track(played, deals, description="Playing") for each in deal]
    queue, mined, task = list(in_turns(found)), list[Puzzle](), progress.add_task("Proving", total=count)
    for defies_greed, wanted in ((True, round(DEFIANT * count)), (False, count)):
        with Pool(jobs) as pool:
            rough = (each.puzzle for each in queue if each.defies_greed == defies_greed)
            for puzzle in filter(None, pool.imap(finish, rough)):
                mined.append(puzzle)
                progress.advance(task)
                if len(mined) >= wanted:
                    break
    return mined


def main(
    seed: int = SEED,
    count: Annotated[int, typer.Option(min=2, help="How many puzzles to find.")] = COUNT,
    deals: Annotated[int, typer.Option(min=1, help="How many deals to look through.")] = DEALS,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes; by default one a core.")] = None,
    file: Annotated[Path, typer.Option(dir_okay=False, help="By default the package's own.")] = FILE,
) -> None:
    """Mine puzzles from self-play."""
    with Progress(refresh_per_second=1) as progress:
        mined = mine(seed, count, deals, jobs, progress)
    write_puzzles(mined, file)


if __name__ == "__main__":
    typer.run(main)
