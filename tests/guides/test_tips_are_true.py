"""What the guides advise, or call usual, tried out over seeded deals."""

from functools import cache
from random import Random
from statistics import fmean

import pytest

from scopa import Rules, Suit, play_match, primiera, score
from scopa.bots.levels import hops
from scopa.rules.cards import SETTEBELLO, total
from scopa.rules.categories import primiera_cards
from scopa.rules.deal import Deal
from scopa.rules.deck import shuffle
from scopa.rules.options import STANDARD
from scopa.rules.scoring import sole_highest

DEALS = 300


def preciousness(cards):
    return sum(2 * (card.value == 7) + (card.value == 6) + (card.suit is Suit.COINS) for card in cards)


def takes_the_settebello(board, move):
    return 6 * (bool(move.taken) and SETTEBELLO in {move.card, *move.taken})


def leaves_more_than_ten(board, move):
    left = total(board.table) + (-total(move.taken) if move.taken else move.card.value)
    # Less than one card's worth, so it only decides between moves that take as many.
    return -0.9 * (0 < left <= 10)


def lays_down_cheap_cards(board, move):
    return 0 if move.taken else -preciousness([move.card]) - move.card.value / 100


def prefers_coins_and_sevens(board, move):
    return 1.5 * preciousness([move.card, *move.taken]) if move.taken else 0


TIPS = (takes_the_settebello, leaves_more_than_ten, lays_down_cheap_cards, prefers_coins_and_sevens)


def play_deal(rules, seed, tips_by_side):
    """Each side sweeps when it can and otherwise takes most cards, as far as its tips let it."""
    deal = Deal.start(rules, rules.players - 1, shuffle(rules, Random(seed)))
    while not (board := deal.board).is_over:
        tips = tips_by_side[rules.side(board.turn)]
        merits = {
            move: 6 * board.is_scopa(move) + len(move.taken) + sum(tip(board, move) for tip in tips)
            for move in deal.legal
        }
        deal = deal.play(max(merits, key=merits.get))
    return deal.board


@cache
def sensible_deals(rules=STANDARD):
    return [play_deal(rules, seed, [TIPS] * rules.sides) for seed in range(DEALS)]


def piles(rules=STANDARD):
    return [board.final_piles for board in sensible_deals(rules)]


def sevens(pile):
    return [card for card in pile if card.value == 7]


def duels(tip):
    """Each deck from both sides, as the follower's side and the board, against a player without the tip."""
    return [
        (side, play_deal(STANDARD, seed, {side: [tip], 1 - side: []}))
        for seed in range(DEALS)
        for side in (0, 1)
    ]


def margin(tip):
    return sum(board.score().points[side] - board.score().points[1 - side] for side, board in duels(tip))


@pytest.mark.parametrize("tip", [takes_the_settebello, lays_down_cheap_cards, prefers_coins_and_sevens])
def test_a_tip_wins_points_from_a_player_who_ignores_it(tip):
    assert margin(tip) > 0


def test_leaving_more_than_ten_gives_away_fewer_scope():
    played = duels(leaves_more_than_ten)
    assert sum(board.scope[1 - side] for side, board in played) < sum(
        board.scope[side] for side, board in played
    )


def test_passing_up_captures_for_fear_of_a_scopa_loses_points():
    assert margin(lambda board, move: 5 * leaves_more_than_ten(board, move)) < 0


def test_three_sevens_nearly_always_win_the_primiera():
    wins = [
        score(both).winners["primiera"] == side
        for both in piles()
        for side in (0, 1)
        if len(sevens(both[side])) == 3
    ]
    assert fmean(wins) > 0.9


def test_comparing_sevens_then_sixes_then_aces_is_nearly_always_right():
    def by_eye(pile):
        return tuple(sum(card.value == value for card in primiera_cards(pile)) for value in (7, 6, 1))

    agreed = [sole_highest(list(map(by_eye, both))) == score(both).winners["primiera"] for both in piles()]
    assert fmean(agreed) > 0.9


def test_a_seven_decides_the_primiera_far_more_often_than_a_card_decides_the_cards():
    def decides(category, card, ours, theirs):
        return (
            score([ours, theirs]).winners[category]
            != score([ours - {card}, theirs | {card}]).winners[category]
        )

    seven = fmean(decides("primiera", card, *both) for both in piles() for card in sevens(both[0]))
    any_card = fmean(decides("cards", min(both[0]), *both) for both in piles())
    assert 2 * any_card < seven


def test_the_dealers_pair_captures_last_more_often():
    rules = Rules(players=4)
    assert fmean(board.last_capture == rules.side(board.dealer) for board in sensible_deals(rules)) > 0.55


def test_three_players_lack_a_suit_more_often():
    def lacking(rules):
        return sum(primiera(pile) is None for each in piles(rules) for pile in each) / rules.sides

    assert lacking(Rules(players=3)) > lacking(STANDARD)


def test_in_scopone_the_dealer_captures_last_unless_a_sum_was_taken():
    rules, paired = Rules(players=4, hand=9), []
    for seed in range(DEALS):
        deal = Deal.start(rules, 3, shuffle(rules, Random(seed)))
        while singles := [move for move in deal.legal if len(move.taken) <= 1]:
            deal = deal.play(max(singles, key=lambda move: len(move.taken)))
        if deal.board.is_over:
            paired.append(deal.board.plays[-1])
    assert len(paired) > 20
    assert all(last.seat == 3 and last.move.taken for last in paired)


def test_a_match_to_eleven_is_usually_three_to_five_deals():
    lengths = [len(play_match([hops("easy", seed)] * 2, rng=Random(seed)).deals) for seed in range(60)]
    assert fmean(3 <= length <= 5 for length in lengths) > 0.8
