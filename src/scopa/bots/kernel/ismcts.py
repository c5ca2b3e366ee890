"""Single-observer information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).

It is the yardstick for Hard, so it stays plain: no network, no reading of plays, and no match score.
"""

import math
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from scopa.bots.kernel.cards import COINS, DECK, SEVENS, SIXES, card_played
from scopa.bots.kernel.declarations import start_turn
from scopa.bots.kernel.jit import compiled, entry, inlined
from scopa.bots.kernel.machine import count
from scopa.bots.kernel.memory import Memory, below, new_history, new_memory
from scopa.bots.kernel.position import Position, Positions, list_moves, play, sweepers, unseen_by
from scopa.bots.kernel.scoring import final_worth, margin
from scopa.bots.kernel.tasks import JOB, Job, start
from scopa.bots.kernel.worlds import deal_unseen
from scopa.bots.search import job as plain

Tree: TypeAlias = NDArray[np.void]

# A move, as one of its parent's children. `offers` counts the parent's visits at which it was legal.
NODE: np.dtype[Any] = np.dtype(
    [(name, "i8") for name in ("move", "side", "parent", "child", "sibling", "visits", "offers")]
    + [("total", "f8")]
)
ROOT = 0
# UCB's weight of exploration, about the spread of a deal's margin.
EXPLORATION = 2.5
# One move in so many of a playout is random.
RANDOM_ODDS = 8


def most_visited(job: plain.Job, iterations: int) -> int:
    tree = np.zeros(iterations + 1, NODE)
    _search(np.frombuffer(memoryview(job), JOB)[0], new_memory(0), new_history(), tree)
    options = tree[1:][tree[1:]["parent"] == ROOT]
    return int(options["move"][options["visits"].argmax()])


@entry
def _search(job: Job, memory: Memory, history: Positions, tree: Tree) -> None:
    """Each iteration has one node to add: determinise, select, expand, simulate and back up."""
    start(job, memory, history)
    world = memory.world
    for fresh in range(1, len(tree)):
        memory.world = history[job.plays]
        deal_unseen(memory, world.face_up | 1 << world.turn)
        node = ROOT
        while world.plays_left and node != fresh:
            start_turn(world)
            node = _select_or_expand(tree, node, fresh, memory, world)
            play(world, tree[node].move)
        while world.plays_left:
            start_turn(world)
            play(world, _playout_move(memory, world))
        points = final_worth(world)
        while node != ROOT:
            tree[node].visits += 1
            tree[node].total += margin(world, points, tree[node].side)
            node = tree[node].parent


@compiled
def _select_or_expand(tree: Tree, parent: int, fresh: int, memory: Memory, world: Position) -> int:
    """The legal child with the highest UCB, or `fresh` for a legal move that has no child yet."""
    untried, chosen, highest = list_moves(world, memory.moves), ROOT, -math.inf
    child = tree[parent].child
    while child:
        node = tree[child]
        if _strike(memory, untried, node.move):
            untried -= 1
            node.offers += 1
            bound = node.total / node.visits + EXPLORATION * math.sqrt(math.log(node.offers) / node.visits)
            if bound > highest:
                chosen, highest = child, bound
        child = node.sibling
    if not untried:
        return chosen
    node = tree[fresh]
    node.move, node.side, node.offers = memory.moves[below(memory, untried)], world.side, 1
    node.parent, node.sibling, tree[parent].child = parent, tree[parent].child, fresh
    return fresh


@inlined
def _strike(memory: Memory, listed: int, move: int) -> bool:
    """Take a move off the list, if it is there."""
    for index in range(listed):
        if memory.moves[index] == move:
            memory.moves[index] = memory.moves[listed - 1]
            return True
    return False


@compiled
def _playout_move(memory: Memory, world: Position) -> int:
    found = list_moves(world, memory.moves)
    if found == 1 or not below(memory, RANDOM_ODDS):
        return int(memory.moves[below(memory, found)])
    best, highest = 0, -math.inf
    for index in range(found):
        merit = _merit(memory, world, memory.moves[index])
        if merit > highest:
            best, highest = index, merit
    return int(memory.moves[best])


@inlined
def _merit(memory: Memory, world: Position, move: int) -> int:
    """In twentieths of a point: what the move brings home or lays bare, less the risk of a scopa."""
    memory.trial = world
    after, cards = memory.trial, move & DECK | 1 << card_played(move)
    play(after, move)
    worth = count(cards) + 3 * count(cards & COINS) + 5 * count(cards & SEVENS) + count(cards & SIXES)
    worth += 20 * (count(cards & world.prizes) + after.scope[world.side] - world.scope[world.side])
    risk = 4 * count(unseen_by(after, world.turn) & sweepers(after, after.total))
    return int((worth if move & DECK else -worth // 2) - risk)
