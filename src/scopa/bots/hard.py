"""Hard: plays each legal move out over deals that fit what its seat has seen."""

import math
import statistics
from random import Random

from scopa.bots.evaluation import Evaluation
from scopa.bots.levels import luck, moves_to_weigh
from scopa.rules.cards import Card
from scopa.rules.moves import Move, legal_moves
from scopa.rules.view import View

PLAYOUTS = 60


def warm_up() -> None:
    """Nothing is compiled yet, so there is nothing to wait for."""


def evaluate(view: View, seed: int = 0, effort: float = 1.0) -> list[Evaluation]:
    """Every legal move, Hard's choice first."""
    moves, rng = moves_to_weigh(view), luck(view, seed)
    unseen = sorted(view.unseen)
    worlds = [rng.sample(unseen, len(unseen)) for _ in range(max(4, int(PLAYOUTS * effort) // len(moves)))]
    margins = {move: [_play_out(view, move, world, Random(0)) for world in worlds] for move in moves}
    moves.sort(key=lambda move: -sum(margins[move]))
    lead = 2 * view.scores[view.side] - sum(view.scores)
    return [
        Evaluation(
            move,
            points := statistics.fmean(margins[move]),
            statistics.stdev(a - b for a, b in zip(margins[moves[0]], margins[move], strict=True))
            / math.sqrt(len(worlds)),
            0.5 + math.tanh((lead + points) / 6) / 2,
        )
        for move in moves
    ]


def _play_out(view: View, move: Move, world: list[Card], rng: Random) -> float:
    stock, rules = iter(world), view.rules
    hands = [
        list(view.hand) if seat == view.seat else [next(stock) for _ in range(size)]
        for seat, size in enumerate(view.board.hand_sizes)
    ]
    hands[view.seat].remove(move.card)
    board = view.board.after(move)
    while not board.is_over:
        hand = hands[board.turn]
        hand += [] if hand else [next(stock) for _ in range(rules.hand)]
        move = max(legal_moves(hand, board.table, rules), key=lambda move: (len(move.taken), rng.random()))
        hand.remove(move.card)
        board = board.after(move)
    points = board.score().points
    return points[view.side] - (sum(points) - points[view.side]) / (rules.sides - 1)
