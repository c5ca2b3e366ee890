"""One seat's part in a finished deal: the choices that it had, and the cards that it was dealt."""

from collections.abc import Iterable
from typing import NamedTuple

from scopa.rules.cards import DECK, SETTEBELLO, Cards
from scopa.rules.categories import coins
from scopa.rules.deal import Deal
from scopa.rules.moves import Move
from scopa.rules.options import Seat
from scopa.rules.view import View

# The cards that players miss when they feel cheated.
WATCHED: dict[str, Cards] = {
    "sevens": frozenset(card for card in DECK if card.value == SETTEBELLO.value),
    "settebello": frozenset({SETTEBELLO}),
    "coins": frozenset(coins(DECK)),
}


class Dealt(NamedTuple):
    """How many cards of a kind a seat got, and the mean and variance of that under a fair shuffle."""

    got: int
    mean: float
    variance: float


def choices_of(plays: Iterable[tuple[View, Move]], seat: Seat) -> list[tuple[View, Move]]:
    return [(view, move) for view, move in plays if view.seat == seat and len(view.legal) > 1]


def dealt(deal: Deal, seat: Seat, kind: Cards) -> Dealt:
    """The seat's cards are a hypergeometric draw from those that the opening left.

    They are no such draw from all forty, because some openings are shuffled again.
    """
    left = frozenset(DECK).difference(deal.board.opening)
    own = [play.move.card for play in deal.board.plays if play.seat == seat]
    chance = len(kind & left) / len(left)
    variance = len(own) * chance * (1 - chance) * (len(left) - len(own)) / (len(left) - 1)
    return Dealt(len(kind.intersection(own)), len(own) * chance, variance)
