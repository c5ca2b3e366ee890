"""Showing that one move is clearly best, and what each of the others costs."""

from math import sqrt
from statistics import fmean
from typing import Self

from scopa.bots import hard
from scopa.bots.search.decision import WORK, Decision, playout_horizon
from scopa.bots.search.job import Task
from scopa.bots.turn import moves_to_weigh, seeded_rng
from scopa.coach.endgame import is_open_book
from scopa.rules.moves import Move
from scopa.rules.view import View

# In points: how far the best move must be ahead of every other.
CLEAR = 0.3
# The two deep searches, in multiples of Hard's budget. A race stops early, and a survey spends it all.
RACE_EFFORT, SURVEY_EFFORT = 20, 5
SEEDS = (1, 2, 3)
# The lead must exceed `CLEAR` by this many standard errors of Hard's own search, so that any seed finds it.
SAFETY = 3
LEAST_MARGIN = 0.05
# Only by this much of the lead does reading the opponent's plays make a puzzle about reading them.
READING = 0.1
BOTH_SEATS = 0b11


def lead(costs: dict[Move, float], best: Move) -> float:
    return min(cost for move, cost in costs.items() if move != best) - costs[best]


def raced(view: View, seed: int, effort: float) -> dict[Move, float]:
    """Each move's cost by Hard's search, which is exact in a last hand and else drops the beaten moves."""
    found = hard.evaluate(view, seed, effort)
    most = max(each.points for each in found)
    return {each.move: most - each.points for each in found}


class Survey(Decision):
    """Hard's search with no move dropped, so that the cost of a bad move is as well known as the rest."""

    def __init__(self, view: View, seed: int) -> None:
        super().__init__(view, moves_to_weigh(view), seeded_rng(view, seed).getrandbits(64))

    def without_reading(self) -> Self:
        """Every unseen card is then as likely to be held as any other, whatever the opponent has played."""
        self.job.dealt, self.job.blank.unread = self.job.plays, BOTH_SEATS
        self._ask(Task.START)
        return self

    def costs(self, effort: int) -> dict[Move, float]:
        """The guesses at the hidden hand start afresh after each of Hard's budgets."""
        job, everything, worlds = self.job, list(range(len(self.legal))), 0
        sums = dict.fromkeys(self.legal, 0.0)
        for budget in range(WORK, WORK * effort + 1, WORK):
            self.estimate_priors(budget)
            while job.work < budget:
                self.play_out(everything, playout_horizon(self.view.board), budget)
                sums = {move: sums[move] + more for move, more in zip(sums, job.margins.sums, strict=False)}
                worlds += job.worlds
        return {move: (max(sums.values()) - total) / worlds for move, total in sums.items()}


def prove(view: View, best: Move, *, about_reading: bool) -> dict[Move, float] | None:
    """Each move's cost, if `best` is clearly best. The cheap tests come first."""
    if is_open_book(view):
        return costs if lead(costs := raced(view, 0, 1), best) >= CLEAR else None
    needed = _needed(view, best)
    if not needed or not _is_safe(glance := Survey(view, 0).costs(1), best, needed):
        return None
    # A solver can count the unseen cards. Only a puzzle about reading the plays may need more than that.
    unread = lead(Survey(view, 0).without_reading().costs(1), best)
    if unread > lead(glance, best) - READING if about_reading else unread < CLEAR:
        return None
    runs = []
    for seed in SEEDS:
        runs.append(Survey(view, seed).costs(SURVEY_EFFORT))
        if not _is_safe(runs[-1], best, needed):
            return None
    return {move: fmean(run[move] for run in runs) for move in glance}


def _needed(view: View, best: Move) -> dict[Move, float] | None:
    """What each other move must cost for Hard's search to see it, if that sees it on all the seeds."""
    runs = [hard.evaluate(view, seed, RACE_EFFORT) for seed in SEEDS]
    if any(first.move != best or first.points - second.points < CLEAR for first, second, *_ in runs):
        return None
    variances = {each.move: 0.0 for each in runs[0][1:]}
    for each in (each for run in runs for each in run[1:]):
        variances[each.move] += each.error**2 / len(runs)
    return {move: CLEAR + max(LEAST_MARGIN, SAFETY * sqrt(each)) for move, each in variances.items()}


def _is_safe(costs: dict[Move, float], best: Move, needed: dict[Move, float]) -> bool:
    return not costs[best] and all(costs[move] >= cost for move, cost in needed.items())
