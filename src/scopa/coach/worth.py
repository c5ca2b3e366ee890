"""Rough values in points. They weigh one idea against another; the search judges the moves."""

from collections.abc import Iterable, Sequence
from math import comb, exp, fsum, pi, sqrt

from scopa.coach.counter import chasing_all_coins, sevens_row, standings, uncaptured
from scopa.rules.cards import Card, Suit
from scopa.rules.categories import PRIMIERA_POINTS, SEVENS_ORDER, SHORTEST_RUN, Category, coins, of_value
from scopa.rules.view import View

# Cards are captured several at a time, so the final counts spread more than tossed coins would.
CLUMPING = 1.3
# How far, in primiera points, one uncaptured card may still move the lead.
PRIMIERA_SPREAD = 1.3
# Winning the match outright, in points.
OUTRIGHT = 10


class Worth:
    """What each uncaptured card is worth to the seat to play, by category. A settled point adds nothing."""

    def __init__(self, view: View) -> None:
        self.game, self.standings = view.rules.game, standings(view.board)
        self.sevens_row = sevens_row(view.rules)
        self.all_coins_at_stake = chasing_all_coins(view.board) is not None
        self._piles, self._side = view.board.piles, view.side
        self._rest = uncaptured(view.board)
        self._share = 1 / view.rules.sides
        self._others = [side for side in range(view.rules.sides) if side != view.side]
        self._slopes = self._measure_slopes()
        self._known: dict[Card, dict[str, float]] = {}

    @property
    def all_settled(self) -> bool:
        """No card can change the score: no point is open, and no run can grow."""
        runs = (self.standings[key] for key in self.game.runs)
        may_grow = self.all_coins_at_stake or any(run.ranks != run.ceilings for run in runs)
        return not may_grow and all(standing.settled for standing in self.standings.values())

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
        if self.sevens_row == "primiera":
            lift = sum(self._best(side, card.suit, card) - self._best(side, card.suit) for side in sides)
            worth["primiera"] = self._slopes["primiera"] * lift
        elif self.standings["sevens"].is_open(self._side):
            worth["sevens"] = (self._sevens(card, 1) - self._sevens(card, -1)) / 2
        if card.suit is Suit.COINS:
            worth["coins"] = self._slopes["coins"]
            if self.all_coins_at_stake:
                worth["all_coins"] = OUTRIGHT * self._share ** len(coins(self._rest))
        for key, run in self.game.categories.items():
            if card in run.run:
                worth[key] = sum(self._run(run, side, card) - self._run(run, side) for side in sides)
        if card in self.game.prizes:
            worth[self.game.prizes[card]] = 1
        return worth

    def _measure_slopes(self) -> dict[str, float]:
        """How fast each point's expected margin grows with the lead, if the final lead is normal."""
        races: dict[str, tuple[Sequence[float], float]] = {
            "cards": (self.standings["cards"].counts, CLUMPING * sqrt(len(self._rest))),
            "coins": (self.standings["coins"].counts, sqrt(len(coins(self._rest))) + 0.3),
        }
        if self.sevens_row == "primiera":
            primieras = [sum(self._best(side, suit) for suit in Suit) for side in range(len(self._piles))]
            races["primiera"] = primieras, PRIMIERA_SPREAD * sqrt(len(self._rest))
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

    def _sevens(self, given: Card, gain: int) -> float:
        """The point's expected margin over the nearest rival, if this card changes the lead by `gain`."""
        rival = max(self._others, key=self.standings["sevens"].ranks.__getitem__)
        margin, still_level = 0.0, 1.0
        for value in SEVENS_ORDER:
            own, theirs = (len(of_value(self._piles[side], value)) for side in (self._side, rival))
            lead, left = (
                own - theirs + gain * (value == given.value),
                len(of_value(self._rest - {given}, value)),
            )
            ends = {lead + 2 * won - left: comb(left, won) / 2**left for won in range(left + 1)}
            margin += still_level * sum(chance * ((end > 0) - (end < 0)) for end, chance in ends.items())
            still_level *= ends.get(0, 0)
        return margin

    def _run(self, run: Category, side: int, given: Card | None = None) -> float:
        """The side's expected points for a run, if the rest are shared out at random."""
        chance, points = 1.0, 0.0
        for length, card in enumerate(run.run, 1):
            if card != given and card not in self._piles[side]:
                chance *= self._share if card in self._rest else 0
            points += chance * (run.points(length) if length == SHORTEST_RUN else length > SHORTEST_RUN)
        return points
