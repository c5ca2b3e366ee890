"""The ways to score with a pile of cards."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from scopa.rules.cards import SETTEBELLO, Card, Cards, Suit

PRIMIERA_POINTS = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}
SHORTEST_RUN = 3
# If the sevens are level, these decide in turn.
SEVENS_ORDER = (7, 6, 1, 5, 4, 3, 2)


@dataclass(frozen=True, slots=True)
class Category:
    """The `cards` of a pile that count, and their `count`. The one highest wins, and zero does not compete.

    It is a `prize` (one card), a `run` (cards to be held in unbroken order), or else a race for the most.
    A race that breaks ties has a `standing`, which is compared in place of the count, and a `tie_break`,
    which gives the value that settled a tie between piles.
    """

    cards: Callable[[Cards], list[Card]]
    count: Callable[[Cards], int]
    prize: Card | None = None
    run: tuple[Card, ...] = ()
    worth: int | None = None
    standing: Callable[[Cards], int] | None = None
    tie_break: Callable[[Sequence[Cards]], int | None] | None = None

    @property
    def is_race(self) -> bool:
        return not (self.prize or self.run)

    def points(self, count: int) -> int:
        return self.worth or (count if self.run else 1)


def prize(card: Card) -> Category:
    return Category(lambda pile: [card] if card in pile else [], lambda pile: int(card in pile), prize=card)


def run(order: Sequence[Card]) -> Category:
    def cards(pile: Cards) -> list[Card]:
        held = list(takewhile(pile.__contains__, order))
        return held if len(held) >= SHORTEST_RUN else []

    return Category(cards, lambda pile: len(cards(pile)), run=tuple(order))


def coins(pile: Iterable[Card]) -> list[Card]:
    return sorted(card for card in pile if card.suit is Suit.COINS)


def primiera_cards(pile: Iterable[Card]) -> list[Card]:
    """The best card of each suit that the pile has, in suit order."""
    ranked = sorted(pile, key=lambda card: (PRIMIERA_POINTS[card.value], card.value))
    best = {card.suit: card for card in ranked}
    return [best[suit] for suit in Suit if suit in best]


def primiera(pile: Iterable[Card]) -> int | None:
    """The pile's primiera, or None if it lacks a suit and so does not compete."""
    best = primiera_cards(pile)
    return sum(PRIMIERA_POINTS[card.value] for card in best) if len(best) == len(Suit) else None


def of_value(pile: Iterable[Card], value: int) -> list[Card]:
    return sorted(card for card in pile if card.value == value)


def _sevens_standing(pile: Cards) -> int:
    """How many the pile has of each value that counts, as the digits of one number."""
    return int("".join(str(len(of_value(pile, value))) for value in SEVENS_ORDER))


def _sevens_tie_break(piles: Sequence[Cards]) -> int | None:
    runner_up, best = sorted(piles, key=_sevens_standing)[-2:]
    unequal = (
        value for value in SEVENS_ORDER if len(of_value(best, value)) != len(of_value(runner_up, value))
    )
    value = next(unequal, None)
    return None if value == SEVENS_ORDER[0] else value


SEVENS = Category(
    lambda pile: of_value(pile, 7),
    lambda pile: len(of_value(pile, 7)),
    standing=_sevens_standing,
    tie_break=_sevens_tie_break,
)
STANDARD_CATEGORIES = {
    "cards": Category(sorted, len),
    "coins": Category(coins, lambda pile: len(coins(pile))),
    "settebello": prize(SETTEBELLO),
    "primiera": Category(primiera_cards, lambda pile: primiera(pile) or 0),
}
