import pytest

from scopa import Move, Rules
from scopa.coach import reasons as why
from scopa.coach.grading import Grade, Verdict, blunder, grade, judge
from scopa.coach.judgement import evaluate, examine, most_points
from scopa.coach.review import decisions
from scopa.rules.cards import SETTEBELLO
from tests.support.coaching import judged, ranked, view_of
from tests.support.games import random_match

VIEW = view_of("7d 9c 5s", "7c 9s", scores=(10, 9))
TAKE, OTHER = "7c:7d", "9s:9c"


@pytest.mark.parametrize(
    ("played", "evaluations", "verdict", "loss"),
    [
        (TAKE, [(TAKE, 1)], Verdict.FORCED, 0),
        (TAKE, [(TAKE, 1), (OTHER, 0)], Verdict.BEST, 0),
        (OTHER, [(TAKE, 1), (OTHER, 1)], Verdict.BEST, 0),
        (OTHER, [(TAKE, 1), (OTHER, 0.9375)], Verdict.CLOSE, 0.0625),
        (OTHER, [(OTHER, 0.5, 0, 0.9), (TAKE, 1, 0, 0.8)], Verdict.FOR_THE_MATCH, 0.5),
        (OTHER, [(TAKE, 1), (OTHER, 0.5, 0.1)], Verdict.MISTAKE, 0.5),
    ],
)
def test_only_a_real_loss_is_a_mistake(played, evaluations, verdict, loss):
    graded = judged(VIEW, Move.parse(played), ranked(*evaluations))
    assert (graded.verdict, graded.loss) == (verdict, loss)
    assert graded.given_up == (loss if verdict is Verdict.MISTAKE else 0)
    assert str(graded.best) == (TAKE if loss else played)


def test_a_mistake_says_why_the_best_move_was_better():
    graded = judged(VIEW, Move.parse(OTHER), ranked((TAKE, 1), (OTHER, 0)))
    assert graded.reasons[0] == why.Misses(Move.parse("9s:9c"), SETTEBELLO)


def test_the_move_with_most_points_is_told_when_another_wins_the_match():
    take, other = Move.parse(TAKE), Move.parse(OTHER)
    graded = judged(VIEW, take, ranked((OTHER, 0.5, 0, 0.9), (TAKE, 1, 0, 0.8)))
    assert (graded.verdict, graded.best, graded.loss) == (Verdict.BEST, take, 0)
    assert graded.reasons == (why.MatchPreferred(other, take, 0.9, 0.8),)


@pytest.mark.parametrize(
    ("first", "second", "verdict", "mark"),
    [
        (0.4, 0.12, Verdict.CLOSE, None),
        (0.4, 0, Verdict.BEST, None),
        (0.4, 0.2, Verdict.MISTAKE, Grade.SLIP),
        (0.4, 0.8, Verdict.MISTAKE, Grade.BLUNDER),
        (0.9, 0.4, Verdict.MISTAKE, Grade.SLIP),
    ],
)
def test_the_second_search_has_the_last_word(first, second, verdict, mark):
    def losing(points):
        return ranked((TAKE, 1), (OTHER, 1 - points, 0.05))

    graded = judge(VIEW, Move.parse(OTHER), losing(first), lambda *_: losing(second))
    assert (graded.verdict, graded.grade, graded.loss) == (verdict, mark, pytest.approx(second))


def test_the_hints_own_move_is_never_a_mistake():
    first, second = ranked((OTHER, 1), (TAKE, 0.95, 0.05)), ranked((OTHER, 1), (TAKE, 0))
    graded = judge(VIEW, Move.parse(TAKE), first, lambda *_: second)
    assert (graded.advised, graded.verdict) == (graded.move, Verdict.CLOSE)


@pytest.mark.slow
def test_the_table_stops_exactly_the_moves_that_the_review_calls_blunders():
    plays = decisions(random_match(Rules(target=1), seed=0), 0)
    grades = [grade(*play) for play in plays]
    assert {Grade.SLIP, Grade.BLUNDER} <= {each.grade for each in grades}
    assert [blunder(*play) for play in plays] == [
        each if each.grade is Grade.BLUNDER else None for each in grades
    ]


@pytest.mark.slow
def test_the_second_search_goes_on_until_it_can_tell():
    view, _ = decisions(random_match(Rules(players=4, hand=10, target=1), seed=0), 0)[8]
    move = evaluate(view)[-1].move

    def loss_and_error(line):
        found = examine(view, move, line)
        played = next(each for each in found if each.move == move)
        return most_points(found).points - played.points, played.error

    loss, rough = loss_and_error(line=-10)
    assert 0 < loss_and_error(line=loss)[1] < rough / 1.5
