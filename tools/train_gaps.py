"""The compiled part of refining: a network learns the gap between two moves from playing both out.

Self-play sees only the move that was made, so it must tell two close moves apart through all the luck of
different deals. Here both meet the same cards and the same chances, as they do in Hard's search.
"""

from scopa.bots.kernel.endgame import Frames
from scopa.bots.kernel.jit import compiled, entry, inlined
from scopa.bots.kernel.memory import Memory, below, fraction
from scopa.bots.kernel.network import Network, expected_points
from scopa.bots.kernel.policy import play_on, weigh_moves
from scopa.bots.kernel.position import Positions, deal_if_due, play
from scopa.bots.kernel.scoring import margin
from tools.train_selfplay import Steps, add_gradient, explore, start_deal, store_points

# The favourite's rival is drawn from the moves within so many points of the next best. One that is further
# than `CLOSE` from the favourite teaches nothing.
RIVAL_SPREAD, CLOSE = 0.3, 0.5
# How much more an error in a gap counts than one in a position's value.
GAP_WEIGHT = 3.0


@entry
def learn_from_gaps(
    network: Network,
    gradient: Network,
    memory: Memory,
    frames: Frames,
    steps: Steps,
    games: Positions,
    deals: int,
) -> None:
    """Play deals of partners, and add each close choice to the gradient. The playouts solve nothing."""
    position = memory.line
    for _ in range(deals):
        memory.line = games[below(memory, len(games))]
        start_deal(memory, position)
        while position.plays_left > position.players:
            deal_if_due(position)
            found, favourite = weigh_moves(network, memory, position)
            move, rival = memory.moves[explore(memory, found, favourite)], _rival(memory, found, favourite)
            if position.held > 1 and 0 < memory.merits[favourite] - memory.merits[rival] < CLOSE:
                pair = memory.moves[favourite], memory.moves[rival]
                _compare(network, gradient, memory, frames, steps, pair)
            play(position, move)


@inlined
def _rival(memory: Memory, found: int, favourite: int) -> int:
    rival, top = favourite, 0.0
    for index in range(found):
        merit = memory.merits[index] + RIVAL_SPREAD * fraction(memory)
        if index != favourite and (rival == favourite or merit > top):
            rival, top = index, merit
    return rival


@compiled
def _compare(
    network: Network, gradient: Network, memory: Memory, frames: Frames, steps: Steps, pair: tuple[int, int]
) -> None:
    """Move the two estimates towards the gap that their playouts find. `memory.line` ends as it began."""
    memory.world = memory.line
    now, line, rng, error = memory.world, memory.line, memory.rng, 0.0
    horizon = now.plays_left - now.held
    for index, sign in enumerate((1, -1)):
        memory.line, memory.rng = memory.world, rng
        play(line, pair[index])
        expected = expected_points(network, line, now.turn, steps[index].signals)
        store_points(steps[index].expected, expected)
        reached = play_on(network, memory, frames, horizon, now.turn)
        error += sign * (margin(now, expected, now.side) - margin(now, reached, now.side))
    for index, sign in enumerate((1, -1)):
        step, shift = steps[index], sign * GAP_WEIGHT * error / 2
        step.side = now.side
        step.target[now.side] = step.expected[now.side] - shift
        step.target[1 - now.side] = step.expected[1 - now.side] + shift
        add_gradient(network, gradient, now, step)
    memory.line = memory.world
