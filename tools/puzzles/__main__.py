"""The command. With no options it writes the package's own puzzles again."""

from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from scopa.coach.puzzles.collection import FILE, write_puzzles
from tools.puzzles.mining import mine

SEED, COUNT, DEALS = 1, 1100, 5000


def main(
    seed: Annotated[int, typer.Option(help="The same seed gives the same puzzles.")] = SEED,
    count: Annotated[int, typer.Option(min=2, help="How many puzzles to find.")] = COUNT,
    deals: Annotated[int, typer.Option(min=1, help="How many deals to look through.")] = DEALS,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes; by default one a core.")] = None,
    file: Annotated[Path, typer.Option(dir_okay=False, help="By default the package's own.")] = FILE,
) -> None:
    """Mine puzzles from self-play."""
    if not file.parent.is_dir():
        raise typer.BadParameter(f"There is no folder {file.parent}.", param_hint="--file")
    with Progress(refresh_per_second=1) as progress:
        mined = mine(seed, count, deals, jobs, progress)
    if len(mined) < count:
        raise typer.BadParameter(f"Too few deals to give {count} puzzles.", param_hint="--deals")
    write_puzzles(mined, file)


if __name__ == "__main__":
    typer.run(main)
