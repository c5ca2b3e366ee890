"""The working memory of one search, with its random numbers and its count of work."""

from typing import Any, TypeAlias

import numpy as np

from scopa.bots.kernel.jit import inlined
from scopa.bots.kernel.machine import LANES
from scopa.bots.kernel.position import POSITION, Position, Positions
from scopa.bots.search.job import DECK_SIZE, MOST_MOVES, MOST_STYLES, OPEN_PLAYS

Memory: TypeAlias = Any
Signals: TypeAlias = Any

MOST_FEATURES = 112
MOST_BLOCKS = 2
# A prime, so that sets of cards spread evenly over the places.
REMEMBERED = 4093

# One pass through the network: the features that are on, how strongly, and what each layer made of them.
SIGNALS = np.dtype(
    [
        ("first", "f4", MOST_BLOCKS * LANES),
        ("second", "f4", LANES),
        ("features", "i4", MOST_FEATURES),
        ("amounts", "f4", MOST_FEATURES),
        ("stage", "i8"),
        ("size", "i8"),
    ],
    align=True,
)
# One level of the exact search.
_ALPHA_BETA = [("untried", "i8"), ("floor", "f8"), ("ceiling", "f8")]
FRAME = np.dtype([("position", POSITION), ("moves", "i8", MOST_MOVES), *_ALPHA_BETA], align=True)
MEMORY = np.dtype(
    [
        ("signals", SIGNALS),
        ("moves", "i8", MOST_MOVES),
        ("merits", "f8", MOST_MOVES),
        ("chances", "f8", MOST_MOVES),
        ("trial", POSITION),
        ("world", POSITION),
        ("line", POSITION),
        ("fits", "f8", 4),
        ("fit_by_style", "f8", MOST_STYLES),
        ("remembered_hands", "i8", REMEMBERED),
        ("remembered_fits", "f8", REMEMBERED),
        ("owners", "i8", DECK_SIZE),
        ("unseen", "i8"),
        ("place", "i8"),
        ("rng", "u8"),
        ("work", "i8"),
    ],
    align=True,
)


def new_memory(seed: int) -> Memory:
    memory = np.zeros(1, MEMORY)[0]
    memory["rng"] = seed
    return memory


def new_frames() -> Any:
    return np.empty(OPEN_PLAYS + 1, FRAME)


def new_history() -> Positions:
    return np.empty(DECK_SIZE, POSITION)


@inlined
def below(memory: Memory, limit: int) -> int:
    """A random number under `limit`, from the high half of Knuth's 64-bit congruential generator."""
    memory.rng = memory.rng * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64(memory.rng >> np.uint64(32))) * limit >> 32


@inlined
def fraction(memory: Memory) -> float:
    return (below(memory, 1 << 24) + 0.5) / (1 << 24)


@inlined
def shuffle_stock(memory: Memory, position: Position, size: int) -> None:
    stock = position.stock
    for place in range(1, size):
        other = below(memory, place + 1)
        stock[place], stock[other] = stock[other], stock[place]
