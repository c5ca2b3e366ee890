"""Set positions, read as a learner would. The evaluations are given, so the search plays no part."""

from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from scopa import Move, Rules
from scopa.coach import reasons as why
from scopa.coach.hints import advise, greediest, hint
from scopa.coach.ideas.exceptions import own_up
from scopa.coach.ideas.planning import SetUp
from scopa.coach.judgement import SECOND_LOOK
from scopa.coach.outlook import Study
from scopa.rules.cards import parse_cards
from scopa.words.lessons import lesson
from scopa.words.phrases import Phrases
from scopa.words.reasons import sentences
from scopa.words.translator import translator
from tests.support.coaching import random_views, ranked, view_of
from tests.support.games import random_positions, redealt

ENGLISH = Phrases(translator("en"))
SCOPONE = Rules(players=4, hand=10)
EVERY_POINT = "7d 7c 7s 7b 1d 2d 3d 5d 6d 1c 2c 3c 4c 6c 1s 2s 4s 5s 6s 2b 3b"


def advice(view, first, gap=0.5, about=None):
    """The hint when the search puts `first` ahead of every other move by `gap`."""
    others = [(str(move), -gap) for move in view.legal if move != Move.parse(first)]
    assert len(others) == len(view.legal) - 1
    return advise(view, ranked((first, 0), *others), about and Move.parse(about))


def taught(view, found):
    return found.idea and found.idea.key, lesson(found.idea, view, ENGLISH)


def said(view, reasons):
    return sentences(reasons, view, ENGLISH)


LESSONS = [
    (
        "no_seven",
        view_of("3s 10s", "7s 4b 1d"),
        "1d",
        "Avoid building a seven: if you lay the 4, an opponent could take 3 + 4 with the settebello.",
    ),
    (
        "set_up",
        view_of("3s 10s", "7s 4b 1d"),
        "4b",
        "Building a seven can pay if you hold a 7: an opponent's chance of taking 3+4 first is 24%.",
    ),
    (
        "set_up",
        view_of("3s 10s", "7s 4b 1d", other="7d 7c 7b"),
        "4b",
        "Building a seven is safe",
    ),
    (
        "pair",
        view_of("10s 4b 7b", "2b 3c 3b"),
        "3c",
        "Lay one of a pair: if it stays on the table, the other can take it back.",
    ),
    (
        "can_wait",
        view_of("1s 5s 7d 8c 8d", "4d 5b 7s", other="7c 7b"),
        "5b:5s",
        "A safe capture can wait: no unseen card can take the settebello",
    ),
    ("can_wait", view_of("1s 5s 7d 8c 8d", "4d 5b 7s"), "5b:5s", "A fairly safe capture can wait"),
    ("settebello", view_of("7d 9c 5s 10b", "7c 9s"), "7c:7d", "Take the settebello while you can"),
    (
        "settebello",
        view_of("10d 10c 9s 8s", "10s", rules=Rules(re_bello=True)),
        "10s:10d",
        "Take the re bello",
    ),
    ("calculated_risk", view_of("7d 5s", "7c 9s"), "7c:7d", "Don't fear every scopa: winning the settebello"),
    ("sweep", view_of("3s 2b", "5c 9s"), "5c:2b+3s", "Always add up the table first: it totals 5"),
    ("sevens", view_of("7s 9c 10b 8s", "7b 9s", own="6d 6c 1s 5b"), "7b:7s", "Go for sevens"),
    ("coins", view_of("9d 9c 10b 8s", "9s", own="1d 2d 3d 4d 5d"), "9s:9d", "Count your coins: this makes 6"),
    ("no_sweep", view_of("4s", "9c 2c"), "9c", "Leave a total of 11 or more"),
    (
        "no_fifteen",
        view_of("7s", "9c 2c", rules=Rules(fifteen=True)),
        "9c",
        "Leave a total under 5 or over 14",
    ),
    (
        "count_sweepers",
        view_of("4s", "2c 5c", other="6d 6c 6s 6b"),
        "2c",
        "Count before you fear a scopa: leaving 6 is safe",
    ),
    (
        "count_sweepers",
        view_of("", "5c 5s 5b 2c", rules=SCOPONE),
        "5c",
        "Leave the total that is hardest to sweep: only one",
    ),
    (
        "napola",
        view_of("2d 9d 10s 8s", "2c 9s", own="1d", rules=Rules(napola=True)),
        "2c:2d",
        "The ace, 2 and 3 of coins",
    ),
    (
        "napola",
        view_of("3d 9d 10s 8s", "3c 9s", other="1d 2d", rules=Rules(napola=True)),
        "3c:3d",
        "One missing card stops",
    ),
    ("keep_options", view_of("9c", "1c 5s", rules=Rules(ace_sweeps=True)), "5s", "Save your ace"),
    (None, view_of("10b 3s", "1s 1c"), "1s", "No rule of thumb"),
]


