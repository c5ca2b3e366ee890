"""The value network: from one seat's view to the points that each side can still expect.

As in chess's NNUE, the inputs are sparse, so the first layer only adds up rows.
All its weights are rows of `LANES` floats in one array. The first layer comes in blocks of `LANES` units,
which are squared when positive: that lets them multiply a chance by what is at stake.
Each stage of the deal has a second layer of its own, with one output for each side, the seat's own first.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from scopa.bots.kernel.features import STAGES, describe
from scopa.bots.kernel.inputs import FEATURES, READING_FEATURES
from scopa.bots.kernel.jit import compiled, inlined
from scopa.bots.kernel.machine import (
    LANES,
    add_scaled,
    dot,
    load,
    lowest,
    positives,
    store,
    where_positive,
    zeros,
)
from scopa.bots.kernel.memory import Signals
from scopa.bots.kernel.position import Position
from scopa.bots.kernel.reading import describe_reading
from scopa.bots.kernel.scoring import Points, final_worth, outright_worth

Network: TypeAlias = NDArray[np.float32]

# The array starts with three outputs and a bias for each stage. A block has a row for each feature that the
# network knows, and then for each stage a row for each of its units.
BIAS, STAGE_ROWS = 3, 4
HEAD_ROWS, UNIT_ROWS = STAGES * STAGE_ROWS, STAGES * LANES


def network_rows(blocks: int, features: int) -> int:
    return HEAD_ROWS + blocks * (features + UNIT_ROWS)


def blank_network(rows: int) -> Network:
    """Zeros that start on a cache line, so that no vector straddles two."""
    floats = np.zeros((rows + 1) * LANES, np.float32)
    start = -floats.ctypes.data % 64 // floats.itemsize
    return floats[start : start + rows * LANES].reshape(rows, LANES)


@inlined
def blocks(network: Network) -> int:
    """One block with every feature is smaller than two with the fewest."""
    return 1 if len(network) <= HEAD_ROWS + FEATURES + UNIT_ROWS else 2


@inlined
def reads_signs(network: Network) -> bool:
    return len(network) >= HEAD_ROWS + blocks(network) * (READING_FEATURES + UNIT_ROWS)


@inlined
def block_rows(network: Network, block: int, stage: int) -> tuple[int, int]:
    """The rows of a block's first feature, and of its first unit at this stage."""
    size = (len(network) - HEAD_ROWS) // blocks(network)
    start = HEAD_ROWS + block * size
    return start, start + size - UNIT_ROWS + stage * LANES


@compiled
def expected_points(network: Network, position: Position, seat: int, signals: Signals) -> Points:
    """Each side's points at the end of the deal, as `seat` sees it just after its move."""
    if not position.plays_left:
        return final_worth(position)
    side = seat if position.sides == 3 else seat & 1
    describe(position, seat, side, signals)
    if reads_signs(network):
        describe_reading(position, seat, side, signals)
    _propagate(network, signals)
    return (
        _output(network, position, signals, side, 0),
        _output(network, position, signals, side, 1),
        _output(network, position, signals, side, 2) if position.sides == 3 else 0.0,
    )


@inlined
def output_row(position: Position, signals: Signals, viewer: int, side: int) -> int:
    return int(signals.stage * STAGE_ROWS + side - viewer + (position.sides if side < viewer else 0))


@inlined
def _output(network: Network, position: Position, signals: Signals, viewer: int, side: int) -> float:
    weights = load(network, output_row(position, signals, viewer, side))
    points = float(position.scope[side] + dot(weights, load(signals.second, 0)))
    return points + float(position.declared[side] + outright_worth(position, side))


@inlined
def _propagate(network: Network, signals: Signals) -> None:
    second = load(network, signals.stage * STAGE_ROWS + BIAS)
    for block in range(blocks(network)):
        first, (features, units) = zeros(), block_rows(network, block, signals.stage)
        for index in range(signals.size):
            weights = load(network, features + signals.features[index])
            first = add_scaled(first, weights, signals.amounts[index])
        store(signals.first, block, first)
        firing = positives(first)
        while firing:
            unit = lowest(firing)
            firing &= firing - 1
            weights = load(network, units + unit)
            level = signals.first[block * LANES + unit]
            second = add_scaled(second, weights, level * level)
    store(signals.second, 0, where_positive(second, second))
