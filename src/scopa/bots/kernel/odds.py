"""From the score to the chance of winning the match."""

import math

from scopa.bots.kernel.jit import compiled, inlined
from scopa.bots.kernel.machine import exp
from scopa.bots.kernel.scoring import Points

# Measured in Hard's standard games: a side's points in a deal, and the variance that each play still
# to come adds to the difference between two sides.
POINTS_A_DEAL = 2.3
VARIANCE_A_PLAY, PLAYS_A_DEAL = 0.22, 36
# A logistic curve this steep is within 0.01 of the normal one.
_STEEPNESS = 1.702


@compiled
def win_chance(totals: Points, sides: int, side: int, target: float, plays_left: int) -> float:
    """`totals` are the scores expected once this deal is over, `plays_left` plays from now.

    When that is none, a match that is decided gives 1 or 0.
    """
    doubt = VARIANCE_A_PLAY * plays_left + 1e-6
    short = target - 0.5 - max(totals[0], totals[1], totals[sides - 1])
    # One side's points vary about a third as much as the difference of two.
    goes_on = 1 / (1 + exp(-short * _STEEPNESS / math.sqrt(doubt / 3)))
    deals_left = 1 + max(0.0, short) / POINTS_A_DEAL
    later = _finishes_first(totals, sides, side, doubt + deals_left * PLAYS_A_DEAL * VARIANCE_A_PLAY)
    return goes_on * later + (1 - goes_on) * _finishes_first(totals, sides, side, doubt)


@inlined
def _finishes_first(totals: Points, sides: int, side: int, variance: float) -> float:
    slope, odds = _STEEPNESS / math.sqrt(variance), 1.0
    for rival in range(sides):
        if rival != side:
            odds += exp((totals[rival] - totals[side]) * slope)
    return 1 / odds
