"""What a perfect opponent could win from Hard in the fifth hand of a two-player deal: a best response.

Twelve cards are left, and all else is public. The opponent is given three of them, and knows what Hard would
play with each of the 84 holdings that remain. The last hand is solved for each of its 20 dealings.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import combinations
from random import Random
from statistics import fmean, stdev
from typing import Annotated, TypeAlias

import typer
from rich.progress import track

from scopa import Card, Match, Move, View, analyse, hops
from scopa.rules.board import Board
from scopa.rules.cards import DECK

Hand: TypeAlias = tuple[Card, ...]
Options: TypeAlias = Callable[[View], list[Move]]

FIFTH_HAND, LAST_HAND = 24, 30
HARD = cache(hops("hard"))


def view_of(board: Board, hand: Hand) -> View:
    return View(board, board.turn, hand, (0, 0))


def without(hand: Hand, move: Move) -> Hand:
    return tuple(card for card in hand if card != move.card)


def last_hand(board: Board, seat: int, known: dict[object, float]) -> float:
    """The seat's margin with perfect play. Many orders of the same plays come to the same position."""
    key = frozenset(board.table), board.piles, board.scope, board.last_capture
    if key not in known:
        hands = combinations(sorted(set(DECK) - board.seen), 3)
        known[key] = fmean(max(each.points for each in analyse(view_of(board, hand))) for hand in hands)
    return known[key] if board.turn == seat else -known[key]


def margin(start: Board, seat: int, hand: Hand, options: Options, known: dict[object, float]) -> float:
    """The seat's expected margin against Hard, if at each turn it makes the best of its `options`."""

    def total(board: Board, own: Hand, holdings: list[Hand]) -> float:
        """Added up over the holdings with which Hard would have played this way."""
        if len(board.plays) == LAST_HAND:
            return last_hand(board, seat, known) * len(holdings)
        if board.turn == seat:
            moves = options(view_of(board, own))
            return max(total(board.after(move), without(own, move), holdings) for move in moves)
        replies = defaultdict(list)
        for holding in holdings:
            move = HARD(view_of(board, holding))
            replies[move].append(without(holding, move))
        return sum(total(board.after(move), own, left) for move, left in replies.items())

    holdings: list[Hand] = list(combinations(sorted(set(DECK) - start.seen - set(hand)), 3))
    return total(start, hand, holdings) / len(holdings)


def gain(seed: int) -> float:
    """How much more the perfect opponent makes than Hard itself, in a position that Hard's play led to."""
    deal, seat = Match().deal(dealer=1, rng=Random(f"fifth hand {seed}")).deals[0], seed % 2
    for _ in range(FIFTH_HAND):
        deal = deal.play(HARD(view_of(deal.board, deal.hands[deal.board.turn])))
    known: dict[object, float] = {}
    perfect = margin(deal.board, seat, deal.hands[seat], lambda view: view.legal, known)
    return perfect - margin(deal.board, seat, deal.hands[seat], lambda view: [HARD(view)], known)


def main(positions: Annotated[int, typer.Option(min=2, help="Half as leader, half as dealer.")] = 40) -> None:
    """Points a deal, with a 95% interval."""
    gains = [gain(seed) for seed in track(range(positions), "Solving", transient=True)]
    print(f"A perfect opponent gains {fmean(gains):.3f} ± {1.96 * stdev(gains) / positions**0.5:.3f}")
    print(f"It gains nothing in {sum(each < 1e-9 for each in gains)} positions, and at most {max(gains):.2f}")


if __name__ == "__main__":
    typer.run(main)
