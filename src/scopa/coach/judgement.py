"""Asking the search, and telling a real difference between two moves from its noise."""

from collections.abc import Iterable, Sequence
from math import hypot

from scopa.bots import hard
from scopa.bots.evaluation import Evaluation
from scopa.coach.counter import chasing_all_coins
from scopa.rules.moves import Move
from scopa.rules.options import Rules
from scopa.rules.view import View

# A gap counts from this many points, and from this many standard errors.
SMALLEST_GAP = 0.1
STANDARD_ERRORS = 2
LARGEST_TIE = 0.15
SMALLEST_WIN_GAP = 0.02
# How much harder the search is asked again when noise alone hides a gap. A hint has half a second in all.
SECOND_LOOK = 3
# A review looks again at a move within this many standard errors of a mistake.
SUSPICION = 2.5
# With a long hand, the first search can misread the plays and be off by more than its error says.
LEAST_ERROR_IN_SCOPONE = 0.1
# The score can change the advice only when one good deal may end the match.
POINTS_IN_REACH = 6


def stakes(rules: Rules) -> int:
    """What the coach's thresholds are multiplied by, where a move wins or loses far more than in Scopa."""
    return 2 if rules.game.declares else 1


def evaluate(view: View, effort: float = 1.0, seed: int = 0) -> list[Evaluation]:
    """The game never changes the seed, so that asking twice, or reviewing later, gives the same answer."""
    found = hard.evaluate(view, 2 * seed, effort)
    best = most_points(found)
    in_doubt = any(best.points - each.points > SMALLEST_GAP and not is_clear(best, each) for each in found)
    return hard.evaluate(view, 2 * seed, SECOND_LOOK * effort) if in_doubt else found


def examine(view: View, move: Move, line: float, seed: int = 0) -> list[Evaluation]:
    """A deeper search, over other guesses at the hidden cards, of whether `move` gives up `line` points."""
    return hard.examine(view, move, line, 2 * seed + 1)


def may_lose(view: View, move: Move, points: float, evaluations: Sequence[Evaluation]) -> bool:
    """Whether the move may give up so many points, for all that this search can tell."""
    played = next(each for each in evaluations if each.move == move)
    error = max(played.error, LEAST_ERROR_IN_SCOPONE) if view.rules.hand > 3 else played.error
    return most_points(evaluations).points - played.points + SUSPICION * error >= points


def most_points(evaluations: Iterable[Evaluation]) -> Evaluation:
    return max(evaluations, key=lambda evaluation: evaluation.points)


def is_clear(better: Evaluation, worse: Evaluation) -> bool:
    """Whether `better` has more points by more than the search's noise."""
    noise = STANDARD_ERRORS * hypot(better.error, worse.error)
    return better.points - worse.points > max(SMALLEST_GAP, noise)


def is_ahead(move: Evaluation, other: Evaluation, view: View) -> bool:
    """Whether `move` has too many more points to call the two equal, however noisy the search."""
    return is_clear(move, other) or move.points - other.points > LARGEST_TIE * stakes(view.rules)


def is_near_target(view: View) -> bool:
    return max(view.scores) + POINTS_IN_REACH * stakes(view.rules) >= view.rules.target


def better_for_match(move: Evaluation, other: Evaluation, view: View) -> bool:
    if move.win - other.win < SMALLEST_WIN_GAP:
        return False
    return is_near_target(view) or chasing_all_coins(view.board) is not None


def beats(move: Evaluation, other: Evaluation, view: View) -> bool:
    """The match comes before the deal's points."""
    if better_for_match(other, move, view):
        return False
    return is_ahead(move, other, view) or better_for_match(move, other, view)
