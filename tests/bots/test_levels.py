import subprocess
import sys
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from scopa import IllegalMoveError, Match, Move, Rules, ScopaError, play_match
from scopa.bots.levels import LEVELS, choose, hops
from scopa.rules.cards import parse_cards
from scopa.rules.options import STANDARD
from scopa.rules.view import View
from tests.support.games import ALL_RULES, board_with, random_positions, redealt, rules_id


def facing(table, hand, rules=STANDARD):
    return View(board_with(table, rules), 0, parse_cards(hand), (0,) * rules.sides)


@pytest.mark.parametrize("rules", ALL_RULES, ids=rules_id)
@pytest.mark.slow
def test_redealing_the_hidden_cards_changes_no_move(rules):
    rng = Random(0)
    for match in islice(random_positions(rules, 2), 0, rules.plays, 5):
        view, other = match.view(match.turn), redealt(match, match.turn, rng).view(match.turn)
        for level in LEVELS:
            move = choose(level, view, seed=7, effort=0.01)
            assert move in view.legal
            assert choose(level, other, seed=7, effort=0.01) == move


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_the_order_of_the_hand_changes_no_move(level):
    for match in islice(random_positions(STANDARD, 4), 12):
        view = match.view(match.turn)
        assert choose(level, view, 0, 0.05) == choose(level, replace(view, hand=view.hand[::-1]), 0, 0.05)


@pytest.mark.slow
def test_a_seed_repeats_a_match():
    def match(seed):
        return play_match([hops("easy", seed), hops("hard", seed)], Rules(target=1), Random(1))

    assert match(3) == match(3) != match(4)


def test_easy_mostly_grabs_the_most_cards():
    view = facing("7d 2c 3s 4b", "7c 9s 10b")
    moves = [choose("easy", view, seed) for seed in range(100)]
    assert 75 < sum(len(move.taken) == 3 for move in moves) < 100


@pytest.mark.parametrize(
    ("view", "move"),
    [
        (facing("7d 3s 4b 10c", "7c 9s 1b"), "7c:7d"),
        (facing("5c 5d 9s 10s", "5s 2b 3b"), "5s:5d"),
        (facing("2c 4s", "6b 2d 9c"), "6b:2c+4s"),
        (facing("4s", "2b 9c 3c"), "9c"),
        (facing("10d 6d 9s 8b", "10c 6s 2b", Rules(re_bello=True)), "10c:10d"),
        (facing("2d 6d 9s 9b", "2c 6s 10b", Rules(napola=True)), "2c:2d"),
        (facing("9s", "2b 8c 3c", Rules(fifteen=True)), "8c"),
        (facing("1s 7s 10c 9c", "7c 1b", Rules(sevens=True)), "7c:7s"),
        (facing("9d 5d 10s 10b", "9c 5s", Rules(cirulla=True)), "9c:9d"),
        (facing("7d 8b 10s 10b", "8c 10c", Rules(cirulla=True)), "8c:7d"),
    ],
    ids=[
        *("settebello", "coin", "scopa", "leaves over ten", "re bello", "napola", "leaves no fifteen"),
        *("sevens", "grande", "fifteen before an equal card"),
    ],
)
def test_medium_plays_like_a_club_player(view, move):
    assert choose("medium", view, seed=0) == Move.parse(move)


def test_medium_counts_cards():
    view = facing("4s", "2b 9c 3c")
    sixes_gone = replace(view.board, piles=(frozenset(parse_cards("6d 6c 6s 6b 2d 2c 2s")), frozenset()))
    assert choose("medium", replace(view, board=sixes_gone), seed=0) == Move.parse("2b")


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_that_is_not_to_play_is_refused(level):
    with pytest.raises(IllegalMoveError, match="not this seat's turn"):
        hops(level)(Match().deal(dealer=1).view(1))


def test_an_unknown_level_is_named():
    with pytest.raises(ScopaError, match="not 'expert'"):
        hops("expert")


def test_easy_and_medium_load_neither_numpy_nor_numba():
    script = """
import sys, scopa.cli, scopa.bots.hard, scopa.coach.review
from scopa import play_match
from scopa.bots.levels import hops
play_match([hops("easy"), hops("medium")]), hops("hard")
print(sorted({"numpy", "numba"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
