from itertools import product

from scopa import Rules, score
from scopa.coach.counter import standings, uncaptured
from tests.support.coaching import random_views, view_of
from tests.support.games import ALL_RULES


def test_a_point_is_settled_exactly_when_every_share_of_the_rest_gives_it_to_the_same_side():
    checked = {True: 0, False: 0}
    for seed, rules in enumerate(ALL_RULES):
        *_, view = random_views(rules, seed)
        rest, piles = sorted(uncaptured(view.board)), view.board.piles
        if len(rest) > 5:
            continue
        # The owner past the last side leaves a card in no pile, as it is now.
        winners = [
            score(
                [
                    pile.union(card for card, owner in zip(rest, owners, strict=True) if owner == side)
                    for side, pile in enumerate(piles)
                ],
                rules=rules,
            ).winners
            for owners in product(range(rules.sides + 1), repeat=len(rest))
        ]
        for category, standing in standings(view.board).items():
            assert standing.settled == (len({each[category] for each in winners}) == 1), (category, view)
            for side in range(rules.sides):
                assert standing.can_win(side) == any(each[category] == side for each in winners)
            checked[standing.settled] += 1
    assert min(checked.values()) > 10


def test_six_coins_and_twenty_one_cards_make_those_points_safe():
    counted = standings(view_of("", "1c", own="1d 2d", other="3d 4d 5d 6d").board)
    assert [counted["coins"].needed(side) for side in (0, 1)] == [4, 2]
    assert [counted["cards"].needed(side) for side in (0, 1)] == [19, 17]


def test_five_coins_against_can_only_be_tied():
    coins = standings(view_of("", "1c", other="1d 2d 3d 4d 5d").board)["coins"]
    assert (coins.needed(0), coins.is_open(0), coins.settled) == (None, True, False)


def test_with_three_sides_fewer_coins_may_do():
    board = view_of("", "1c", own="1d", other="2d", rules=Rules(players=3)).board
    assert standings(board)["coins"].needed(2) == 5
