"""Train Hard's value networks by self-play: `python -m tools.train [NAME…]`.

The seed and the number of deals are fixed, so on the same kind of processor a run repeats its weights.
"""

import itertools
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple

import numpy as np
import typer
from rich.progress import Progress

from scopa import Rules, RulesError
from scopa.bots.kernel.inputs import BASIC_FEATURES, FEATURES, FURTHER_FEATURES, READING_FEATURES
from scopa.bots.kernel.memory import new_frames, new_memory
from scopa.bots.kernel.network import Network, blank_network, network_rows
from scopa.bots.kernel.position import Positions, blank_position
from scopa.bots.search.job import DECK_SIZE
from scopa.bots.search.networks import FOLDER, is_read, network_name, read_weights
from scopa.rules.switches import SWITCHES
from tools.train_gaps import learn_from_gaps
from tools.train_selfplay import STEP, adam_step, learn_from_deals


class Course(NamedTuple):
    deals: int
    rate: float
    # The deals of one step: plain self-play, and those in which close moves are compared.
    plain: int = 96
    compared: int = 0
    seed: int = 1


class Recipe(NamedTuple):
    self_play: Course
    blocks: int
    features: int = BASIC_FEATURES
    # How many times rarer Scopone is than a game with hands of three. Its deals take longer.
    scopone_rarity: int = 1
    # Only for two sides with hands of three.
    refining: Course | None = None


REFINING = Course(7_200_000, rate=0.0003, plain=48, compared=24, seed=2)
RECIPES = {
    "duel": Recipe(Course(10_000_000, rate=0.0007), blocks=2),
    "partners": Recipe(Course(10_000_000, rate=0.0007), blocks=2, features=FEATURES, refining=REFINING),
    "three": Recipe(Course(2_000_000, rate=0.001), blocks=2, features=READING_FEATURES),
    "scopone": Recipe(Course(10_000_000, rate=0.0008), blocks=2, features=FEATURES),
    "house": Recipe(Course(1_500_000, rate=0.001), blocks=1),
    "fifteen": Recipe(Course(1_000_000, rate=0.001), blocks=1),
    "family": Recipe(Course(2_000_000, rate=0.001), blocks=1, features=FURTHER_FEATURES, scopone_rarity=3),
    "escoba": Recipe(Course(2_000_000, rate=0.001), blocks=1, features=FURTHER_FEATURES, scopone_rarity=3),
    "cirulla": Recipe(Course(3_000_000, rate=0.001), blocks=1, features=FURTHER_FEATURES),
}
NAMES = ", ".join(RECIPES)
WARMING_STEPS, FIRST_WEIGHTS, DECAY = 300, 0.06, 0.1


@cache
def games_of(name: str) -> Positions:
    """Every game that this network judges. Each house rule is rarer than its absence, as at real tables."""
    games, shares = [], []
    for values in itertools.product((2, 3, 4), (3, 9, 10), *[(False, True)] * len(SWITCHES)):
        with suppress(RulesError):
            rules = Rules.from_dict(dict(zip(("players", "hand", *SWITCHES), values, strict=True)))
            if network_name(rules) == name:
                games.append(blank_position(rules, dealer=0))
                games[-1]["unread"] = 0 if is_read(rules) else (1 << rules.players) - 1
                seating = RECIPES[name].scopone_rarity if rules.hand == 3 else 1
                shares.append(seating * 2 ** values.count(False))
    return np.concatenate(games, dtype=games[0].dtype).repeat(shares // np.gcd.reduce(shares))


def train(name: str, course: Course, progress: Progress) -> Network:
    network = blank_network(network_rows(RECIPES[name].blocks, RECIPES[name].features))
    network[:] = np.random.default_rng(course.seed).normal(0, FIRST_WEIGHTS, network.shape)
    mean_squares = _learn(name, network, course, progress)
    # A row that no deal reached is noise, which would only make the file larger.
    network[~mean_squares.any(axis=1)] = 0
    return network


def refine(name: str, network: Network, course: Course, progress: Progress) -> None:
    """Go on from the weights as a file would round them."""
    with TemporaryDirectory() as folder:
        save_network(network, Path(folder, f"{name}.gz"))
        network[:] = np.reshape(read_weights(name, Path(folder)), network.shape)
    _learn(name, network, course, progress)


def _learn(name: str, network: Network, course: Course, progress: Progress) -> Network:
    """Change the network in place. Gives Adam's mean squares, which are 0 for a weight never touched."""
    gradient, momentum, power = (blank_network(len(network)) for _ in range(3))
    flat = [array.ravel() for array in (network, gradient, momentum, power)]
    workspace = new_memory(course.seed), new_frames(), np.zeros(DECK_SIZE, STEP), games_of(name)
    updates, recent = max(1, course.deals // (course.plain + course.compared)), 0.0
    task = progress.add_task(name, total=updates, error=0.0)
    for update in range(updates):
        error = learn_from_deals(network, gradient, *workspace, course.plain)
        if course.compared:
            learn_from_gaps(network, gradient, *workspace, course.compared)
        rate = course.rate * min((update + 1) / WARMING_STEPS, 1 - update / updates)
        adam_step(flat[0], flat[1], flat[2], flat[3], rate, DECAY)
        recent += (error - recent) / min(update + 1, 500)
        progress.update(task, advance=1, error=recent)
    return power


def save_network(network: Network, path: Path) -> None:
    # Finer steps than this change no move, and only make the file larger.
    scales = np.maximum(np.abs(network).max(axis=1, keepdims=True) / 63, np.float32(1 / 400))
    steps = np.rint(network / scales).astype(np.int8)
    # Weights seldom repeat, and this strategy wastes less on short matches. `wbits` asks for gzip's format.
    packer = zlib.compressobj(9, wbits=31, strategy=zlib.Z_FILTERED)
    path.write_bytes(packer.compress(scales.astype("<f4").tobytes() + steps.tobytes()) + packer.flush())


def _lasting(course: Course, deals: int | None) -> Course:
    return course._replace(deals=deals or course.deals)


def main(
    names: Annotated[list[str] | None, typer.Argument(help=f"Of {NAMES}; by default all.")] = None,
    deals: Annotated[int | None, typer.Option(min=1, help="A trial, with so many deals a course.")] = None,
    folder: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, writable=True, help="Write here, not in the package."),
    ] = None,
) -> None:
    """Train Hard's value networks, and write them where the package finds them."""
    if deals and not folder:
        raise typer.BadParameter("A trial needs --folder, or it would replace the package's weights.")
    for name in names or []:
        if name not in RECIPES:
            raise typer.BadParameter(f"There is no network {name!r}. They are: {NAMES}.")
    error = "squared error {task.fields[error]:.3f}"
    with Progress(*Progress.get_default_columns(), error, refresh_per_second=1) as progress:
        for name in names or RECIPES:
            recipe = RECIPES[name]
            network = train(name, _lasting(recipe.self_play, deals), progress)
            if recipe.refining:
                refine(name, network, _lasting(recipe.refining, deals), progress)
            save_network(network, (folder or FOLDER) / f"{name}.gz")


if __name__ == "__main__":
    typer.run(main)
