"""One play, judged on what its player could see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import TypeAlias

from scopa.bots.evaluation import Evaluation
from scopa.coach.hints import choose, contrast
from scopa.coach.judgement import better_for_match, evaluate, examine, is_clear, may_lose, most_points
from scopa.coach.reasons import MatchPreferred, MatchScore, Reason
from scopa.rules.moves import Move
from scopa.rules.options import Seat
from scopa.rules.view import View

# The points given up from which a move is a mistake, and from which that is a blunder.
SLIP, BLUNDER = 0.15, 0.5

# A second search, of whether this move gives up more than so many points.
Examiner: TypeAlias = Callable[[Move, float], Sequence[Evaluation]]


class Verdict(StrEnum):
    FORCED = "forced"
    BEST = "best"
    CLOSE = "close"
    FOR_THE_MATCH = "for_the_match"
    MISTAKE = "mistake"


class Grade(StrEnum):
    GOOD_FIND = "good_find"
    SLIP = "slip"
    BLUNDER = "blunder"


@dataclass(frozen=True, slots=True)
class GradedPlay:
    """`expected` is the margin that the mover's side could expect from `best`, and `loss` is how much less
    `move` promised. `advised` is the hint's move, which is `best` or about as good, or wins the match more.
    """

    seat: Seat
    move: Move
    best: Move
    advised: Move
    expected: float
    loss: float
    verdict: Verdict
    grade: Grade | None = None
    reasons: tuple[Reason, ...] = ()

    @property
    def given_up(self) -> float:
        return self.loss if self.verdict is Verdict.MISTAKE else 0


def grade(view: View, move: Move, seed: int = 0) -> GradedPlay:
    return judge(view, move, evaluate(view, seed=seed), partial(examine, view, seed=seed))


def blunder(view: View, move: Move) -> GradedPlay | None:
    """The review's grade of the move if that is a blunder. Most moves are cleared by the first search."""
    first = evaluate(view)
    if not may_lose(view, move, BLUNDER, first):
        return None
    graded = judge(view, move, first, partial(examine, view))
    return graded if graded.grade is Grade.BLUNDER else None


def judge(view: View, move: Move, first: Sequence[Evaluation], second: Examiner) -> GradedPlay:
    """The first search is the hint's. A move that it suspects is a mistake only if the second finds it so."""
    advised = choose(view, first)
    suspect = move not in (advised.move, first[0].move) and may_lose(view, move, SLIP, first)
    found = second(move, SLIP) if suspect else first
    best, played = most_points(found), _of(move, found)
    loss = best.points - played.points
    graded = GradedPlay(view.seat, move, best.move, advised.move, best.points, loss, Verdict.CLOSE)
    if not loss:
        graded = replace(graded, best=move, verdict=Verdict.FORCED if len(found) == 1 else Verdict.BEST)
    elif is_clear(best, played) and better_for_match(played, best, view):
        reason = MatchScore(best.move, played.win, best.win, costs_points=True)
        graded = replace(graded, verdict=Verdict.FOR_THE_MATCH, reasons=(reason,))
    elif suspect and loss > SLIP:
        severe = loss >= BLUNDER and may_lose(view, move, BLUNDER, first)
        graded = replace(graded, verdict=Verdict.MISTAKE, grade=Grade.BLUNDER if severe else Grade.SLIP)
        graded = replace(graded, reasons=tuple(contrast(view, best, played)))
    praised = _of(graded.best if graded.given_up else move, first)
    if better_for_match(advised, praised, view):
        preferred = MatchPreferred(advised.move, praised.move, advised.win, praised.win)
        graded = replace(graded, reasons=(*graded.reasons, preferred))
    return graded


def _of(move: Move, evaluations: Sequence[Evaluation]) -> Evaluation:
    return next(evaluation for evaluation in evaluations if evaluation.move == move)
