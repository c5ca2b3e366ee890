"""Counting the primiera of any piles."""

from typing_extensions import TypedDict

from scopa.rules.cards import Card, card_names
from scopa.rules.categories import PRIMIERA_POINTS, primiera, primiera_cards
from scopa.rules.errors import N_
from scopa.rules.scoring import score
from scopa.rules.view import check_distinct
from scopa.tables.model.errors import InputError

MOST_PILES = 3


class Primiera(TypedDict):
    """The best card of each suit and its points. A pile that lacks a suit has no `total`."""

    cards: list[str]
    points: list[int]
    total: int | None


class Primiere(TypedDict):
    """`winner` is an index into `piles`, or null when nobody scores the point."""

    piles: list[Primiera]
    winner: int | None


def primiere(written: list[list[str]]) -> Primiere:
    if not 1 <= len(written) <= MOST_PILES:
        raise InputError("bad_piles", N_("There must be 1 to {most} piles."), most=MOST_PILES)
    piles = [[Card.parse(card) for card in pile] for pile in written]
    check_distinct([card for pile in piles for card in pile])
    return Primiere(piles=list(map(_primiera_of, piles)), winner=score(piles).winners["primiera"])


def _primiera_of(pile: list[Card]) -> Primiera:
    best = primiera_cards(pile)
    return Primiera(
        cards=card_names(best),
        points=[PRIMIERA_POINTS[card.value] for card in best],
        total=primiera(pile),
    )
