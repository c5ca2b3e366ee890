"""The results of the playouts, compared as paired samples and shrunk towards a normal prior."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from scopa.bots.kernel.search import Floats


class Samples:
    """One measure of each move, such as its margin, in world after world.

    Every move meets the same worlds until it is dropped, so moves are compared world by world, which
    cancels most of the luck. The fewer the worlds, the more a comparison leans on the network's own
    estimate, the prior, whose error is `doubt`.
    """

    def __init__(self, priors: Floats, doubt: float, odd: float) -> None:
        self._priors, self._doubt, self._odd = priors, doubt, odd
        self._results = [np.empty(0)] * len(priors)

    def add(self, moves: Iterable[int], results: Floats) -> None:
        for move, column in zip(moves, results.T, strict=True):
            self._results[move] = np.concatenate((self._results[move], column))

    def gap(self, move: int, other: int) -> tuple[float, float]:
        """How much better `move` is than `other`, and the standard error of that."""
        if move == other:
            return 0.0, 0.0
        shared = min(len(self._results[move]), len(self._results[other]))
        gaps = self._results[move][:shared] - self._results[other][:shared]
        return self._blend(gaps, self._priors[move] - self._priors[other])

    def leader(self, moves: Sequence[int]) -> int:
        return max(moves, key=lambda move: self.gap(move, moves[0])[0])

    def values(self, anchor: int) -> list[float]:
        """Every move's value, measured from a move that met all the worlds."""
        level, _ = self._blend(self._results[anchor], self._priors[anchor])
        return [level + self.gap(move, anchor)[0] for move in range(len(self._results))]

    def _blend(self, results: Floats, prior: float) -> tuple[float, float]:
        """The mean of the results and the prior, each weighted by its precision, and its standard error."""
        worlds = len(results)
        if worlds < 2:
            return float(prior), self._doubt
        mean = float(results.sum()) / worlds
        # One imagined world that differs keeps a short run of equal results from passing for certainty.
        squares = float(results @ results) - worlds * mean**2 + (self._odd * self._doubt) ** 2
        variance = squares / (worlds - 1) / worlds
        trust = self._doubt**2 / (self._doubt**2 + variance)
        return trust * mean + (1 - trust) * float(prior), math.sqrt(trust * variance)
