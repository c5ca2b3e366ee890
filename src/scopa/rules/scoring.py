"""Counting the points of a deal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from scopa.rules.cards import Card
from scopa.rules.errors import N_, RulesError
from scopa.rules.options import STANDARD, Rules, Side
from scopa.rules.switches import CATEGORIES


@dataclass(frozen=True, slots=True)
class Score:
    """Where a deal's points come from. Every tuple is by side."""

    counts: dict[str, tuple[int, ...]]
    winners: dict[str, Side | None]
    scope: tuple[int, ...]
    # The points for declared hands, in a game that has them.
    declared: tuple[int, ...] = ()

    def awarded(self, category: str, side: Side) -> int:
        """The points that one category gives one side."""
        won = self.winners[category] == side
        return CATEGORIES[category].points(self.counts[category][side]) if won else 0

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(
            scope + declared + sum(self.awarded(category, side) for category in self.winners)
            for side, (scope, declared) in enumerate(zip_longest(self.scope, self.declared, fillvalue=0))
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
    categories = rules.game.categories
    counts = {key: tuple(map(category.count, taken)) for key, category in categories.items()}
    winners = {
        key: sole_highest(tuple(map(category.standing, taken)) if category.standing else counts[key])
        for key, category in categories.items()
    }
    return Score(counts, winners, swept)
