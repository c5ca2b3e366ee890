from dataclasses import replace
from random import Random

import pytest

from scopa import Rules
from scopa.coach.grading import Grade, GradedPlay, Verdict
from scopa.coach.review import Review, accuracy, decisions, review
from scopa.rules.cards import SETTEBELLO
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


def reviewed_with(losses):
    """A deal of random plays, all of them best but for these mistakes, by index."""
    deal = random_match(Rules(target=1), seed=0).deals[0]
    grades = [GradedPlay(seat, move, move, move, 0, 0, Verdict.BEST) for seat, move, _ in deal.board.plays]
    for index, loss in losses.items():
        grades[index] = replace(grades[index], loss=loss, verdict=Verdict.MISTAKE, grade=Grade.SLIP)
    return Review(deal, tuple(grades))


def test_accuracy_halves_with_each_quarter_point_and_leaves_out_forced_moves():
    first, _, second, _, third, _, fourth, *_ = reviewed_with({0: 0.25, 2: 0.5}).grades
    forced = replace(fourth, verdict=Verdict.FORCED)
    assert accuracy([first, second, third, forced], first.seat) == pytest.approx((50 + 25 + 100) / 3)
    assert accuracy([forced], first.seat) is None


@pytest.mark.parametrize(
    ("losses", "plays"), [({4: 0.9, 8: 2, 21: 0.6}, [8, 21]), ({4: 0.9, 8: 2, 21: 0.2}, [4, 8])]
)
def test_the_turning_points_are_the_largest_of_two_sides_where_both_have_one(losses, plays, monkeypatch):
    monkeypatch.setattr("scopa.coach.review.A_POINT_SCORED", 0)
    assert [each.play for each in reviewed_with(losses).turning_points()] == plays


def test_a_deal_without_mistakes_turns_on_a_point_scored():
    reviewed = reviewed_with({})
    turning = [reviewed.deal.board.plays[each.play] for each in reviewed.turning_points()]
    assert turning
    assert all(scopa or SETTEBELLO in {move.card, *move.taken} for _, move, scopa in turning)


@pytest.mark.slow
def test_the_real_search_grades_every_play():
    match = random_match(Rules(target=1), seed=0)
    grades = review(match, 0).grades
    assert [(grade.seat, grade.move) for grade in grades] == [play[:2] for play in match.deals[0].board.plays]
    assert all(grade.loss >= 0 for grade in grades)
    assert any(grade.verdict is Verdict.MISTAKE and grade.reasons for grade in grades)
