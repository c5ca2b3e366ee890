"""The rules against the tests' own naive reading of them."""

from itertools import islice

import pytest

from scopa import Rules
from tests.support.games import FURTHER_RULES, random_positions, rules_id
from tests.support.oracle import Position


def check_deal(rules, seed):
    """Gives the finished board."""
    *playing, match = islice(random_positions(rules, seed), rules.plays + 1)
    for view in (each.view(each.turn) for each in playing):
        naive = Position(view)
        assert {(card, frozenset(taken)) for card, taken in naive.moves()} == set(view.legal)
        assert (naive.unseen, tuple(naive.scope)) == (view.unseen, view.board.scope)
    board, end = match.deals[0].board, Position(match.view(0))
    assert tuple(haul.total() for haul in end.hauls()) == board.score().points
    assert end.outright() == board.outright_winner
    return board


@pytest.mark.parametrize("rules", FURTHER_RULES, ids=rules_id)
def test_moves_and_points_agree(rules):
    for seed in range(3):
        check_deal(rules, seed)


@pytest.mark.parametrize(("game", "seeds"), [("escoba", (0, 286)), ("cirulla", (0, 1, 31, 134))])
def test_the_rare_events_agree_too(game, seeds):
    boards = [check_deal(Rules(**{game: True}), seed) for seed in seeds]
    assert {board.rules.game.opening_scope(board.opening) for board in boards} >= {1, 2}
    if game == "cirulla":
        assert {each.points for board in boards for each in board.declared} == {3, 10}
        assert any(board.outright_winner is not None for board in boards)
