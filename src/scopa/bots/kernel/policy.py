"""How every seat is taken to play in a search: by the network, on what that seat can see."""

from scopa.bots.kernel.desk import Desk
from scopa.bots.kernel.endgame import GAVE_UP, MARGINS, Frames, is_open, solve
from scopa.bots.kernel.jit import compiled, pasted
from scopa.bots.kernel.network import Network, expected_points
from scopa.bots.kernel.position import Position, list_moves, play
from scopa.bots.kernel.scoring import margin

# Work is counted in passes through the network. The exact search visits about this many positions in one.
VISITS_A_PASS = 8
MOST_VISITS = 20_000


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


@pasted
def perfect_move(desk: Desk, frames: Frames, position: Position) -> int:
    """`GAVE_UP` while cards are hidden, or on a table with too many captures."""
    if not is_open(position):
        return GAVE_UP
    move, _, visited = solve(frames, position, MARGINS, MOST_VISITS)
    desk.work += visited // VISITS_A_PASS
    return move
