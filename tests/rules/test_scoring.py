import pytest

from scopa import Rules, RulesError, primiera, score
from scopa.rules.cards import parse_cards


def scored(*piles, scope=None, **rules):
    return score(map(parse_cards, piles), scope, Rules(**rules))


@pytest.mark.parametrize(
    ("pile", "points"),
    [
        ("7d 7c 6s 1b", 76),
        ("5d 4c 3s 2b", 54),
        ("8d 9c 10s 10b", 40),
        ("10d 1d 6d 2c 8c 7s 3b", 64),
        ("7d 7c 7s", None),
        ("", None),
    ],
)
def test_primiera(pile, points):
    assert primiera(parse_cards(pile)) == points


def test_any_piles_can_be_scored():
    assert scored("7d 2c", "3d").winners == {"cards": 0, "coins": None, "settebello": 0, "primiera": None}


def test_three_sevens_lose_the_primiera_to_four_court_cards():
    assert scored("7d 7c 7s", "8d 8c 8s 8b").winners["primiera"] == 1


def test_a_tie_scores_for_nobody():
    result = scored("6d 7c 5s 5b", "5d 5c 7s 6b", scope=(2, 0))
    assert result.winners == {"cards": None, "coins": None, "settebello": None, "primiera": None}
    assert result.points == (2, 0)


def test_with_three_sides_a_category_needs_one_leader():
    result = scored("1d 2d", "3d 4d", "7d 2c 3c", players=3)
    assert result.winners == {"cards": 2, "coins": None, "settebello": 2, "primiera": None}
    assert result.points == (0, 0, 2)


@pytest.mark.parametrize(
    ("pile", "points"),
    [
        ("1d 2d 4d", 0),
        ("2d 3d 4d", 0),
        ("1c 2c 3c", 0),
        ("1d 2d 3d 5d", 3),
        ("1d 2d 3d 4d 5d 7d", 5),
        (" ".join(f"{v}d" for v in range(1, 11)), 10),
    ],
)
def test_napola(pile, points):
    assert scored(pile, "", napola=True).points[0] - scored(pile, "").points[0] == points


def test_each_pile_needs_its_count_of_scope():
    with pytest.raises(RulesError, match="for each pile"):
        scored("7d", "3d", scope=[1])


def test_re_bello():
    assert scored("2d", "10d").points == (0, 0)
    assert scored("2d", "10d", re_bello=True).points == (0, 1)
