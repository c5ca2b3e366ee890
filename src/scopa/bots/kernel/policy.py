"""The playout policy: a one-ply search by the network on what the seat can see, with a softmax choice."""

from scopa.bots.kernel.declarations import start_turn
from scopa.bots.kernel.endgame import GAVE_UP, Aim, Frames, is_open, solve
from scopa.bots.kernel.jit import compiled, inlined, inlined_early
from scopa.bots.kernel.machine import exp
from scopa.bots.kernel.memory import Memory, fraction
from scopa.bots.kernel.network import Network, expected_points, reads_signs
from scopa.bots.kernel.odds import Race
from scopa.bots.kernel.position import Position, list_moves, play
from scopa.bots.kernel.scoring import Points, margin

# Work is counted in passes through the network, and one that reads signs takes about twice as long.
# The exact search visits about this many positions in one pass.
VISITS_A_PASS = 8
MOST_VISITS = 20_000
# Other seats are taken to choose by merit at this temperature, in points: nobody knows how they break a
# near tie, and a search that thought it did would chase gains that are not there.
TEMPERATURE = 0.1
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
def merits_to_chances(memory: Memory, found: int, best: int) -> None:
    """Turn the merits in memory into how likely another player is to make each move."""
    top, total = memory.merits[best], 0.0
    for index in range(found):
        memory.merits[index] = exp((memory.merits[index] - top) / TEMPERATURE)
        total += memory.merits[index]
    for index in range(found):
        memory.merits[index] /= total


@compiled
def play_on(network: Network, memory: Memory, frames: Frames, horizon: int, searcher: int) -> Points:
    """Play `memory.line` until so many plays are left, and give what the last seat to play then expects."""
    line = memory.line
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
            merits_to_chances(memory, found, choice)
            choice = 0
            while choice < found - 1 and draw > memory.merits[choice]:
                draw -= memory.merits[choice]
                choice += 1
        move = memory.moves[choice]
    return move


@inlined_early
def perfect_move(memory: Memory, frames: Frames, position: Position) -> int:
    """`GAVE_UP` while cards are hidden, or on a table with too many captures."""
    if not is_open(position):
        return GAVE_UP
    move, _, visited = solve(frames, position, Aim.WORTH, _NO_RACE, MOST_VISITS)
    memory.work += visited // VISITS_A_PASS
    return move