@pytest.mark.parametrize(("key", "view", "move", "opening"), LESSONS, ids=[each[-1][:24] for each in LESSONS])
def test_the_lesson(key, view, move, opening):
    idea, text = taught(view, advice(view, move))
    assert (idea, text[: len(opening)]) == (key, opening)


def test_the_move_that_a_learner_would_play_is_answered_with_its_punishment():
    view = view_of("3s 10s", "7s 4b 1d")
    found = advice(view, "1d")
    assert (str(found.about), str(found.reply)) == ("4b", "7d:3s+4b")
    assert said(view, found.why_not) == ["Laying down the 4 of clubs would let the settebello take 3 + 4."]


def test_two_objections_name_their_move_once():
    view = view_of("1s 2b 3c 4c", "10d 9c")
    assert said(view, advice(view, "10d:1s+2b+3c+4c", about="9c:2b+3c+4c").why_not) == [
        "Capturing with the knight of cups misses the scopa.",
        "Besides, it leaves a total of 1, which an ace would sweep for a scopa.",
    ]


def test_the_lesson_follows_the_move_asked_about():
    view = view_of("3s 10s", "7s 4b 1d")
    assert advice(view, "1d", about="7s").idea.key == "set_up"
    same = advice(view, "1d", about="1d")
    assert (same.why_not, same.reply) == ((), None)


@pytest.mark.parametrize(
    ("table", "hand", "move"),
    [
        ("7d 1s 2c 3b 10s", "7c 6s", "7c:7d"),
        ("2s 3c 4b 10d", "10c 9s", "9s:2s+3c+4b"),
        ("9d 9c 10s", "9s 1c", "9s:9d"),
        ("10s", "7s 2d 3c", "3c"),
    ],
)
def test_the_greediest_move(table, hand, move):
    assert str(greediest(view_of(table, hand))) == move


def test_with_the_score_settled_a_capture_is_not_passed_over():
    view = view_of("1b 10d 9c 4d", "5c 9d 3s", own=EVERY_POINT)
    found = advice(view, "3s", gap=0.01)
    assert found.move.taken
    assert taught(view, found) == (
        "settled",
        "The points are all settled, so just take what you can: only a scopa could still score.",
    )


def test_a_card_that_can_never_capture_is_not_said_to():
    view = replace(view_of("8s", "4s 7d", own="1c 2c", unseen="9s"), seat=1)
    view = replace(view, board=replace(view.board, dealer=1, plays=view.board.plays + view.board.plays[:1]))
    key, text = taught(view, advice(view, "4s", gap=0))
    assert (key, text.partition(",")[0]) == ("last_capture", "Nobody can capture any more")


def test_a_capture_that_either_move_keeps_is_no_reason():
    view = view_of("5b 4c 3c", "6b 5c 7d")
    for first, about in permutations(("6b", "5c:5b")):
        assert "settebello may take" not in " ".join(said(view, advice(view, first, about=about).reasons))


