"""One play, judged on what its player could see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import TypeAlias

from scopa.bots.evaluation import Evaluation
from scopa.coach.hints import choose, greediest
from scopa.coach.ideas.idea import Idea
from scopa.coach.ideas.noticing import play_to_score
from scopa.coach.judgement import better_for_match, evaluate, examine, is_clear, may_lose, most_points, stakes
from scopa.coach.lessons import explain
from scopa.coach.outlook import Study
from scopa.coach.rating import NO_CHOICE, Choice, weigh
from scopa.coach.reasons import MatchPreferred, MatchScore, PlaysOut, Reason, Trails
from scopa.rules.moves import Move
from scopa.rules.options import Seat
from scopa.rules.view import View

# The points given up from which a move is a mistake, and from which that is a blunder, at Scopa's stakes.
SLIP, BLUNDER = 0.15, 0.5
# With a long hand, a hint's own search can take a move that gives up less than this for the best.
SLIP_IN_SCOPONE = 0.25
# A good move is praised when the obvious one would have given up this many.
GOOD_FIND = 0.3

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
    A good find passed over the `obvious` move, and promised `gain` points more. `choice` is for the rating.
    The game's `stakes` say how large a loss is.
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
    idea: Idea | None = None
    obvious: Move | None = None
    gain: float = 0
    choice: Choice = NO_CHOICE
    stakes: int = 1

    @property
    def given_up(self) -> float:
        return self.loss if self.verdict is Verdict.MISTAKE else 0


def grade(view: View, move: Move, seed: int = 0) -> GradedPlay:
    return judge(view, move, evaluate(view, seed=seed), partial(examine, view, seed=seed))


def blunder(view: View, move: Move) -> GradedPlay | None:
    """The review's grade of the move if that is a blunder. Most moves are cleared by the first search."""
    first = evaluate(view)
    if not may_lose(view, move, BLUNDER * stakes(view.rules), first):
        return None
    graded = judge(view, move, first, partial(examine, view))
    return graded if graded.grade is Grade.BLUNDER else None


def judge(view: View, move: Move, first: Sequence[Evaluation], second: Examiner) -> GradedPlay:
    """The first search is the hint's. A move that it suspects is a mistake only if the second finds it so."""
    advised, scale = choose(view, first).move, stakes(view.rules)
    slip = SLIP_IN_SCOPONE if view.rules.hand > 3 else SLIP * scale
    suspect = move not in (advised, first[0].move) and may_lose(view, move, slip, first)
    found = second(move, slip) if suspect else first
    best, played, better = most_points(found), _of(move, found), _of(advised, found)
    loss = best.points - played.points
    choice = weigh(view, move, first)
    graded = GradedPlay(
        view.seat, move, best.move, advised, best.points, loss, Verdict.CLOSE, choice=choice, stakes=scale
    )
    if is_clear(best, played) and better_for_match(played, best, view):
        reason = MatchScore(best.move, played.win, best.win, costs_points=True)
        return replace(graded, verdict=Verdict.FOR_THE_MATCH, reasons=(reason,))
    # Nobody is blamed for a move that does as well as the hint's.
    if suspect and loss > slip and (better.points > played.points or better_for_match(better, played, view)):
        severe = loss >= BLUNDER * scale and may_lose(view, move, BLUNDER * scale, first)
        graded = replace(graded, verdict=Verdict.MISTAKE, grade=Grade.BLUNDER if severe else Grade.SLIP)
        return _explained(graded, view, better, played)
    if not loss:
        graded = replace(graded, best=move, verdict=Verdict.FORCED if len(found) == 1 else Verdict.BEST)
    if better_for_match(better, played, view):
        return replace(graded, reasons=(MatchPreferred(advised, move, better.win, played.win),))
    return _praised(graded, view, first, second) if move in (advised, graded.best) else graded


def _praised(graded: GradedPlay, view: View, first: Sequence[Evaluation], second: Examiner) -> GradedPlay:
    """A move that scores at once is obvious too, whatever it passes over."""
    move, obvious, enough = graded.move, greediest(view), GOOD_FIND * graded.stakes

    def gain(evaluations: Sequence[Evaluation]) -> float:
        return _of(move, evaluations).points - _of(obvious, evaluations).points

    outlook = Study(view).after(move)
    if outlook.sweeps or outlook.prizes or gain(first) < enough:
        return graded
    found = second(obvious, enough)
    if gain(found) < enough:
        return graded
    graded = replace(graded, grade=Grade.GOOD_FIND, obvious=obvious, gain=gain(found))
    return _explained(graded, view, _of(move, found), _of(obvious, found))


def _explained(graded: GradedPlay, view: View, better: Evaluation, worse: Evaluation) -> GradedPlay:
    """Every reason names the worse move, and none a player, so that they suit any reader."""
    gap, slip = better.points - worse.points, SLIP * graded.stakes
    if gap <= slip and better_for_match(better, worse, view):
        reason = MatchScore(worse.move, better.win, worse.win, costs_points=gap < -slip)
        study = Study(view)
        idea = play_to_score(study.after(better.move), study.after(worse.move))
        return replace(graded, idea=idea, reasons=(reason,))
    lesson = explain(view, better.move, worse.move)
    reasons = (*lesson.why_not, *(each for each in lesson.figures if isinstance(each, PlaysOut)))
    trails = Trails(worse.move, graded.gain or graded.loss)
    return replace(graded, idea=lesson.idea, reasons=reasons or (trails,))


def _of(move: Move, evaluations: Sequence[Evaluation]) -> Evaluation:
    return next(evaluation for evaluation in evaluations if evaluation.move == move)
