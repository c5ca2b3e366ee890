from random import Random

import pytest

from scopa import Move, Rules
from scopa.coach import reasons as why
from scopa.coach.review import Review, Verdict, decisions, judge, review
from scopa.rules.cards import SETTEBELLO
from tests.support.coaching import random_evaluations, ranked, view_of
from tests.support.games import random_match, random_positions

VIEW = view_of("7d 9c 5s", "7c 9s", scores=(10, 9))
TAKE, OTHER = "7c:7d", "9s:9c"


@pytest.mark.parametrize(
    ("played", "evaluations", "verdict", "loss"),
    [
        (TAKE, [(TAKE, 1)], Verdict.FORCED, 0),
        (TAKE, [(TAKE, 1), (OTHER, 0)], Verdict.BEST, 0),
        (OTHER, [(TAKE, 1), (OTHER, 1)], Verdict.BEST, 0),
        (OTHER, [(TAKE, 1), (OTHER, 0.5, 0.3)], Verdict.CLOSE, 0.5),
        (OTHER, [(TAKE, 1), (OTHER, 0.9375)], Verdict.CLOSE, 0.0625),
        (OTHER, [(OTHER, 0.5, 0, 0.9), (TAKE, 1, 0, 0.8)], Verdict.FOR_THE_MATCH, 0.5),
        (OTHER, [(TAKE, 1), (OTHER, 0.5, 0.1)], Verdict.MISTAKE, 0.5),
    ],
)
def test_only_a_loss_clear_of_the_noise_is_a_mistake(played, evaluations, verdict, loss):
    grade = judge(VIEW, Move.parse(played), ranked(*evaluations))
    assert (grade.verdict, grade.loss) == (verdict, loss)
    assert grade.given_up == (loss if verdict is Verdict.MISTAKE else 0)
    assert str(grade.best) == (TAKE if loss else played)


def test_a_mistake_says_why_the_best_move_was_better():
    grade = judge(VIEW, Move.parse(OTHER), ranked((TAKE, 1), (OTHER, 0)))
    assert grade.reasons[0] == why.WinsPrize(SETTEBELLO)


def test_the_move_with_most_points_is_told_when_another_wins_the_match():
    take, other = Move.parse(TAKE), Move.parse(OTHER)
    grade = judge(VIEW, take, ranked((OTHER, 0.5, 0, 0.9), (TAKE, 1, 0, 0.8)))
    assert (grade.verdict, grade.best, grade.loss) == (Verdict.BEST, take, 0)
    assert grade.reasons == (why.MatchPreferred(other, take, 0.9, 0.8),)


@pytest.mark.parametrize("rules", [Rules(), Rules(players=3), Rules(players=4, hand=10)])
def test_each_play_is_judged_on_the_view_that_its_player_had(rules):
    states = list(random_positions(rules, seed=4))
    seen = [match.view(match.turn) for match in states if match.turn is not None and len(match.deals) == 2]
    assert [view for view, _ in decisions(states[-1], 1)] == seen


@pytest.mark.parametrize("rules", [Rules(), Rules(players=3), Rules(players=4, napola=True)])
def test_luck_and_mistakes_add_up_to_the_result(rules):
    match, rng = random_match(rules, seed=5), Random(0)
    grades = [judge(view, move, random_evaluations(view, rng)) for view, move in decisions(match, 0)]
    reviewed, points = Review(match.deals[0], tuple(grades)), match.totals[0]
    splits = [reviewed.split(side) for side in range(rules.sides)]
    for side, split in enumerate(splits):
        others = [each for other, each in enumerate(points) if other != side]
        own = [
            grade.loss for grade in grades if grade.verdict == "mistake" and rules.side(grade.seat) == side
        ]
        assert split.given_up == pytest.approx(sum(own), abs=0.005 * len(own))
        assert split.luck - split.given_up + split.received == pytest.approx(
            points[side] - sum(others) / len(others)
        )
    assert sum(split.luck for split in splits) == pytest.approx(0, abs=0.03)
    losses = sorted((grade.given_up for grade in grades if grade.seat == 0), reverse=True)
    assert [grades[index].loss for index in reviewed.costliest(0)] == [loss for loss in losses[:3] if loss]
    assert reviewed.costliest(0)


@pytest.mark.slow
def test_the_real_search_grades_every_play():
    match = random_match(Rules(target=1), seed=0)
    grades = review(match, 0).grades
    assert [(grade.seat, grade.move) for grade in grades] == [play[:2] for play in match.deals[0].board.plays]
    assert all(grade.loss >= 0 for grade in grades)
    assert any(grade.verdict is Verdict.MISTAKE and grade.reasons for grade in grades)
