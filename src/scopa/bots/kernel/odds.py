"""From the score to the chance of winning the match."""

import math
from typing import NamedTuple

from scopa.bots.kernel.jit import compiled, inlined
from scopa.bots.kernel.machine import exp
from scopa.bots.kernel.position import Position
from scopa.bots.kernel.scoring import Points, outright_winner
from scopa.bots.search.job import NOBODY

PLAYS_A_DEAL = 36
# A logistic curve this steep is within 0.01 of the normal one.
_STEEPNESS = 1.702


class Race(NamedTuple):
    """The match before this deal, and the game's `Pace`."""

    scores: Points
    target: float
    points_a_deal: float
    variance_a_play: float


@compiled
def win_chance(race: Race, position: Position, points: Points, side: int) -> float:
    """`points` are those expected of the deal. Once that is over, a match that is decided gives 1 or 0."""
    winner = outright_winner(position)
    if winner != NOBODY:
        return 1.0 if winner == side else 0.0
    sides, scores = int(position.sides), race.scores
    totals = (scores[0] + points[0], scores[1] + points[1], scores[2] + points[2])
    doubt = race.variance_a_play * position.plays_left + 1e-6
    short = race.target - 0.5 - max(totals[0], totals[1], totals[sides - 1])
    # One side's points vary about a third as much as the difference of two.
    goes_on = 1 / (1 + exp(-short * _STEEPNESS / math.sqrt(doubt / 3)))
    deals_left = 1 + max(0.0, short) / race.points_a_deal
    later = _finishes_first(totals, sides, side, doubt + deals_left * PLAYS_A_DEAL * race.variance_a_play)
    now = _finishes_first(totals, sides, side, doubt)
    if sides == 3:
        # Two sides that tie at the top play on, and so does the third.
        alone = (
            _leads_alone(totals, 0, doubt),
            _leads_alone(totals, 1, doubt),
            _leads_alone(totals, 2, doubt),
        )
        now = alone[side] + (1 - alone[0] - alone[1] - alone[2]) * later
    return goes_on * later + (1 - goes_on) * now


@inlined
def _leads_alone(totals: Points, side: int, variance: float) -> float:
    """Scores are whole, so a lead of under half a point is a tie."""
    own, second, third = totals[side], totals[(side + 1) % 3], totals[(side + 2) % 3]
    return _finishes_first((own - 0.5, second, third), 3, 0, variance)


@inlined
def _finishes_first(totals: Points, sides: int, side: int, variance: float) -> float:
    slope, odds = _STEEPNESS / math.sqrt(variance), 1.0
    for rival in range(sides):
        if rival != side:
            odds += exp((totals[rival] - totals[side]) * slope)
    return 1 / odds
