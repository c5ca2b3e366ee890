from random import Random

import pytest

from scopa import Rules
from scopa.coach.grading import Verdict
from scopa.coach.review import Review, decisions, review
from tests.support.coaching import judged, random_evaluations
from tests.support.games import random_match, random_positions


@pytest.mark.parametrize("rules", [Rules(), Rules(players=3), Rules(players=4, hand=10)])
def test_each_play_is_judged_on_the_view_that_its_player_had(rules):
    states = list(random_positions(rules, seed=4))
    seen = [match.view(match.turn) for match in states if match.turn is not None and len(match.deals) == 2]
    assert [view for view, _ in decisions(states[-1], 1)] == seen


@pytest.mark.parametrize("rules", [Rules(), Rules(players=3), Rules(players=4, napola=True)])
def test_luck_and_mistakes_add_up_to_the_result(rules):
    match, rng = random_match(rules, seed=5), Random(0)
    grades = [judged(view, move, random_evaluations(view, rng)) for view, move in decisions(match, 0)]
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
