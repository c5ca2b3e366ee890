"""Showing that one move is clearly best, and what each of the others costs."""

from math import sqrt

import numpy as np

from scopa.bots import hard
from scopa.bots.kernel.decision import WORK, Decision, _horizon
from scopa.bots.kernel.search import Floats
from scopa.bots.turn import moves_to_weigh, seeded_rng
from scopa.coach.endgame import is_open_book
from scopa.coach.hints import hint
from scopa.rules.moves import Move
from scopa.rules.view import View

# In points: how far the best move must be ahead of every other.
CLEAR = 0.3
# The deep search, as a multiple of Hard's budget, and the seeds that it runs on.
EFFORT, SEEDS = 20, (1, 2, 3)
# The lead must exceed `CLEAR` by this many standard errors of Hard's own search, so that any seed finds it.
SAFETY = 3
LEAST_MARGIN = 0.05
# Only by this much of the lead does reading the opponent's plays make a puzzle about reading them.
READING = 0.1


def lead(costs: dict[Move, float], best: Move) -> float:
    return min(cost for move, cost in costs.items() if move != best) - costs[best]


def raced(view: View, seed: int, effort: float) -> dict[Move, float]:
    """Each move's cost by Hard's search, which is exact in a last hand and else drops the beaten moves."""
    found = hard.evaluate(view, seed, effort)
    most = max(each.points for each in found)
    return {each.move: most - each.points for each in found}


def margins(view: View, seed: int, effort: int, *, reads: bool = True) -> Floats:
    """By world and move, with no move dropped. The guesses start afresh after each of Hard's budgets.

    Unless it `reads` the opponent's plays, every unseen card is as likely to be held as any other.
    """
    legal = moves_to_weigh(view)
    decision = Decision(view, legal, seeded_rng(view, seed).getrandbits(64))
    if not reads:
        now = decision.search.history[-1:]
        now["passed"] = 0
        decision.search = decision.search._replace(history=now, played=decision.search.played[:0])
    everything, horizon, worlds = list(range(len(legal))), _horizon(view.board), []
    for budget in range(WORK, WORK * effort + 1, WORK):
        decision.estimate_priors(budget)
        while decision.memory["work"] < budget:
            worlds.append(decision.play_out(everything, horizon, budget))
    points = np.concatenate(worlds)
    return points[..., view.side] - points[..., 1 - view.side]


def costs_of(view: View, worlds: Floats) -> dict[Move, float]:
    means = worlds.mean(axis=0)
    return dict(zip(moves_to_weigh(view), (means.max() - means).tolist(), strict=True))


def prove(view: View, best: Move, *, about_reading: bool) -> dict[Move, float] | None:
    """Each move's cost, if `best` is clearly best. The cheap tests come first."""
    if hint(view).move != best:
        return None
    if is_open_book(view):
        return costs if lead(costs := raced(view, 0, 1), best) >= CLEAR else None
    needed = _needed(view, best)
    if not needed or not _is_safe(glance := costs_of(view, margins(view, 0, 2)), best, needed):
        return None
    unread = lead(costs_of(view, margins(view, 0, 2, reads=False)), best)
    if unread > lead(glance, best) - READING if about_reading else unread < CLEAR:
        return None
    runs = []
    for seed in SEEDS:
        runs.append(margins(view, seed, EFFORT))
        if not _is_safe(costs_of(view, runs[-1]), best, needed):
            return None
    return costs_of(view, np.concatenate(runs))


def _needed(view: View, best: Move) -> dict[Move, float] | None:
    """What each other move must cost for Hard's search to see it, if that sees it on all the seeds."""
    runs = [hard.evaluate(view, seed, EFFORT) for seed in SEEDS]
    if any(first.move != best or first.points - second.points < CLEAR for first, second, *_ in runs):
        return None
    variances = {each.move: 0.0 for each in runs[0][1:]}
    for each in (each for run in runs for each in run[1:]):
        variances[each.move] += each.error**2 / len(runs)
    return {move: CLEAR + max(LEAST_MARGIN, SAFETY * sqrt(each)) for move, each in variances.items()}


def _is_safe(costs: dict[Move, float], best: Move, needed: dict[Move, float]) -> bool:
    return not costs[best] and all(costs[move] >= cost for move, cost in needed.items())
