import re
from random import Random

import pytest

from scopa import Move, Rules
from scopa.coach import reasons as why
from scopa.coach.grading import Grade, Verdict, blunder, grade, judge
from scopa.coach.judgement import evaluate, examine, most_points
from scopa.coach.review import Review, decisions
from scopa.rules.cards import SETTEBELLO
from scopa.words.comments import comment
from scopa.words.people import People
from scopa.words.phrases import Phrases
from scopa.words.translator import translator
from tests.support.coaching import judged, random_evaluations, ranked, view_of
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


@pytest.mark.parametrize(("loss", "verdict"), [(0.2, Verdict.CLOSE), (0.3, Verdict.MISTAKE)])
def test_in_scopone_a_mistake_gives_up_a_quarter_of_a_point(loss, verdict):
    view = view_of("7d 9c 5s", "7c 9s", rules=Rules(players=4, hand=10))
    evaluations = ranked((TAKE, 1), (OTHER, 1 - loss, 0.02))
    assert judged(view, Move.parse(OTHER), evaluations).verdict is verdict


def test_the_hints_own_move_is_never_a_mistake():
    first, second = ranked((OTHER, 1), (TAKE, 0.95, 0.05)), ranked((OTHER, 1), (TAKE, 0))
    graded = judge(VIEW, Move.parse(TAKE), first, lambda *_: second)
    assert (graded.advised, graded.verdict) == (graded.move, Verdict.CLOSE)


@pytest.mark.parametrize(("second", "mark"), [(0.5, Grade.GOOD_FIND), (0.2, None)])
def test_a_best_move_is_praised_if_both_searches_find_the_obvious_one_much_worse(second, mark):
    view = view_of("2s 4c 5b", "6b 10s")
    greedy, quiet = "6b:2s+4c", "10s"
    first, again = (ranked((quiet, gap), (greedy, 0)) for gap in (0.5, second))
    graded = judge(view, Move.parse(quiet), first, lambda *_: again)
    assert (graded.verdict, graded.grade) == (Verdict.BEST, mark)
    assert graded.obvious == (Move.parse(greedy) if mark else None)


def test_the_obvious_move_gets_no_praise():
    assert judged(VIEW, Move.parse(TAKE), ranked((TAKE, 2), (OTHER, 0))).grade is None


def test_a_mistake_is_held_against_the_move_that_the_hint_advises():
    view = view_of("7d 9c 5s", "7c 9s 3b")
    graded = judged(view, Move.parse("3b"), ranked((OTHER, 1), (TAKE, 0.95), ("3b", 0)))
    assert (str(graded.best), str(graded.advised), graded.idea.key) == (OTHER, TAKE, "settebello")


@pytest.mark.parametrize("rules", [Rules(), Rules(players=4, hand=10, napola=True)], ids=["two", "scopone"])
def test_only_the_readers_own_plays_are_spoken_of_as_yours(rules):
    match, rng, lessons = random_match(rules, seed=3), Random(0), set()
    people = People(Phrases(translator("en")), rules, ("Ada", "Bea", "Cy", "Di"), reader=0)
    for index, deal in enumerate(match.deals[:3]):
        plays = decisions(match, index)
        review = Review(deal, tuple(judged(*play, random_evaluations(play[0], rng)) for play in plays))
        for (view, _), graded in zip(plays, review.grades, strict=True):
            said = comment(review, view, people)
            assert bool(said.lesson) == bool(graded.idea)
            assert said.reasons or not graded.grade
            assert not re.search(r"\b([Yy]our?|It|[Tt]his move)\b", " ".join(said.reasons))
            lessons.add((view.seat, bool(re.search(r"\b[Yy]ou", said.lesson or ""))))
    assert {seat for seat, says_you in lessons if says_you} == {0}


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
