"""From the score to the chance of winning the match."""

import math

import numpy as np

from scopa.bots.kernel.search import Floats

# Measured in Hard's standard games: a side's points in a deal, and the variance that each play still
# to come adds to the difference between two sides.
POINTS_A_DEAL = 2.3
VARIANCE_A_PLAY, PLAYS_A_DEAL = 0.22, 36
# A logistic curve this steep is within 0.01 of the normal one.
_STEEPNESS = 1.702


def win_chance(totals: Floats, side: int, target: int, plays_left: int) -> Floats:
    """`totals[..., side]` are the scores expected once this deal is over, `plays_left` plays from now.

    When that is none, a match that is decided gives exactly 1 or 0.
    """
    by_side = np.moveaxis(totals, -1, 0)
    doubt = VARIANCE_A_PLAY * plays_left + 1e-6
    short = target - 0.5 - np.maximum.reduce(list(by_side))
    # One side's points vary about a third as much as the difference of two.
    goes_on = 0.5 + np.tanh(short * _STEEPNESS / math.sqrt(doubt / 3) / 2) / 2
    deals_left = 1 + np.maximum(0, short) / POINTS_A_DEAL
    later = _finishes_first(by_side, side, doubt + deals_left * PLAYS_A_DEAL * VARIANCE_A_PLAY)
    chance: Floats = goes_on * later + (1 - goes_on) * _finishes_first(by_side, side, doubt)
    return chance


def _finishes_first(by_side: Floats, side: int, variance: Floats | float) -> Floats:
    ahead = (by_side - by_side[side]) * _STEEPNESS / np.sqrt(variance)
    chance: Floats = 1 / np.exp(np.minimum(ahead, 700)).sum(axis=0)
    return chance
