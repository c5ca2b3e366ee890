"""Set positions, read as a learner would. The evaluations are given, so the search plays no part."""

from fractions import Fraction
from random import Random

import pytest

from scopa import Move, Rules
from scopa.coach import reasons as why
from scopa.coach.hints import advise, hint
from scopa.coach.judgement import SECOND_LOOK
from scopa.words.phrases import Phrases
from scopa.words.reasons import sentences
from scopa.words.translator import translator
from tests.support.coaching import ranked, view_of
from tests.support.games import random_positions, redealt


def said(view, *lines):
    assert {line[0] for line in lines} == set(map(str, view.legal))
    return sentences(advise(view, ranked(*lines)).reasons, view, Phrases(translator("en")))


LEADS = {
    "settebello": (
        view_of("7d 9c 5s", "7c 9s"),
        ("7c:7d", "9s:9c"),
        "It takes the settebello, which is a point by itself.",
    ),
    "scopa": (view_of("3s 2b", "5c 9s"), ("5c:2b+3s", "9s"), "It sweeps the table: a scopa, worth a point."),
    "primiera": (
        view_of("7s 9c 10b 8s", "7b 9s", own="6d 6c 1s 5b"),
        ("7b:7s", "9s:9c"),
        "It lifts your primiera from 67 to 78.",
    ),
    "sixth coin": (
        view_of("9d 9c 10b 8s", "9s", own="1d 2d 3d 4d 5d"),
        ("9s:9d", "9s:9c"),
        "That makes 6 coins, so that point is safe.",
    ),
    "too much to sweep": (
        view_of("4s", "9c 2c"),
        ("9c", "2c"),
        "It leaves 13 on the table, which no card can sweep.",
    ),
    "sweepers gone": (
        view_of("4s", "2c 5c", other="6d 6c 6s 6b"),
        ("2c", "5c"),
        "It leaves 6, which only a 6 can sweep, and you have seen all four.",
    ),
    "re bello": (
        view_of("10d 10c 9s 8s", "10s", rules=Rules(re_bello=True)),
        ("10s:10d", "10s:10c"),
        "It takes the re bello, which is a point by itself.",
    ),
    "Napola in reach": (
        view_of("2d 9d 10s 8s", "2c 9s", own="1d", rules=Rules(napola=True)),
        ("2c:2d", "9s:9d"),
        "It brings a Napola within reach: you then need only the 3 of coins.",
    ),
    "Napola blocked": (
        view_of("3d 9d 10s 8s", "3c 9s", other="1d 2d", rules=Rules(napola=True)),
        ("3c:3d", "9s:9d"),
        "It banks the 3 of coins, which an opponent's Napola needed.",
    ),
    "fifteen": (
        view_of("7s", "9c 2c", rules=Rules(fifteen=True)),
        ("9c", "2c"),
        "It leaves 16 on the table, and no card makes fifteen with all of that.",
    ),
    "Scopone's lead": (
        view_of("", "5c 5s 5b 9c", rules=Rules(players=4, hand=10)),
        ("5c", "9c", "5s", "5b"),
        "Only 1 unseen card can sweep what it leaves, whereas laying down the knight of cups leaves "
        "a scopa for 3 (a risk of 28% against 64%).",
    ),
    "ace takes all": (
        view_of("9c 10s 8b 8c 9b 10b", "1c 10c", own="1s 1b 1d", rules=Rules(ace_sweeps=True)),
        ("1c:8b+8c+9b+9c+10b+10s", "10c:10b", "10c:10s"),
        "The ace takes the whole table, though that is no scopa.",
    ),
}


@pytest.mark.parametrize(("view", "moves", "lead"), LEADS.values(), ids=LEADS)
def test_the_lead_reason(view, moves, lead):
    assert said(view, *((move, -0.5 * bool(rank)) for rank, move in enumerate(moves)))[0] == lead


def test_what_both_moves_do_does_not_lead():
    view = view_of("7d 9c 10b", "7c 7s", own="7b 6s 2c")
    assert "settebello" not in said(view, ("7c:7d", 0.2), ("7s:7d", 0))[0]


def test_keeping_one_ace_back_is_no_reason_for_laying_down_another():
    reasons = said(view_of("10b 3s", "1s 1c"), ("1s", 0.3), ("1c", 0))
    assert [reason.partition(",")[0] for reason in reasons] == ["No simple rule decides this"]


def test_the_risk_of_a_scopa_is_counted_exactly():
    # Four sixes among 37 unseen cards, and three cards in the next hand.
    options = advise(view_of("4s", "9c 2c"), ranked(("9c", 0), ("2c", -0.3))).options
    assert [option.scopa_risk for option in options] == [0, 1 - Fraction(33 * 32 * 31, 37 * 36 * 35)]
    assert [option.loss for option in options] == [0, 0.3]


def test_a_risk_taken_on_purpose_is_admitted():
    reasons = said(view_of("7d 5s", "7c 9s"), ("7c:7d", 1), ("9s", 0))
    assert reasons[-1].startswith("The price is a scopa if the next player holds a 5")


def test_the_only_move_is_called_that():
    assert said(view_of("4s", "2c"), ("2c", 0)) == ["This is your only move."]


def test_moves_with_nothing_between_them_are_called_equal():
    assert said(view_of("4s", "9c 9s"), ("9c", 0.12), ("9s", 0, 0.2)) == [
        "You can capture nothing, and it matters little which card you lay down."
    ]
    assert said(view_of("9b 10c 10s", "9c 9s"), ("9c:9b", 0.03), ("9s:9b", 0)) == [
        "Your moves are about equal here."
    ]


