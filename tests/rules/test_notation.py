import pickle

import pytest

from scopa import Card, Move, NotationError, Suit
from scopa.rules.cards import DECK


def test_every_card_reads_back():
    assert len(set(DECK)) == 40
    assert [Card.parse(str(card)) for card in DECK] == list(DECK)
    assert Card.parse("10b") == Card(10, Suit.CLUBS)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("7D", "7d"),
        (" 7 d ", "7d"),
        ("Ac", "1c"),
        ("js", "8s"),
        ("Q♥", "9c"),
        ("K♣", "10b"),
        ("7♦️", "7d"),
        ("2♠", "2s"),
    ],
)
def test_cards_as_people_type_them(typed, meant):
    assert str(Card.parse(typed)) == meant


@pytest.mark.parametrize("text", ["", "7", "d", "0d", "11d", "7x", "7dd", "d7", "07d", "-1d", "٧d"])
def test_what_is_no_card(text):
    with pytest.raises(NotationError, match="is not a card"):
        Card.parse(text)


def test_a_capture_is_the_same_in_any_order():
    assert Move.parse(" 7♦ : 4B + 3s") == Move.parse("7d:3s+4b")
    assert str(Move.parse("7d:4b+3s")) == "7d:3s+4b"
    assert str(Move.parse("5C")) == "5c"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "unreadable_move"),
        ("7d:", "unreadable_move"),
        (":3s", "unreadable_move"),
        ("7d:3s++4b", "unreadable_move"),
        ("7d:3s:4b", "unreadable_card"),
        ("7d+3s", "unreadable_card"),
        ("6d:3s+3s", "repeated_card"),
        ("7d:7d", "repeated_card"),
    ],
)
def test_what_is_no_move(text, code):
    with pytest.raises(NotationError) as refusal:
        Move.parse(text)
    assert refusal.value.code == code


def test_an_error_quotes_input_short_and_harmless():
    with pytest.raises(NotationError) as refusal:
        Card.parse("\x1b[2J{text}" + "x" * 1000)
    assert str(refusal.value).startswith(r"'\x1b[2J{text}xxx")
    assert len(str(refusal.value)) < 150
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
