"""The compiled part of training: self-play, TD(λ) targets, gradients and Adam."""

import math
from itertools import combinations
from statistics import fmean
from typing import Any, TypeAlias

import numba
import numpy as np
from numpy.typing import NDArray

from scopa import Rules
from scopa.bots.kernel.declarations import may_declare, start_turn
from scopa.bots.kernel.endgame import GAVE_UP, Frames
from scopa.bots.kernel.jit import compiled, entry, inlined
from scopa.bots.kernel.machine import (
    LANES,
    Lanes,
    add_scaled,
    dot,
    load,
    lowest,
    positives,
    store,
    where_positive,
    zeros,
)
from scopa.bots.kernel.memory import SIGNALS, Memory, below, fraction, shuffle_stock
from scopa.bots.kernel.network import (
    BIAS,
    STAGE_ROWS,
    Network,
    block_rows,
    blocks,
    expected_points,
    output_row,
)
from scopa.bots.kernel.policy import perfect_move, weigh_moves
from scopa.bots.kernel.position import Position, Positions, lay_opening, play
from scopa.bots.kernel.scoring import Points, final_worth
from scopa.bots.search.job import CARDS, DECK_SIZE

Step: TypeAlias = Any
Steps: TypeAlias = NDArray[np.void]

LAMBDA = 0.5
# Moves are drawn by their merits at this temperature, in points, and one in so many at random.
TEMPERATURE, BLUNDER_ODDS = 0.04, 40
# Of the seats that a game marks as unread, this share stays so in each deal.
UNREAD_SHARE = 0.3
# Moves are chosen by the margin. The points of all sides together matter only near the match's end.
TOTAL_WEIGHT = 0.2
# No play changes what a hand declares, so every hand is given the mean: the luck would only blur the lessons.
MEAN_DECLARED = fmean(map(Rules(cirulla=True).game.declaration, combinations(CARDS, 3)))

# One play of a deal. Points are by side: `expected` after the move made, `best` after the best one.
STEP = np.dtype(
    [
        ("signals", SIGNALS),
        ("blame", "f4", LANES),
        *((name, "f8", 3) for name in ("expected", "best", "target")),
        ("side", "i8"),
        ("solved", "?"),
        ("public", "?"),
    ],
    align=True,
)


@entry
def learn_from_deals(
    network: Network,
    gradient: Network,
    memory: Memory,
    frames: Frames,
    steps: Steps,
    games: Positions,
    deals: int,
) -> float:
    """Play deals of games drawn from `games`, and add to the gradient. Gives the mean squared error."""
    position, squares, lessons = memory.line, 0.0, 0
    for _ in range(deals):
        memory.line = games[below(memory, len(games))]
        plays = position.plays_left
        _play_deal(network, memory, frames, steps)
        _set_targets(position, steps, plays)
        for index in range(plays - 1):
            if not steps[index].solved:
                squares += add_gradient(network, gradient, position, steps[index])
                lessons += 1
    return squares / lessons


@inlined
def start_deal(memory: Memory, position: Position) -> None:
    shuffle_stock(memory, position, DECK_SIZE)
    lay_opening(position)
    for seat in range(position.players):
        if position.unread >> seat & 1 and fraction(memory) >= UNREAD_SHARE:
            position.unread ^= 1 << seat


@compiled
def _play_deal(network: Network, memory: Memory, frames: Frames, steps: Steps) -> None:
    position = memory.line
    start_deal(memory, position)
    for index in range(position.plays_left):
        declared = position.declared[position.side]
        start_turn(position)
        position.declared[position.side] = declared + MEAN_DECLARED * may_declare(position)
        step, seat = steps[index], position.turn
        move = best = perfect_move(memory, frames, position)
        step.side, step.solved = position.side, move != GAVE_UP
        if not step.solved:
            found, favourite = weigh_moves(network, memory, position)
            move, best = memory.moves[explore(memory, found, favourite)], memory.moves[favourite]
        if move != best:
            memory.trial = position
            play(memory.trial, best)
            store_points(step.best, expected_points(network, memory.trial, seat, memory.signals))
        play(position, move)
        step.public = not position.held
        if not step.solved:
            points = expected_points(network, position, seat, step.signals)
            store_points(step.expected, points)
            if move == best:
                store_points(step.best, points)


