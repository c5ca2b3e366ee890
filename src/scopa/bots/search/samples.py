"""The results of the playouts, compared as paired samples and shrunk towards a normal prior."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations


@dataclass(slots=True)
class _Tally:
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, count: int, total: float, squares: float) -> None:
        self.count += count
        self.total += total
        self.squares += squares


class Samples:
    """One measure of each move, such as its margin, in world after world.

    Every move meets the same worlds until it is dropped, so moves are compared world by world, which
    cancels most of the luck. The fewer the worlds, the more a comparison leans on the network's own
    estimate, the prior, whose error is `doubt`.
    """

    def __init__(self, priors: Sequence[float], doubt: float, odd: float) -> None:
        self._priors, self._doubt, self._odd = priors, doubt, odd
        self._results: dict[int, _Tally] = defaultdict(_Tally)
        self._gaps: dict[tuple[int, int], _Tally] = defaultdict(_Tally)

    def add(self, moves: Sequence[int], count: int, sums: Sequence[float], products: Sequence[float]) -> None:
        """So many more samples of these moves, given as their sums, and the sums of their products by row."""
        size = len(moves)
        squares = products[: size * size : size + 1]
        for place, move in enumerate(moves):
            self._results[move].add(count, sums[place], squares[place])
        for one, other in permutations(range(size), 2):
            squared_gaps = squares[one] + squares[other] - 2 * products[one * size + other]
            self._gaps[moves[one], moves[other]].add(count, sums[one] - sums[other], squared_gaps)

    def add_means(self, moves: Sequence[int], count: int, sums: Sequence[float]) -> None:
        """One more sample of each move: its mean over so many worlds."""
        means = [total / count for total in sums[: len(moves)]]
        self.add(moves, 1, means, [one * other for one in means for other in means])

    def gap(self, move: int, other: int) -> tuple[float, float]:
        """How much better `move` is than `other`, and the standard error of that."""
        if move == other:
            return 0.0, 0.0
        return self._blend(self._gaps[move, other], self._priors[move] - self._priors[other])

    def leader(self, moves: Sequence[int]) -> int:
        return max(moves, key=lambda move: self.gap(move, moves[0])[0])

    def values(self, anchor: int) -> list[float]:
        """Every move's value, measured from a move that met all the worlds."""
        level, _ = self._blend(self._results[anchor], self._priors[anchor])
        return [level + self.gap(move, anchor)[0] for move in range(len(self._priors))]

    def _blend(self, tally: _Tally, prior: float) -> tuple[float, float]:
        """The mean of the samples and the prior, each weighted by its precision, and its standard error."""
        count, doubt = tally.count, self._doubt
        if count < 2:
            return prior, doubt
        # One imagined world that differs keeps a short run of equal results from passing for certainty.
        mean, imagined = tally.total / count, self._odd * doubt
        variance = (tally.squares - count * mean * mean + imagined * imagined) / (count - 1) / count
        trust = doubt * doubt / (doubt * doubt + variance)
        return trust * mean + (1 - trust) * prior, math.sqrt(trust * variance)
