"""Cards as bits, and moves as integers: the cards taken, with the card played above them."""

import numpy as np

from scopa.bots.kernel.jit import inlined
from scopa.bots.kernel.machine import highest
from scopa.bots.search.job import CARDS, DECK_SIZE, encode_cards
from scopa.rules import cards as readable
from scopa.rules import cirulla
from scopa.rules.cards import Suit
from scopa.rules.categories import PRIMIERA_POINTS

DECK = encode_cards(CARDS)
COINS = encode_cards(card for card in CARDS if card.suit is Suit.COINS)
ACES, SIXES, SEVENS = (encode_cards(card for card in CARDS if card.value == value) for value in (1, 6, 7))
SETTEBELLO, MATTA = encode_cards([readable.SETTEBELLO]), encode_cards([cirulla.MATTA])

# The values as `by_primiera` orders them, after a 0 for a suit that is lacking.
PRIMIERA_ORDER = (0, 8, 9, 10, 2, 3, 4, 5, 1, 6, 7)
RANK_POINTS = np.array([PRIMIERA_POINTS.get(value, 0) for value in PRIMIERA_ORDER])


@inlined
def value_of(card: int) -> int:
    return (card >> 2) + 1


@inlined
def of_value(value: int) -> int:
    return ACES << 4 * (value - 1)


@inlined
def card_played(move: int) -> int:
    return move >> DECK_SIZE


@inlined
def by_primiera(cards: int) -> int:
    """The same cards with their values reordered, so that a higher bit counts more in a primiera."""
    courts, two_to_five, six_and_seven = cards >> 28, cards & 0xFFFF0, cards & 0xFF00000
    return courts | two_to_five << 8 | (cards & ACES) << 28 | six_and_seven << 12


@inlined
def best_rank(ranked: int, suit: int) -> int:
    """Where in `PRIMIERA_ORDER` the suit's best card stands."""
    return value_of(highest(ranked & COINS << suit))
