"""Counting the points of a deal."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from scopa.rules.cards import ACE, KING, RE_BELLO, SETTEBELLO, Card, Cards, Suit
from scopa.rules.errors import N_, RulesError
from scopa.rules.options import STANDARD, Rules, Side

PRIMIERA_POINTS = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 8: 10, 9: 10, 10: 10}
SHORTEST_NAPOLA = 3


def primiera_cards(pile: Iterable[Card]) -> list[Card]:
    """The best card of each suit that the pile has, in suit order."""
    ranked = sorted(pile, key=lambda card: (PRIMIERA_POINTS[card.value], card.value))
    best = {card.suit: card for card in ranked}
    return [best[suit] for suit in Suit if suit in best]


def primiera(pile: Iterable[Card]) -> int | None:
    """The pile's primiera, or None if it lacks a suit and so does not compete."""
    best = primiera_cards(pile)
    return sum(PRIMIERA_POINTS[card.value] for card in best) if len(best) == len(Suit) else None


def coins(pile: Iterable[Card]) -> list[Card]:
    return sorted(card for card in pile if card.suit is Suit.COINS)


def napola_cards(pile: Cards) -> list[Card]:
    """The unbroken run of coins from the ace, if it is long enough to score."""
    run = list(takewhile(pile.__contains__, (Card(value, Suit.COINS) for value in range(ACE, KING + 1))))
    return run if len(run) >= SHORTEST_NAPOLA else []


@dataclass(frozen=True, slots=True)
class Category:
    """One way to score: the `cards` of a pile that count, and the figure that they come to."""

    cards: Callable[[Cards], list[Card]]
    count: Callable[[Cards], int]


def _prize(card: Card) -> Category:
    return Category(lambda pile: [card] if card in pile else [], lambda pile: int(card in pile))


CATEGORIES = {
    "cards": Category(sorted, len),
    "coins": Category(coins, lambda pile: len(coins(pile))),
    "settebello": _prize(SETTEBELLO),
    "primiera": Category(primiera_cards, lambda pile: primiera(pile) or 0),
    "re_bello": _prize(RE_BELLO),
    "napola": Category(napola_cards, lambda pile: len(napola_cards(pile))),
}


def categories(rules: Rules) -> list[str]:
    """What is counted under these rules, besides the scope."""
    return [category for category in CATEGORIES if getattr(rules, category, True)]


@dataclass(frozen=True, slots=True)
class Score:
    """Where a deal's points come from. Every tuple is by side."""

    counts: dict[str, tuple[int, ...]]
    winners: dict[str, Side | None]
    scope: tuple[int, ...]

    def awarded(self, category: str, side: Side) -> int:
        """The points that one category gives one side."""
        if self.winners[category] != side:
            return 0
        return self.counts[category][side] if category == "napola" else 1

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(
            scope + sum(self.awarded(category, side) for category in self.winners)
            for side, scope in enumerate(self.scope)
        )


def sole_highest(counts: Sequence[int]) -> Side | None:
    best = max(counts, default=0)
    return counts.index(best) if best and counts.count(best) == 1 else None


def score(
    piles: Iterable[Iterable[Card]], scope: Sequence[int] | None = None, rules: Rules = STANDARD
) -> Score:
    """Score any piles, one for each side. A tied category goes to nobody."""
    taken = [frozenset(pile) for pile in piles]
    swept = (0,) * len(taken) if scope is None else tuple(scope)
    if len(swept) != len(taken):
        raise RulesError("bad_scope", N_("There must be one count of scope for each pile."))
    counts = {category: tuple(map(CATEGORIES[category].count, taken)) for category in categories(rules)}
    winners = {category: sole_highest(count) for category, count in counts.items()}
    return Score(counts, winners, swept)
