"""A rating from decisions alone: the points given up, as a share of what random play would give up."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from scopa.bots.evaluation import Evaluation
from scopa.coach.judgement import most_points
from scopa.rules.moves import Move
from scopa.rules.view import View

RANDOM, HARD = 400, 2000
HARDS_SHARE = 0.03


class Choice(NamedTuple):
    """The points that a move gave up, and those that a random move would have, on average."""

    loss: float
    stake: float


class Rating(NamedTuple):
    """`error` is one standard error. Ratings are pooled by their `weight`."""

    rating: float
    error: float
    weight: float


def weigh(view: View, move: Move, evaluations: Sequence[Evaluation]) -> Choice:
    best = most_points(evaluations)
    losses = {each.move: best.points - each.points for each in evaluations}
    return Choice(losses[move], fmean(losses.values()))


def rate(choices: Iterable[Choice]) -> Rating | None:
    """None if nothing was at stake."""
    made = list(choices)
    weight = sum(each.stake for each in made)
    if not weight:
        return None
    slope = (HARD - RANDOM) / (1 - HARDS_SHARE)
    share = sum(each.loss for each in made) / weight
    return Rating(
        RANDOM + slope * (1 - share), slope * sqrt(sum(each.loss**2 for each in made)) / weight, weight
    )
