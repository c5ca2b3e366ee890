"""How every seat is taken to play in a search: by the network, on what that seat can see."""

import math

from scopa.bots.kernel.desk import Desk, fraction
from scopa.bots.kernel.endgame import GAVE_UP, MARGINS, Frames, is_open, solve
from scopa.bots.kernel.jit import compiled, inlined, pasted
from scopa.bots.kernel.network import Network, expected_points
from scopa.bots.kernel.position import Position, list_moves, play
from scopa.bots.kernel.scoring import margin

# Work is counted in passes through the network. The exact search visits about this many positions in one.
VISITS_A_PASS = 8
MOST_VISITS = 20_000
# Other seats are taken to choose by merit at this temperature, in points: nobody knows how they break a
# near tie, and a search that thought it did would chase gains that are not there.
TEMPERATURE = 0.1


@compiled
def weigh_moves(network: Network, desk: Desk, position: Position) -> tuple[int, int]:
    """List the legal moves and their merits on the desk. Says how many there are, and which is best."""
    found, best = list_moves(position, desk.moves), 0
    if found == 1:
        desk.merits[0] = 0
        return 1, 0
    for index in range(found):
        desk.trial = position
        play(desk.trial, desk.moves[index])
        points = expected_points(network, desk.trial, position.turn, desk.signals)
        desk.merits[index] = margin(position, points, position.side)
        best = index if desk.merits[index] > desk.merits[best] else best
    desk.work += found
    return found, best


@inlined
def merits_to_chances(desk: Desk, found: int, best: int) -> None:
    """Turn the merits on the desk into how likely another player is to make each move."""
    top, total = desk.merits[best], 0.0
    for index in range(found):
        desk.merits[index] = math.exp((desk.merits[index] - top) / TEMPERATURE)
        total += desk.merits[index]
    for index in range(found):
        desk.merits[index] /= total


@pasted
def next_move(network: Network, desk: Desk, frames: Frames, position: Position, searcher: int) -> int:
    """The searching seat's best move, or a likely one of any other."""
    move, draw = perfect_move(desk, frames, position), fraction(desk)
    if move == GAVE_UP:
        found, choice = weigh_moves(network, desk, position)
        if found > 1 and position.turn != searcher:
            merits_to_chances(desk, found, choice)
            choice = 0
            while choice < found - 1 and draw > desk.merits[choice]:
                draw -= desk.merits[choice]
                choice += 1
        move = desk.moves[choice]
    return move


@pasted
def perfect_move(desk: Desk, frames: Frames, position: Position) -> int:
    """`GAVE_UP` while cards are hidden, or on a table with too many captures."""
    if not is_open(position):
        return GAVE_UP
    move, _, visited = solve(frames, position, MARGINS, MOST_VISITS)
    desk.work += visited // VISITS_A_PASS
    return move