@inlined
def store_points(array: Any, points: Points) -> None:
    array[0], array[1], array[2] = points


@inlined
def explore(memory: Memory, found: int, favourite: int) -> int:
    if found == 1 or below(memory, BLUNDER_ODDS) == 0:
        return below(memory, found)
    chosen, total = favourite, 0.0
    for index in range(found):
        weight = math.exp((memory.merits[index] - memory.merits[favourite]) / TEMPERATURE)
        total += weight
        chosen = index if fraction(memory) * total < weight else chosen
    return chosen


@compiled
def _set_targets(position: Position, steps: Steps, plays: int) -> None:
    """Each play learns from the next whose player knows all that this one did.

    That is the same seat's next play, or the last of the hand, after which everything is public.
    """
    result = final_worth(position)
    for index in range(plays - 1, -1, -1):
        later, own_next = index + 1, min(plays, index + position.players)
        while later < own_next and not (steps[index].public or steps[later].public):
            later += 1
        for side in range(3):
            if later >= plays or steps[later].solved:
                steps[index].target[side] = result[side]
            else:
                surprise = steps[later].target[side] - steps[later].expected[side]
                steps[index].target[side] = steps[later].best[side] + LAMBDA * surprise


@compiled
def add_gradient(network: Network, gradient: Network, position: Position, step: Step) -> float:
    signals, shared, squares = step.signals, 0.0, 0.0
    for side in range(position.sides):
        shared += (step.expected[side] - step.target[side]) / position.sides
    second, blame = load(signals.second, 0), zeros()
    for side in range(position.sides):
        error = step.expected[side] - step.target[side] - (1 - TOTAL_WEIGHT) * shared
        row = output_row(position, signals, step.side, side)
        _add_to_row(gradient, row, second, error)
        blame = add_scaled(blame, load(network, row), error)
        squares += error * error
    blame = where_positive(second, blame)
    _add_to_row(gradient, signals.stage * STAGE_ROWS + BIAS, blame, 1.0)
    for block in range(blocks(network)):
        features, units = block_rows(network, block, signals.stage)
        store(step.blame, 0, zeros())
        firing = positives(load(signals.first, block))
        while firing:
            unit = lowest(firing)
            firing &= firing - 1
            row, level = units + unit, signals.first[block * LANES + unit]
            _add_to_row(gradient, row, blame, level * level)
            step.blame[unit] = 2 * level * dot(load(network, row), blame)
        passed_back = load(step.blame, 0)
        for index in range(signals.size):
            _add_to_row(gradient, features + signals.features[index], passed_back, signals.amounts[index])
    return squares


@inlined
def _add_to_row(gradient: Network, row: int, lanes: Lanes, scale: float) -> None:
    store(gradient, row, add_scaled(load(gradient, row), lanes, scale))


@numba.njit(fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def adam_step(
    weights: Network, gradient: Network, momentum: Network, power: Network, rate: float, decay: float
) -> None:
    """AdamW on flat arrays, which also clears the gradient."""
    single = np.float32
    for index in range(len(weights)):
        slope, gradient[index] = gradient[index], 0
        # The last term keeps an idle weight out of the subnormal numbers, which are slow on Intel's chips.
        momentum[index] += single(0.1) * (slope - momentum[index]) + single(1e-20)
        power[index] += single(0.002) * (slope * slope - power[index])
        step = momentum[index] / (np.sqrt(power[index]) + single(1e-3))
        weights[index] -= single(rate) * (step + single(decay) * weights[index])
