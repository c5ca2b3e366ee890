"""Asking the search, and telling a real difference between two moves from its noise."""

from collections.abc import Iterable
from math import hypot

from scopa.bots.evaluation import Evaluation
from scopa.rules.view import View

# A gap counts from this many points, and from this many standard errors.
SMALLEST_GAP = 0.1
STANDARD_ERRORS = 2
SMALLEST_WIN_GAP = 0.02
# The score can change the advice only when one good deal may end the match.
POINTS_IN_REACH = 6


def evaluate(view: View, effort: float = 1.0) -> list[Evaluation]:
    """Always with the same seed, so that asking twice, or reviewing later, gives the same answer."""
    from scopa.bots import hard  # Loads Numba, which the server's own process never should.

    return hard.evaluate(view, seed=0, effort=effort)


def most_points(evaluations: Iterable[Evaluation]) -> Evaluation:
    return max(evaluations, key=lambda evaluation: evaluation.points)


def is_clear(better: Evaluation, worse: Evaluation) -> bool:
    """Whether `better` has more points by more than the search's noise."""
    noise = STANDARD_ERRORS * hypot(better.error, worse.error)
    return better.points - worse.points > max(SMALLEST_GAP, noise)


def better_for_match(move: Evaluation, other: Evaluation, view: View) -> bool:
    """Whether `move` wins the match more often, though it has no more points to show for it."""
    near_the_end = max(view.scores) + POINTS_IN_REACH >= view.rules.target
    no_more_points = move.points - other.points <= SMALLEST_GAP / 2
    return near_the_end and no_more_points and move.win - other.win >= SMALLEST_WIN_GAP
