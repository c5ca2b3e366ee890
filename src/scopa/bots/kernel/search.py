"""What Python asks of the kernel: replay a deal, estimate moves, play them out, or solve them."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from scopa.bots.kernel.endgame import GAVE_UP, Payoffs, final_payoff, solve
from scopa.bots.kernel.jit import entry
from scopa.bots.kernel.network import expected_points
from scopa.bots.kernel.policy import next_move
from scopa.bots.kernel.position import Moves, Positions, deal_if_due, play, set_table, unseen_by
from scopa.bots.kernel.scoring import store_points
from scopa.bots.kernel.worlds import Search, first_world, next_world

Floats: TypeAlias = NDArray[np.float64]

STEPS_A_WORLD, SETTLING_SWEEPS = 8, 5
# Only a table with hundreds of captures makes the steps between two worlds this much work.
GUESSING_A_WORLD = 2000


@entry
def replay(history: Positions, opening: int, played: Moves, hand: int) -> None:
    """From a blank `history[0]`, fill in the position after each move, and give the last its mover's hand.

    Every other hand is meaningless: the kernel is never told what is hidden.
    """
    set_table(history[0], opening)
    for index in range(len(history)):
        if index:
            history[index] = history[index - 1]
            play(history[index], played[index - 1])
        deal_if_due(history[index])
    now = history[len(played)]
    now.hands[now.turn] = hand


@entry
def estimate_priors(search: Search, moves: Moves, work: int, points: Floats) -> None:
    """The network's own `points[move, side]`. Also starts the chain of worlds, and lets it settle."""
    network, memory, now = search.network, search.memory, search.history[len(search.played)]
    for index in range(len(moves)):
        memory.line = now
        play(memory.line, moves[index])
        store_points(points[index], expected_points(network, memory.line, now.turn, memory.signals))
    first_world(search)
    next_world(search, SETTLING_SWEEPS * now.held, work)


@entry
def play_out(search: Search, moves: Moves, horizon: int, work: int, points: Floats) -> int:
    """Try every move in world after world, until `horizon` plays are left, for `points[world, move, side]`.

    Stops when the memory's work reaches `work` or `points` is full, and says how many worlds that was.
    """
    network, memory, frames, line = search.network, search.memory, search.frames, search.memory.line
    for world in range(len(points)):
        next_world(search, min(STEPS_A_WORLD, 2 * memory.world.held), memory.work + GUESSING_A_WORLD)
        rng = memory.rng
        for index in range(len(moves)):
            # Every move meets the same cards and the same chances: common random numbers.
            memory.line, memory.rng = memory.world, rng
            seat = line.turn
            play(line, moves[index])
            while line.plays_left > horizon:
                deal_if_due(line)
                seat = line.turn
                play(line, next_move(network, memory, frames, line, memory.world.turn))
            store_points(points[world, index], expected_points(network, line, seat, memory.signals))
        memory.work += len(moves)
        if memory.work >= work:
            return world + 1
    return len(points)


@entry
def solve_moves(search: Search, moves: Moves, payoffs: Payoffs, limit: int, values: Floats) -> bool:
    """Each move's payoff in a two-player deal's last hand. False if that needs over `limit` positions."""
    memory, now, line = search.memory, search.history[len(search.played)], search.memory.line
    for index in range(len(moves)):
        memory.line = now
        line.hands[1 - now.turn] = unseen_by(now, now.turn)
        play(line, moves[index])
        if not line.plays_left:
            values[index] = final_payoff(line, payoffs, now.side)
            continue
        reply, payoff, visited = solve(search.frames, line, payoffs, limit)
        if reply == GAVE_UP:
            return False
        values[index] = -payoff
        limit -= visited
    return True
