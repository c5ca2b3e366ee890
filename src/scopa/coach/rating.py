"""A rating from decisions alone: the points given up, as a share of what random play would give up.

The share is what makes it fair. Some cards, opponents and games leave far more to lose than others, and they
leave it to a random player too. `benchmarks/rating.py` measures the constants.
"""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from scopa.bots.evaluation import Evaluation
from scopa.coach.judgement import better_for_match, most_points, stakes
from scopa.rules.moves import Move
from scopa.rules.view import View

# Random play and Hard fix the scale. Easy and Medium are where they were found on it.
MARKS = {"random": 400, "easy": 960, "medium": 1460, "hard": 2000}
# Hard gives up a little too, because no two searches quite agree.
HARDS_SHARE = 0.004
# A choice with this many points at stake counts half as much as the very largest, so that none decides alone.
HALF_STAKE = 0.2
# A bad habit costs less evenly than the random lapses from which the error is worked out.
HABITS = 1.15
# The true rating is within this many standard errors 19 times in 20.
RANGE = 2


class Choice(NamedTuple):
    """The points that the move made gave up, and those that each legal move would have, at Scopa's stakes."""

    loss: float
    losses: tuple[float, ...]


NO_CHOICE = Choice(0, (0,))


class Rating(NamedTuple):
    """`error` is one standard error. Ratings are pooled by their `weight`."""

    rating: float
    error: float
    weight: float


def weigh(view: View, move: Move, evaluations: Sequence[Evaluation]) -> Choice:
    """Small losses count too, unlike in a review. Playing to win the match costs nothing."""
    best = most_points(evaluations)
    losses = {
        each.move: 0
        if each is evaluations[0] or better_for_match(each, best, view)
        else (best.points - each.points) / stakes(view.rules)
        for each in evaluations
    }
    return Choice(losses[move], tuple(losses.values()))


def rate(choices: Iterable[Choice]) -> Rating | None:
    """One deal's rating, or None if nothing was at stake in it."""
    damped = [_damped(each) for each in choices]
    lost, weight = sum(each.loss for each in damped), sum(fmean(each.losses) for each in damped)
    if not weight:
        return None
    # Half a lapse is imagined, as in Jeffreys's interval, so that one flawless deal is no certainty.
    lapses = min(1, (lost + 0.5) / (weight + 1))
    variance = sum(_variance(each, lapses) for each in damped)
    slope = (MARKS["hard"] - MARKS["random"]) / (1 - HARDS_SHARE)
    error = HABITS * slope * sqrt(variance) / weight
    return Rating(MARKS["random"] + slope * (1 - lost / weight), error, weight)


def pooled(ratings: Iterable[Rating | None]) -> Rating | None:
    """Several deals' rating. The page's `history/rating.js` does the same."""
    rated = [each for each in ratings if each]
    weight = sum(each.weight for each in rated)
    if not weight:
        return None
    mean = sum(each.weight * each.rating for each in rated) / weight
    return Rating(mean, sqrt(sum((each.weight * each.error) ** 2 for each in rated)) / weight, weight)


def _damped(choice: Choice) -> Choice:
    unit = fmean(choice.losses) + HALF_STAKE
    return Choice(choice.loss / unit, tuple(loss / unit for loss in choice.losses))


def _variance(choice: Choice, lapses: float) -> float:
    """Of the loss of a player who moves at random this often, and otherwise finds the best move."""
    return lapses * fmean(loss**2 for loss in choice.losses) - (lapses * fmean(choice.losses)) ** 2
