"""Escoba, the game of Spain and Latin America. It includes Scopa a 15 and the point for sevens."""

from collections.abc import Sequence
from itertools import combinations

from scopa.rules.cards import Card, total
from scopa.rules.games import FIFTEEN, Game


class Escoba(Game):
    def needs_redeal(self, opening: Sequence[Card]) -> bool:
        return False

    def opening_scope(self, opening: Sequence[Card]) -> int:
        if total(opening) == 2 * FIFTEEN and FIFTEEN in map(total, combinations(opening, 2)):
            return 2
        return int(total(opening) == FIFTEEN)
