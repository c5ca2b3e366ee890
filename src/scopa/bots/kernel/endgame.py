"""Exact play of a two-player deal's last hand, when no card is hidden any more."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from scopa.bots.kernel.jit import compiled, inlined
from scopa.bots.kernel.memory import MOST_POINTS
from scopa.bots.kernel.position import Position, list_moves, play
from scopa.bots.kernel.scoring import final_points
from scopa.bots.search.job import ENDGAME_PLAYS

Frames: TypeAlias = NDArray[np.void]
# What a deal is worth to side 0, by its points and side 1's. Side 1 wants the opposite.
Payoffs: TypeAlias = NDArray[np.float64]

MARGINS: Payoffs = np.subtract.outer(np.arange(MOST_POINTS + 1.0), np.arange(MOST_POINTS + 1.0))
GAVE_UP = -1


@inlined
def is_open(position: Position) -> bool:
    return bool(position.players == 2 and position.plays_left <= ENDGAME_PLAYS)


@compiled
def solve(frames: Frames, position: Position, payoffs: Payoffs, limit: int) -> tuple[int, float, int]:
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
            payoff = final_payoff(child.position, payoffs, frame.position.side)
        elif depth:
            payoff = -frame.floor
            depth -= 1
        else:
            return best, frame.floor, visited
        if payoff > frames[depth].floor:
            frames[depth].floor = payoff
            best = best if depth else frames[0].moves[frames[0].untried]
    return GAVE_UP, 0.0, visited


@inlined
def final_payoff(position: Position, payoffs: Payoffs, side: int) -> float:
    points = final_points(position)
    payoff: float = payoffs[int(points[0]), int(points[1])]
    return -payoff if side else payoff


@inlined
def _open(frame: Any, floor: float, ceiling: float) -> None:
    frame.untried = list_moves(frame.position, frame.moves)
    frame.floor, frame.ceiling = floor, ceiling
