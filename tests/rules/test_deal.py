from dataclasses import replace
from random import Random

import pytest

from scopa import IllegalMoveError, Match, Move, Rules, RulesError, ScopaError
from scopa.rules.cards import DECK, card_names, parse_cards
from scopa.rules.deal import Deal
from scopa.rules.deck import seal, shuffle
from scopa.rules.view import replay_view
from tests.support.games import PERFT_DECK, random_match, scripted

THREE_KINGS = (
    *parse_cards("10d 10c 1d 10s"),
    *(card for card in DECK if str(card) not in {"10d", "10c", "1d", "10s"}),
)


def perft(deal, depth):
    return len(deal.legal) if depth == 1 else sum(perft(deal.play(move), depth - 1) for move in deal.legal)


@pytest.mark.parametrize(("players", "counts"), [(2, [4, 61, 2564, 49112]), (4, [4, 508, 2490, 71556])])
@pytest.mark.slow
def test_perft(players, counts):
    deal = Deal.start(Rules(players=players), players - 1, PERFT_DECK)
    assert [perft(deal, depth) for depth in (1, 6, 12, 15)] == counts


def test_the_deck_is_dealt_from_its_front_starting_after_the_dealer():
    deal = Deal.start(Rules(players=4), 1, PERFT_DECK)
    assert card_names(deal.board.table) == ["5s", "2s", "5c", "1c"]
    assert [" ".join(card_names(hand)) for hand in deal.hands] == [
        "8d 9b 7s",
        "2b 8b 5d",
        "10b 9c 8c",
        "6b 1d 3b",
    ]
    assert (deal.board.turn, deal.board.stock) == (2, 24)


@pytest.mark.parametrize(("hand", "on_table"), [(9, 4), (10, 0)])
def test_scopone_deals_everything_at_once(hand, on_table):
    deal = Deal.start(Rules(players=4, hand=hand), 3, PERFT_DECK)
    assert (len(deal.board.table), deal.board.hand_sizes, deal.board.stock) == (on_table, (hand,) * 4, 0)


def test_a_sweep_scores_and_the_table_is_not_refilled():
    board = scripted(Rules(), "1d 2d 3d 4d", "10s:1d+2d+3d+4d").view(0).board
    assert (board.table, board.scope, board.plays[-1].scopa) == ((), (0, 1), True)


def test_a_card_laid_on_an_empty_table_is_no_scopa():
    board = scripted(Rules(), "1d 2d 3d 4d", "10s:1d+2d+3d+4d 5c").view(0).board
    assert (board.scope, board.plays[-1].scopa) == ((1, 0), False)


def test_the_last_card_of_an_earlier_hand_can_make_a_scopa():
    board = scripted(Rules(), "9d 8d 7d 6d", "9c:9d 8c:8d 7c:7d 6c:6d 5c 5d:5c").view(0).board
    assert board.scope == (0, 2)


@pytest.mark.parametrize("rules", [Rules(), Rules(players=4, hand=10)])
def test_the_last_play_is_no_scopa(rules):
    deals = (deal for seed in range(200) for deal in random_match(replace(rules, target=1), seed).deals)
    board = next(deal.board for deal in deals if not deal.board.table)
    assert not board.plays[-1].scopa
    assert sum(board.scope) == sum(play.scopa for play in board.plays[:-1])


def test_an_ace_that_takes_all_is_no_scopa_but_an_ace_for_the_last_ace_is():
    moves = "1s:2d+3d+4d+9d 1c 1b:1c"
    plays = scripted(Rules(ace_sweeps=True), "2d 3d 4d 9d", moves).view(0).board.plays
    assert [play.scopa for play in plays] == [False, False, True]


def test_no_hand_is_refilled_until_all_are_empty():
    deal = Deal.start(Rules(), 1, PERFT_DECK)
    sizes = []
    for _ in range(6):
        deal = deal.play(deal.legal[0])
        sizes.append(tuple(map(len, deal.hands)))
    assert sizes == [(2, 3), (2, 2), (1, 2), (1, 1), (0, 1), (3, 3)]


def test_nobody_has_to_capture_and_the_longer_sum_is_allowed():
    match = scripted(Rules(), "1s 2b 4c 3d", "", then="7d 8d 9d")
    assert len(match.play("7d:4c+1s+2b").view(0).table) == 1
    match = scripted(Rules(), "9s 9b 4c 3d", "", then="7d 8d 2d")
    assert len(match.play("2d").view(0).table) == 5


def test_a_card_not_in_hand_is_refused():
    with pytest.raises(IllegalMoveError, match="7d is not in the player's hand"):
        Match().deal(PERFT_DECK, dealer=1).play("7d")


def test_three_kings_are_shuffled_again_with_the_same_dealer_and_rules():
    class KingsFirst(Random):
        decks = iter([THREE_KINGS, PERFT_DECK])

        def sample(self, *_):
            return next(self.decks)

    rules = Rules(players=4, target=21, napola=True)
    deal = Match(rules).deal(dealer=2, rng=KingsFirst()).deals[0]
    assert (deal.deck, deal.board.dealer, deal.board.rules) == (PERFT_DECK, 2, rules)


@pytest.mark.parametrize(
    ("deck", "cause"),
    [(THREE_KINGS, "Three kings"), (DECK[1:], "lacks 1d"), ((DECK[1], *DECK[1:]), "2d appears twice")],
)
def test_a_deck_that_cannot_be_dealt(deck, cause):
    with pytest.raises(RulesError, match=cause):
        Match().deal(deck)


def test_unseeded_shuffles_differ():
    assert shuffle() != shuffle()


def test_the_seal_is_the_sha256_of_salt_and_deck():
    assert (
        seal("ab", parse_cards("5s 2s")) == "eb3cb406c12c90a38abbc3e89426b2096920c53e3fc492c14ae797932ccd68b9"
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"dealer": 2}, "dealer must be a seat"),
        ({"opening": parse_cards("3s 4b")}, "opens with 4 cards, not 2"),
        ({"hand": parse_cards("7d")}, "must hold 2 cards, not 1"),
        ({"hand": parse_cards("7d 5c")}, "5c appears twice"),
        ({"moves": [Move.parse("5c"), Move.parse("9b:3s")]}, "add up to 3, not 9"),
        ({"scores": [0]}, "must be 2 scores"),
    ],
)
def test_a_view_rebuilt_from_hearsay_is_checked(change, cause):
    told = {
        "rules": Rules(),
        "dealer": 1,
        "opening": parse_cards("3s 4b 9c 1d"),
        "moves": [Move.parse("5c"), Move.parse("9b:9c")],
        "hand": parse_cards("7d 2c"),
        "scores": [0, 0],
    }
    assert card_names(replay_view(**told).table) == ["3s", "4b", "1d", "5c"]
    with pytest.raises(ScopaError, match=cause):
        replay_view(**told | change)
