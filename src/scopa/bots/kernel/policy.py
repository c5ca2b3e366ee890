"""The playout policy: a one-ply search by the network on what the seat can see, with a softmax choice."""

import numpy as np
from numpy.typing import NDArray

from scopa.bots.kernel.declarations import start_turn
from scopa.bots.kernel.endgame import GAVE_UP, Aim, Frames, solve
from scopa.bots.kernel.jit import compiled, inlined, inlined_early
from scopa.bots.kernel.machine import exp
from scopa.bots.kernel.memory import Memory, fraction
from scopa.bots.kernel.network import Network, expected_points, reads_signs
from scopa.bots.kernel.odds import Race
from scopa.bots.kernel.position import Position, list_moves, play
from scopa.bots.kernel.scoring import Points, margin
from scopa.bots.search.job import ENDGAME_PLAYS

# Work is counted in passes through the network, and one that reads signs takes about twice as long.
# The exact search visits about this many positions in one pass.
VISITS_A_PASS = 8
MOST_VISITS, MOST_VISITS_FOR_FOUR = 20_000, 4000
# Other seats are taken to choose by merit at this temperature, in points: nobody knows how they break a
# near tie, and a search that thought it did would chase gains that are not there.
TEMPERATURE = 0.1
# Four players end a deal better than the network, but worse than if they saw every hand. So this share of
# the playouts ends as if they did. The rest solve only the last few plays, where little is hidden.
OPEN_SHARE = 0.5
# In a playout nobody minds the match score.
_NO_RACE = Race((0.0, 0.0, 0.0), 0.0, 0.0, 0.0)


@compiled
def weigh_moves(network: Network, memory: Memory, position: Position) -> tuple[int, int]:
    """List the legal moves and their merits in memory. Says how many there are, and which is best."""
    found, best = list_moves(position, memory.moves), 0
    if found == 1:
        memory.merits[0] = 0
        return 1, 0
    for index in range(found):
        memory.trial = position
        play(memory.trial, memory.moves[index])
        points = expected_points(network, memory.trial, position.turn, memory.signals)
        memory.merits[index] = margin(position, points, position.side)
        best = index if memory.merits[index] > memory.merits[best] else best
    memory.work += 2 * found if reads_signs(network) else found
    return found, best


@inlined
def appeals_to_chances(appeals: NDArray[np.float64], found: int) -> None:
    """Turn how much each move appeals to another player, in points, into how likely it is, in place."""
    top, total = appeals[0], 0.0
    for index in range(found):
        top = max(top, appeals[index])
    for index in range(found):
        appeals[index] = exp((appeals[index] - top) / TEMPERATURE)
        total += appeals[index]
    for index in range(found):
        appeals[index] /= total


@compiled
def play_on(network: Network, memory: Memory, frames: Frames, horizon: int, searcher: int) -> Points:
    """Play `memory.line` until so many plays are left, and give what the last seat to play then expects."""
    line = memory.line
    if line.players == 4 and fraction(memory) > OPEN_SHARE:
        line.open_plays = min(line.open_plays, ENDGAME_PLAYS)
    while line.plays_left > horizon:
        start_turn(line)
        play(line, _next_move(network, memory, frames, line, searcher))
    return expected_points(network, line, (line.turn or line.players) - 1, memory.signals)


@inlined_early
def _next_move(network: Network, memory: Memory, frames: Frames, position: Position, searcher: int) -> int:
    """The searching seat's best move, or a likely one of any other."""
    move, draw = perfect_move(memory, frames, position), fraction(memory)
    if move == GAVE_UP:
        found, choice = weigh_moves(network, memory, position)
        if found > 1 and position.turn != searcher:
            chances, choice = memory.merits, 0
            appeals_to_chances(chances, found)
            while choice < found - 1 and draw > chances[choice]:
                draw -= chances[choice]
                choice += 1
        move = memory.moves[choice]
    return move


@inlined_early
def perfect_move(memory: Memory, frames: Frames, position: Position) -> int:
    """`GAVE_UP` before the open plays, or on a table with too many captures."""
    if position.plays_left > position.open_plays:
        return GAVE_UP
    limit = MOST_VISITS if position.players == 2 else MOST_VISITS_FOR_FOUR
    move, _, visited = solve(frames, position, Aim.WORTH, _NO_RACE, limit)
    memory.work += visited // VISITS_A_PASS
    return move