def test_what_both_moves_do_is_not_the_lesson_but_is_told():
    view = view_of("7d 9c 10b", "7c 7s", own="7b 6s 2c")
    found = advice(view, "7c:7d", gap=0.2)
    assert "settebello" not in taught(view, found)[1]
    assert "This move wins the settebello, which is a point by itself." in said(view, found.reasons)


def test_the_risk_of_a_scopa_is_counted_exactly():
    # Four sixes among 37 unseen cards, and three cards in the next hand.
    options = advise(view_of("4s", "9c 2c"), ranked(("9c", 0), ("2c", -0.3))).options
    assert [option.scopa_risk for option in options] == [0, 1 - Fraction(33 * 32 * 31, 37 * 36 * 35)]
    assert [option.loss for option in options] == [0, 0.3]


def test_the_only_move_is_called_that():
    view = view_of("4s", "2c")
    assert said(view, advice(view, "2c").reasons) == ["This is the only move."]


def test_equal_moves_leave_time_to_notice_something():
    view = view_of("4s", "9c 9s", own="1d 2d 3d 4d 7d", other="7c 7s 7b")
    found = advice(view, "9c", gap=0.03, about="9s")
    assert found.idea.key in ("open_point", "gone")
    assert said(view, found.reasons) == ["All the moves are about equal here."]


def test_noise_does_not_make_a_large_gap_equal():
    found = advise(view_of("4s", "9c 2c"), ranked(("9c", 0.6), ("2c", 0, 0.4)))
    assert found.reasons[-1] == why.Trails(Move.parse("2c"), 0.6)


@pytest.mark.parametrize(("error", "efforts"), [(0.01, [1]), (0.2, [1, SECOND_LOOK])])
def test_the_search_looks_again_when_noise_hides_a_gap(monkeypatch, error, efforts):
    asked = []

    def search(_view, seed, effort):
        asked.append(effort)
        return ranked(("9c", 0.3), ("2c", 0, error))

    monkeypatch.setattr("scopa.bots.hard.evaluate", search)
    hint(view_of("4s", "9c 2c"))
    assert asked == efforts


@pytest.mark.parametrize(
    ("view", "first", "pick"),
    [
        (view_of("7d 4b 9d 10s", "2c 7s"), "2c", "7s:7d"),
        (view_of("3s 2b", "5c 9s"), "9s", "5c:2b+3s"),
        (view_of("9b 10c 8s", "2c 9s"), "2c", "9s:9b"),
        (view_of("4s", "9c 2c"), "2c", "9c"),
    ],
)
def test_of_equal_moves_a_teacher_names_the_one_that_scores_or_captures_or_is_safe(view, first, pick):
    assert str(advice(view, first, gap=0.05).move) == pick


def test_a_capture_is_passed_over_only_for_a_move_that_is_clearly_better():
    found = advise(view_of("5c 8s", "8d 9s 4b"), ranked(("4b", 0.2), ("9s", 0.12), ("8d:8s", 0.04)))
    assert str(found.move) == "4b"


ADMISSIONS = [
    (
        view_of("1b 5s 7d 8s 9d", "7s 10s"),
        "10s:1b+9d",
        "leaves the settebello, which the next player can take about 1 time in 6",
    ),
    (view_of("5s 7d 10b", "7s 10s", other="7c 7b"), "10s:10b", "where no unseen card can capture it"),
    (view_of("5s 7c 10b", "7d 10s"), "10s:10b", "does not win the settebello yet"),
    (view_of("3s 2b", "5c 9s"), "9s", "passes up a scopa with the 5 of cups"),
    (view_of("4s", "2c 3c 9c"), "2c", "leaves a scopa if the next player holds a 6"),
]


@pytest.mark.parametrize(("view", "move", "admission"), ADMISSIONS)
def test_advice_that_looks_wrong_is_admitted(view, move, admission):
    assert admission in said(view, advice(view, move).reasons)[0]


