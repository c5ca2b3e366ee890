"""What is particular to the coach in Escoba and Cirulla."""

import json
from fractions import Fraction

import pytest

from scopa import Card, Move, Rules
from scopa.answers.puzzles import position_view, read_position
from scopa.answers.studies import deal_study, position_of
from scopa.coach.grading import Grade
from scopa.coach.hints import advise
from scopa.coach.outlook import Study
from scopa.rules.cards import DECK, parse_cards
from scopa.rules.categories import of_value
from scopa.web.api.puzzles import Position
from scopa.words.lessons import lesson
from scopa.words.phrases import Phrases
from scopa.words.reasons import sentences
from scopa.words.translator import translator
from tests.support.coaching import judged, ranked, view_of
from tests.support.games import random_match, scripted

ENGLISH = Phrases(translator("en"))
CIRULLA, ESCOBA = Rules(cirulla=True, target=51), Rules(escoba=True, target=21)


def against_a_declared_hand():
    """Seat 1 declared `2c 3s 4b`, and has laid the 2 beside `9c 9s 10c 10s`. Seat 0 holds `9b 10b 8b`."""
    return scripted(CIRULLA, "9c 9s 10c 10s", "2c", then="9b 3s 10b 4b 8b").view(0)


def test_a_declared_hand_gives_certainties():
    view = against_a_declared_hand()
    hand = Study(view).next
    assert (hand.chance(of_value(DECK, 3)), hand.chance(of_value(DECK, 5))) == (1, 0)
    hint = advise(view, ranked(("9b:9c", 0), *((str(move), -1) for move in view.legal[1:])), Move.parse("8b"))
    assert not any("%" in each for each in sentences(hint.reasons, view, ENGLISH))


def test_an_undeclared_hand_holds_nothing_that_would_have_made_it_low():
    view = scripted(CIRULLA, "10d 10c 10s 10b", "2c 8s 4s", then="9b 9c 9s").view(0)
    hand = Study(view).next
    assert set(view.unseen) - set(hand.cards) == {Card.parse("7c")} | {
        card for card in view.unseen if card.value < 4
    }
    assert hand.chance(parse_cards("7d 7c 1d")) == Fraction(1, len(hand.cards))


@pytest.mark.parametrize(
    ("view", "move", "text"),
    [
        (view_of("10s", "7c 4b", rules=ESCOBA), "7c", "Leave a total under 5 or over 14, which no card can"),
        (view_of("10s 2c", "3c 4b", rules=ESCOBA), "3c:2c+10s", "so the 3 makes fifteen and an escoba."),
        (
            view_of("10s", "8c 3b", rules=CIRULLA),
            "8c",
            "15 or more, which only an ace can sweep: this leaves 18.",
        ),
        (view_of("10s 9c", "1c 4b", rules=CIRULLA), "1c:9c+10s", "An ace needs no sum"),
        (
            view_of("8d 9c 10s", "8c 9b", "9d 10d", rules=CIRULLA),
            "8c:8d",
            "five points: the knave completes yours.",
        ),
    ],
)
def test_the_lesson_is_of_the_game_that_is_played(view, move, text):
    others = ((str(each), -1) for each in view.legal if str(each) != move)
    assert text in lesson(advise(view, ranked((move, 0), *others)).idea, view, ENGLISH)


@pytest.mark.parametrize(
    ("rules", "grades"),
    [(ESCOBA, [Grade.SLIP, Grade.BLUNDER, Grade.BLUNDER]), (CIRULLA, [None, Grade.SLIP, Grade.BLUNDER])],
)
def test_a_mistake_in_cirulla_must_be_twice_as_large(rules, grades):
    view = view_of("10s", "8c 4b", rules=rules)
    found = (judged(view, Move.parse("4b"), ranked(("8c", 0), ("4b", -loss))) for loss in (0.2, 0.7, 1.1))
    assert [each.grade for each in found] == grades


def test_a_mistakes_position_keeps_the_declared_hands():
    view = against_a_declared_hand()
    posted = Position.model_validate_json(json.dumps(position_of(view))).model_dump()
    assert read_position(posted) == view
    assert position_view(view, ENGLISH)["face_up"] == [[], ["3s", "4b"]]


def test_a_study_counts_the_points_declared():
    deal = random_match(CIRULLA, 1).deals[0]
    own, others = deal.board.score().declared
    assert own + others >= 13
    assert deal_study(deal, 0, [])["points"]["declared"] == {"own": own, "others": others}
