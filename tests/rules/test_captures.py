from itertools import combinations
from random import Random

import pytest

from scopa import Card, IllegalMoveError, Move, Rules, captures
from scopa.rules.cards import DECK, parse_cards, total
from scopa.rules.moves import check_capture
from tests.support.games import thirteen_cards, twenty_evens, twenty_five_captures

STANDARD, FIFTEEN, ACE_SWEEPS = Rules(), Rules(fifteen=True), Rules(ace_sweeps=True)


@pytest.mark.parametrize(
    ("rules", "card", "table", "expected"),
    [
        (STANDARD, "7d", "3s 4b 9c", ["3s 4b"]),
        (STANDARD, "7d", "3s 4b 7c 7s", ["7c", "7s"]),
        (STANDARD, "7d", "1s 2b 4c 3d", ["3d 4c", "1s 2b 4c"]),
        (STANDARD, "2d", "3s 4b", []),
        (STANDARD, "1d", "", []),
        (FIFTEEN, "7d", "7c 8s 3b 5b", ["8s", "3b 5b"]),
        (FIFTEEN, "7d", "7c 3s 4b", []),
        (ACE_SWEEPS, "1d", "7c 3s", ["7c 3s"]),
        (ACE_SWEEPS, "1d", "7c 1s 1b", ["1s", "1b"]),
        (ACE_SWEEPS, "1d", "", []),
        (ACE_SWEEPS, "2d", "7c 3s", []),
    ],
)
def test_what_a_card_may_take(rules, card, table, expected):
    found = captures(Card.parse(card), parse_cards(table), rules)
    assert sorted(map(sorted, found)) == sorted(sorted(parse_cards(cards)) for cards in expected)


@pytest.mark.parametrize("rules", [STANDARD, FIFTEEN])
def test_captures_agree_with_trying_every_subset(rules):
    rng = Random(1)
    for _ in range(300):
        card, *table = rng.sample(DECK, rng.randint(1, 10))
        subsets = [frozenset(cards) for size in range(1, 10) for cards in combinations(table, size)]
        fitting = [
            cards for cards in subsets if total(cards) == (15 - card.value if rules.fifteen else card.value)
        ]
        equals = [] if rules.fifteen else [cards for cards in fitting if len(cards) == 1]
        assert sorted(map(sorted, captures(card, table, rules))) == sorted(map(sorted, equals or fitting))


def test_the_most_crowded_tables_that_play_can_reach():
    assert len(thirteen_cards(STANDARD).view(0).table) == 13
    assert len(captures(Card.parse("10s"), twenty_five_captures(STANDARD).view(0).table)) == 25
    assert len(captures(Card.parse("1s"), twenty_evens(FIFTEEN).view(0).table, FIFTEEN)) == 324


@pytest.mark.parametrize(
    ("rules", "move", "message"),
    [
        (STANDARD, "7d", "7d can capture, so it may not be laid down."),
        (STANDARD, "7d:3s+4b", "7d must take the card of its own value, not a sum."),
        (STANDARD, "8d:3s+4b", "Those cards add up to 7, not 8."),
        (STANDARD, "8d:3s+5b", "Not on the table: 5b."),
        (FIFTEEN, "7d:7c", "Those cards add up to 14, not 15."),
        (ACE_SWEEPS, "1d:3s", "1d must take the whole table."),
    ],
)
def test_an_illegal_capture_is_told_why(rules, move, message):
    with pytest.raises(IllegalMoveError) as refusal:
        check_capture(Move.parse(move), parse_cards("3s 4b 7c"), rules)
    assert str(refusal.value) == message
