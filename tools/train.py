"""Train Hard's value networks by self-play: `python -m tools.train [NAME…]`.

The seed and the number of deals are fixed, so on the same kind of processor a run repeats its weights.
"""

import itertools
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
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
from scopa.bots.search.networks import FOLDER, ROW_SIZE, is_read, network_name, read_weights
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
    blocks: int
    self_play: Course
    features: int = BASIC_FEATURES
    # How many times rarer Scopone is than a game with hands of three. Its deals take longer.
    scopone_rarity: int = 1
    refining: Course | None = None


REFINING = Course(7_200_000, rate=0.0003, plain=48, compared=24, seed=2)
RECIPES = {
    "duel": Recipe(2, Course(10_000_000, rate=0.0007)),
    "partners": Recipe(2, Course(10_000_000, rate=0.0007), FEATURES, refining=REFINING),
    "three": Recipe(2, Course(2_000_000, rate=0.001), READING_FEATURES),
    "scopone": Recipe(2, Course(10_000_000, rate=0.0008), FEATURES),
    "house": Recipe(1, Course(1_500_000, rate=0.001)),
    "fifteen": Recipe(1, Course(1_000_000, rate=0.001)),
    "family": Recipe(1, Course(2_000_000, rate=0.001), FURTHER_FEATURES, scopone_rarity=3),
    "escoba": Recipe(1, Course(2_000_000, rate=0.001), FURTHER_FEATURES, scopone_rarity=3),
    "cirulla": Recipe(1, Course(3_000_000, rate=0.001), FURTHER_FEATURES),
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
    reached = _learn(name, network, course, progress)
    # A row that no deal reached is noise, which would only make the file larger.
    network[~reached.any(axis=1)] = 0
    return network


def refine(name: str, course: Course, folder: Path, progress: Progress) -> Network:
    """Go on from the weights as they were stored."""
    weights = np.reshape(read_weights(name, folder), (-1, ROW_SIZE))
    network = blank_network(len(weights))
    network[:] = weights
    _learn(name, network, course, progress)
    return network


def _learn(name: str, network: Network, course: Course, progress: Progress) -> Network:
    """Change the network in place. Gives Adam's mean squares, which are 0 for a weight never touched."""
    gradient, momentum, power = (blank_network(len(network)) for _ in range(3))
    flat = [array.ravel() for array in (network, gradient, momentum, power)]
    play = new_memory(course.seed), new_frames(), np.zeros(DECK_SIZE, STEP), games_of(name)
    updates, recent = max(1, course.deals // (course.plain + course.compared)), 0.0
    task = progress.add_task(name, total=updates, error=0.0)
    for update in range(updates):
        error = learn_from_deals(network, gradient, *play, course.plain)
        if course.compared:
            learn_from_gaps(network, gradient, *play, course.compared)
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
    deals: Annotated[int | None, typer.Option(min=1, help="Another length of training, for samples.")] = None,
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
            recipe, path = RECIPES[name], (folder or FOLDER) / f"{name}.gz"
            save_network(train(name, _lasting(recipe.self_play, deals), progress), path)
            if recipe.refining:
                save_network(refine(name, _lasting(recipe.refining, deals), path.parent, progress), path)


if __name__ == "__main__":
    typer.run(main)
