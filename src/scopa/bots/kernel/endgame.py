"""Exact play of a deal's end by two sides, with every hand known."""

from enum import IntEnum
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from scopa.bots.kernel.declarations import declare_if_due
from scopa.bots.kernel.jit import compiled, inlined
from scopa.bots.kernel.odds import Race, win_chance
from scopa.bots.kernel.position import Position, list_moves, play
from scopa.bots.kernel.scoring import final_points, outright_worth

Frames: TypeAlias = NDArray[np.void]

GAVE_UP = -1


class Aim(IntEnum):
    """What both sides play for."""

    POINTS = 0
    WORTH = 1  # points, with what an outright win is worth
    MATCH = 2  # the chance of winning it, less a half


@compiled
def solve(frames: Frames, position: Position, aim: Aim, race: Race, limit: int) -> tuple[int, float, int]:
    """The best move, its payoff for the side to play and the positions visited, by alpha-beta negamax.

    The move is `GAVE_UP` after `limit` positions. The stack is explicit as Numba can't cache recursion.
    """
    frames[0].position = position
    _open(frames[0], -np.inf, np.inf)
    best, depth, visited = GAVE_UP, 0, 0
    while visited < limit:
        frame = frames[depth]
        if frame.untried and frame.floor < frame.ceiling:
            frame.untried -= 1
            child = frames[depth + 1]
            child.position = frame.position
            play(child.position, frame.moves[frame.untried])
            visited += 1
            if child.position.plays_left:
                _open(child, -frame.ceiling, -frame.floor)
                depth += 1
                continue
            payoff = final_payoff(child.position, aim, race, frame.position.side)
        elif depth:
            payoff = -frame.floor
            depth -= 1
        else:
            return best, frame.floor, visited
        if payoff > frames[depth].floor:
            frames[depth].floor = payoff
            best = best if depth else frames[0].moves[frames[0].untried]
    return GAVE_UP, 0.0, visited


@compiled
def final_payoff(position: Position, aim: Aim, race: Race, side: int) -> float:
    points = final_points(position)
    payoff = win_chance(race, position, points, 0) - 0.5 if aim == Aim.MATCH else points[0] - points[1]
    if aim == Aim.WORTH:
        payoff += outright_worth(position, 0) - outright_worth(position, 1)
    return -payoff if side else payoff


@inlined
def _open(frame: Any, floor: float, ceiling: float) -> None:
    declare_if_due(frame.position)
    frame.untried = list_moves(frame.position, frame.moves)
    frame.floor, frame.ceiling = floor, ceiling
