"""Rough values in points. They weigh one idea against another; the search judges the moves."""

from collections.abc import Iterable
from math import exp, fsum, pi, sqrt

from scopa.coach.counter import standings, uncaptured
from scopa.rules.cards import Card, Suit
from scopa.rules.categories import PRIMIERA_POINTS, SHORTEST_RUN, coins
from scopa.rules.view import View

# Cards are captured several at a time, so the final counts spread more than tossed coins would.
CLUMPING = 1.3
# How far, in primiera points, one uncaptured card may still move the lead.
PRIMIERA_SPREAD = 1.3


class Worth:
    """What each uncaptured card is worth to the seat to play, by category. A settled point adds nothing."""

    def __init__(self, view: View) -> None:
        self.game, self.standings = view.rules.game, standings(view.board)
        self._piles, self._side = view.board.piles, view.side
        self._rest = uncaptured(view.board)
        self._share = 1 / view.rules.sides
        self._others = [side for side in range(view.rules.sides) if side != view.side]
        self._slopes = self._measure_slopes()
        self._known: dict[Card, dict[str, float]] = {}

    @property
    def all_settled(self) -> bool:
        return all(standing.settled for standing in self.standings.values())

    def by_category(self, card: Card) -> dict[str, float]:
        if card not in self._known:
            self._known[card] = self._appraise(card)
        return self._known[card]

    def of(self, cards: Iterable[Card], category: str | None = None) -> float:
        parts = map(self.by_category, cards)
        # An exact sum, so that the order of a set never decides between equals.
        return fsum(part.get(category, 0) if category else sum(part.values()) for part in parts)

    def _appraise(self, card: Card) -> dict[str, float]:
        sides = range(len(self._piles))
        worth = {"cards": self._slopes["cards"]}
        lift = sum(self._best(side, card.suit, card) - self._best(side, card.suit) for side in sides)
        worth["primiera"] = self._slopes["primiera"] * lift
        if card.suit is Suit.COINS:
            worth["coins"] = self._slopes["coins"]
        for key, run in self.game.runs.items():
            if card in run:
                worth[key] = sum(self._run(run, side, card) - self._run(run, side) for side in sides)
        if card in self.game.prizes:
            worth[self.game.prizes[card]] = 1
        return worth

    def _measure_slopes(self) -> dict[str, float]:
        """How fast each point's expected margin grows with the lead, if the final lead is normal."""
        primieras = [sum(self._best(side, suit) for suit in Suit) for side in range(len(self._piles))]
        races = {
            "cards": (self.standings["cards"].counts, CLUMPING * sqrt(len(self._rest))),
            "coins": (self.standings["coins"].counts, sqrt(len(coins(self._rest))) + 0.3),
            "primiera": (primieras, PRIMIERA_SPREAD * sqrt(len(self._rest))),
        }
        slopes = {}
        for category, (counts, spread) in races.items():
            lead = counts[self._side] - max(counts[side] for side in self._others)
            density = exp(-((lead / spread) ** 2) / 2) / (spread * sqrt(2 * pi))
            slopes[category] = 2 * density if self.standings[category].is_open(self._side) else 0
        return slopes

    def _best(self, side: int, suit: Suit, given: Card | None = None) -> float:
        """The side's expected best primiera card in a suit, if the rest are shared out at random."""
        held = [card for card in self._piles[side] if card.suit is suit] + ([given] if given else [])
        best: float = max((PRIMIERA_POINTS[card.value] for card in held), default=0)
        rest = (PRIMIERA_POINTS[card.value] for card in self._rest if card.suit is suit)
        for points in sorted(rest):
            best += self._share * max(0, points - best)
        return best

    def _run(self, run: Iterable[Card], side: int, given: Card | None = None) -> float:
        """The side's expected points for a run, on the same assumption."""
        chance, points = 1.0, 0.0
        for length, card in enumerate(run, 1):
            if card != given and card not in self._piles[side]:
                chance *= self._share if card in self._rest else 0
            points += chance * (length if length == SHORTEST_RUN else length > SHORTEST_RUN)
        return points