def test_noise_does_not_make_a_large_gap_equal():
    reasons = said(view_of("1s 2b 3c 4c", "10d 2s"), ("10d:1s+2b+3c+4c", 0.6), ("2s:2b", 0, 0.4))
    assert reasons[0] == "It sweeps the table: a scopa, worth a point."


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
    ("view", "moves", "pick", "merit"),
    [
        (
            view_of("7d 4b 9d 10s", "2c 7s"),
            ("2c", "7s:7d"),
            "capturing with the 7 of swords",
            "It takes the sette",
        ),
        (view_of("3s 2b", "5c 9s"), ("9s", "5c:2b+3s"), "capturing with the 5 of cups", "It sweeps"),
        (view_of("4s", "9c 2c"), ("2c", "9c"), "laying down the knight of cups", "It leaves 13"),
    ],
)
def test_of_equal_moves_a_teacher_names_the_one_that_scores_or_is_safe(view, moves, pick, merit):
    reasons = said(view, (moves[0], 0.05), (moves[1], 0))
    assert reasons[0] == f"Your moves are about equal, but Hops leans towards {pick}."
    assert reasons[1].startswith(merit)


PASSED_OVER = {
    "settebello left": (
        view_of("1b 5s 7d 8s 9d", "7s 10s"),
        ("10s:1b+9d", "7s:7d"),
        "The price is passing over the settebello, which the next player can then take about 1 time in 6.",
    ),
    "settebello out of reach": (
        view_of("5s 7d 10b", "7s 10s", other="7c 7b"),
        ("10s:10b", "7s:7d"),
        "It passes over the settebello, which no unseen card can capture from the table that is left.",
    ),
    "settebello held": (
        view_of("5s 7c 10b", "7d 10s"),
        ("10s:10b", "7d:7c"),
        "It does not bank the settebello yet, but nobody can take a card from your hand.",
    ),
    "scopa": (
        view_of("3s 2b", "5c 9s"),
        ("9s", "5c:2b+3s"),
        "It passes up a scopa with the 5 of cups, but leaves none for the next player.",
    ),
}


@pytest.mark.parametrize(("view", "moves", "admission"), PASSED_OVER.values(), ids=PASSED_OVER)
def test_passing_over_a_point_is_admitted(view, moves, admission):
    assert said(view, (moves[0], 0.5), (moves[1], 0))[-1] == admission


def test_a_risk_is_admitted_though_the_next_best_move_runs_it_too():
    reasons = said(view_of("4s", "2c 3c 9c"), ("2c", 0.6), ("3c", 0.3), ("9c", 0))
    assert reasons[-1].startswith("The price is a scopa if the next player holds a 6")


def test_the_settebello_is_told_though_either_move_takes_it():
    view = view_of("7d 9c 10b", "7c 7s", own="7b 6s 2c")
    assert "It takes the settebello, which is a point by itself." in said(view, ("7c:7d", 0.2), ("7s:7d", 0))


def test_taking_a_seven_later_is_no_reason_not_to_take_one_now():
    view = view_of("1b 7b 7c 8d 9s", "1d 7s")
    for later, now in [("7s:7b", "7s:7c"), ("7s:7c", "7s:7b")]:
        assert "next turn" not in " ".join(said(view, ("1d:1b", 0.3), (now, 0.1), (later, 0)))


def test_the_score_is_not_said_to_change_advice_that_costs_nothing():
    view = view_of("1c 2c 10b", "6s 8c", scores=(10, 9))
    assert said(view, ("6s", 0.08, 0, 0.8), ("8c", 0, 0.02, 0.7))[0] == (
        "For this deal, laying down the knave of cups is about as good, "
        "but this move wins the match more often (80% against 70%)."
    )


def test_an_equal_move_is_named_and_the_reasons_answer_the_worse_one():
    reasons = said(view_of("4s", "9c 9s 2c"), ("9c", 0.3), ("9s", 0.29), ("2c", 0))
    assert reasons[0] == "It leaves 13 on the table, which no card can sweep."
    assert reasons[-1] == "Laying down the knight of swords is about as good."


def test_a_hint_says_when_the_match_score_changes_the_advice():
    view = view_of("7d 5s", "7c 9s", scores=(10, 9))
    advice = advise(view, ranked(("9s", 0, 0.02, 0.8), ("7c:7d", 0.4, 0, 0.7)))
    assert advice.reasons[0] == why.MatchScore(Move.parse("7c:7d"), 0.8, 0.7, costs_points=True)
    assert [option.loss for option in advice.options] == [0.4, 0]


def test_points_are_not_given_up_for_a_gain_too_small_to_see():
    view = view_of("7d 5s", "7c 9s", scores=(10, 9))
    assert str(advise(view, ranked(("9s", 0, 0.02, 0.701), ("7c:7d", 0.4, 0, 0.7))).move) == "7c:7d"


def test_the_last_hand_is_counted_out():
    view = view_of(
        "10s 4c", "10c 2s", own="7d 7c 7s 7b 1d 2d 3d 4d 5d 6d 1c 2c 3c 1s 3s 4s 5s 6s", unseen="4b 9b"
    )
    assert said(view, ("2s", 1), ("10c:10s", 0)) == [
        "It is safer than capturing with the king of cups, which leaves 4: "
        "a 4 sweeps that, and the next player holds one for certain.",
        "With best play to the end, it finishes 1 point better than capturing with the king of cups "
        "(at stake: a scopa).",
        "The stock is gone, so you can tell that the other hand holds "
        "the 4 of clubs and the knight of clubs.",
    ]


@pytest.mark.slow
def test_a_hint_does_not_depend_on_the_hidden_cards():
    match = next(each for each in random_positions(Rules(), seed=2) if len(each.deals[0].board.plays) == 12)
    other = redealt(match, match.turn, Random(0))
    assert other.deals[0].hands != match.deals[0].hands
    assert hint(other.view(match.turn)) == hint(match.view(match.turn))