@pytest.mark.parametrize(
    ("view", "move", "text"),
    [
        (view_of("3s 4c", "7d 9s"), "9s", "This passes up a scopa, but"),
        (
            view_of("7d 2b", "7c 10s"),
            "10s",
            "This passes up the settebello, but you may still capture the settebello",
        ),
        (view_of("1b", "7d 8c"), "7d", "Laying the settebello is worth the"),
        (view_of("5s 8c 10c", "4d 2c"), "2c", "An opponent's 7 could take 2+5 (31% risk), but you avoid"),
    ],
)
def test_the_lesson_itself_owns_up(view, move, text):
    assert taught(view, advice(view, move))[1][: len(text)] == text


def test_laying_one_of_two_sevens_is_not_building_one():
    view = view_of("10s", "7s 7c 2b")
    own, rival = (Study(view).after(Move.parse(move)) for move in ("7s", "7c"))
    plan = SetUp(rival.laid, frozenset({own.laid}))
    assert (plan.card.value, own_up(own, rival, plan)) == (7, plan)


def test_equal_cards_are_named_together():
    assert ENGLISH.hand(parse_cards("9c 4s 9b")) == "a 4 and two knights"
    assert ENGLISH.hand(parse_cards("2c 2s 2b")) == "three 2s"


def test_an_equal_move_is_called_equal_and_the_lesson_answers_the_worse_one():
    view = view_of("4s", "9c 9s 2c")
    found = advise(view, ranked(("9c", 0.3), ("9s", 0.28), ("2c", 0)), Move.parse("9s"))
    assert (found.idea.key, found.reply) == ("no_sweep", None)
    assert said(view, found.why_not) == ["Laying down the knight of swords is about as good."]


def test_the_score_is_not_said_to_cost_points_when_it_does_not():
    view = view_of("1c 2c 10b", "6s 8c", scores=(10, 9))
    assert said(view, advise(view, ranked(("6s", 0.08, 0, 0.8), ("8c", 0, 0.02, 0.7))).why_not) == [
        "Laying down the knave of cups is about as good in this deal, "
        "but wins the match less often (70% against 80%)."
    ]


def test_a_hint_says_when_the_match_score_changes_the_advice():
    view = view_of("7d 5s", "7c 9s", scores=(10, 9))
    found = advise(view, ranked(("9s", 0, 0.02, 0.8), ("7c:7d", 0.4, 0, 0.7)))
    assert found.idea.key == "match"
    assert found.why_not == (why.MatchScore(Move.parse("7c:7d"), 0.8, 0.7, costs_points=True),)
    assert [option.loss for option in found.options] == [0.4, 0]


def test_points_are_not_given_up_for_a_gain_too_small_to_see():
    view = view_of("7d 5s", "7c 9s", scores=(10, 9))
    assert str(advise(view, ranked(("9s", 0, 0.02, 0.701), ("7c:7d", 0.4, 0, 0.7))).move) == "7c:7d"


def test_the_last_hand_is_counted_out():
    view = view_of(
        "10s 4c", "10c 2s", own="7d 7c 7s 7b 1d 2d 3d 4d 5d 6d 1c 2c 3c 1s 3s 4s 5s 6s", unseen="4b 9b"
    )
    found = advice(view, "2s", gap=1)
    assert (found.idea.key, str(found.reply)) == ("no_sweep", "4b:4c")
    assert said(view, found.reasons)[-1] == (
        "With best play to the end, capturing with the king of cups finishes 1 point worse (at stake: "
        "a scopa)."
    )


@pytest.mark.slow
def test_a_hint_does_not_depend_on_the_hidden_cards():
    match = next(each for each in random_positions(Rules(), seed=2) if len(each.deals[0].board.plays) == 12)
    other = redealt(match, match.turn, Random(0))
    assert other.deals[0].hands != match.deals[0].hands
    assert hint(other.view(match.turn)) == hint(match.view(match.turn))


def test_a_card_passed_up_says_nothing_of_the_next_hand():
    views = [view for seed in range(20) for view in random_views(Rules(), seed)]
    read = {len(view.board.plays) % 6 for view in views if Study(view).passed_up}
    assert read == {1, 2, 3, 4}
