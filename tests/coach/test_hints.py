"""Set positions, read as a learner would. The evaluations are given, so the search plays no part."""

from fractions import Fraction
from random import Random

import pytest

from scopa import Move, Rules
from scopa.coach import reasons as why
from scopa.coach.hints import advise, hint
from scopa.web.i18n import translator
from scopa.web.words.reasons import sentences
from scopa.web.words.voice import Voice
from tests.support.coaching import ranked, view_of
from tests.support.games import random_positions, redealt


def said(view, *lines):
    assert {line[0] for line in lines} == set(map(str, view.legal))
    return sentences(advise(view, ranked(*lines)).reasons, view, Voice(translator("en")))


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
        "It wins the 3 of coins, which an opponent's Napola needed.",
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
        "The ace takes all 6 cards, though that is no scopa.",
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


def test_a_gap_within_the_noise_is_called_equal():
    view = view_of("4s", "9c 2c")
    lead = said(view, ("9c", 0.3), ("2c", 0, 0.2))[0]
    assert lead == "You can capture nothing, and it matters little which card you lay down."
    lead = said(view_of("4s 9b", "9c 2c"), ("9c:9b", 0.03), ("2c", 0))[0]
    assert lead == "Your moves are about equal here."


def test_an_equal_move_is_named_and_the_reasons_answer_the_worse_one():
    reasons = said(view_of("4s", "9c 9s 2c"), ("9c", 0.3), ("9s", 0.29), ("2c", 0))
    assert reasons[0] == "It leaves 13 on the table, which no card can sweep."
    assert reasons[-1] == "Laying down the knight of swords is about as good."


def test_a_hint_says_when_the_match_score_changes_the_advice():
    view = view_of("7d 5s", "7c 9s", scores=(10, 9))
    advice = advise(view, ranked(("9s", 0, 0.02, 0.8), ("7c:7d", 0.4, 0, 0.7)))
    assert advice.reasons[0] == why.MatchScore(Move.parse("7c:7d"), 0.8, 0.7)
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


def test_a_hint_does_not_depend_on_the_hidden_cards():
    match = next(each for each in random_positions(Rules(), seed=2) if len(each.deals[0].board.plays) == 12)
    other = redealt(match, match.turn, Random(0))
    assert other.deals[0].hands != match.deals[0].hands
    assert hint(other.view(match.turn)) == hint(match.view(match.turn))
