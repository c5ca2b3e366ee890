"""The compiled rules against the readable ones."""

import math
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from scopa import Match, Move, Rules, score
from scopa.bots.kernel.declarations import declaration, start_turn
from scopa.bots.kernel.jit import entry
from scopa.bots.kernel.machine import exp
from scopa.bots.kernel.position import POSITION, blank_position, list_moves, play, set_table
from scopa.bots.kernel.scoring import final_points, outright_winner
from scopa.bots.search.job import (
    DECK_SIZE,
    MOST_MOVES,
    NOBODY,
    PLACES,
    encode_cards,
    encode_move,
    encode_start,
)
from scopa.rules.cards import DECK, parse_cards
from scopa.rules.moves import legal_moves
from tests.support.games import ALL_RULES, PERFT_DECK, board_with, rules_id, scripted

pytestmark = pytest.mark.slow

EVENS = [card for card in DECK if card.value % 2 == 0]
FIFTEEN = Rules(players=4, hand=10, fifteen=True)


@entry
def begin(position):
    set_table(position, position.table)
    start_turn(position)


@entry
def advance(position, move):
    play(position, move)
    start_turn(position)


@entry
def moves_on(position, table, moves):
    if table >= 0:
        set_table(position, table)
    return list_moves(position, moves)


@entry
def points_of(position):
    return final_points(position), outright_winner(position)


@entry
def declared_for(hand):
    return declaration(hand)


@entry
def power_of_e(power):
    return exp(power)


def dealt(rules, dealer, deck):
    start = encode_start(Match(rules).deal(deck, dealer=dealer).deals[0].board)
    positions = np.frombuffer(memoryview(start), POSITION)
    positions["stock"] = [PLACES[card] for card in reversed(deck)]
    begin(positions[0])
    return positions


def legal(position, table=-1):
    moves = np.empty(MOST_MOVES, np.int64)
    return sorted(moves[: moves_on(position, table, moves)].tolist())


def holding(hand, rules):
    position = blank_position(rules, rules.players - 1)[0]
    position["hands"][0] = encode_cards(hand)
    return position


def or_nobody(side):
    return NOBODY if side is None else side


def play_both(match, rng, lays_if_it_can):
    rules = match.rules
    position = dealt(rules, match.deals[0].board.dealer, match.deals[0].deck)[0]
    while match.turn is not None:
        deal = match.deals[0]
        assert position["turn"] == match.turn
        assert legal(position) == sorted(map(encode_move, deal.legal))
        assert position["table"] == encode_cards(deal.board.table)
        assert position["hands"].tolist()[: rules.players] == list(map(encode_cards, deal.hands))
        assert position["piles"].tolist()[: rules.sides] == list(map(encode_cards, deal.board.piles))
        assert tuple(position["scope"][: rules.sides]) == deal.board.scope
        assert position["last_capture"] == or_nobody(deal.board.last_capture)
        for seat, hand in enumerate(deal.hands):
            assert deal.board.face_up(seat) == (hand if position["face_up"] >> seat & 1 else ())
        lays = [move for move in deal.legal if not move.taken and lays_if_it_can]
        move = rng.choice(lays or deal.legal)
        match = match.play(move)
        advance(position, encode_move(move))
    assert points_of(position)[0][: rules.sides] == match.scores


@pytest.mark.parametrize("rules", ALL_RULES, ids=rules_id)
def test_every_play_of_a_deal_agrees(rules):
    rng = Random(rules_id(rules))
    for number in range(8):
        # In every other deal nobody captures who can help it, so that the table grows.
        play_both(Match(rules).deal(rng=rng), rng, lays_if_it_can=number % 2)


@pytest.mark.parametrize("game", ["escoba", "cirulla"])
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("opening", ["1d 2c 5s 7b", "10d 5c 9s 6b", "10d 10c 7s 3b"])
def test_a_deal_agrees_whose_opening_may_go_to_the_dealer(game, players, opening):
    play_both(scripted(Rules(players=players, **{game: True}), opening, ""), Random(0), lays_if_it_can=False)


def test_every_hand_declares_the_same():
    game = Rules(cirulla=True).game
    for hand in combinations(DECK, 3):
        assert declared_for(encode_cards(hand)) == game.declaration(hand)


@pytest.mark.parametrize("rules", ALL_RULES, ids=rules_id)
def test_any_table_has_the_same_moves(rules):
    rng = Random(rules_id(rules))
    for _ in range(25):
        cards = rng.sample(DECK, rules.hand + rng.randrange(14))
        hand, table = cards[: rules.hand], cards[rules.hand :]
        expected = sorted(map(encode_move, legal_moves(hand, table, rules)))
        assert legal(holding(hand, rules), encode_cards(table)) == expected


@pytest.mark.parametrize("rules", ALL_RULES, ids=rules_id)
def test_lopsided_piles_score_the_same(rules):
    rng, position = Random(rules_id(rules)), blank_position(rules, 0)[0]
    for _ in range(40):
        greed = [rng.random() ** 3 for _ in range(rules.sides)]
        owners = rng.choices(range(rules.sides), greed, k=DECK_SIZE)
        piles = [
            [card for card, owner in zip(DECK, owners, strict=True) if owner == side] for side in range(3)
        ]
        position["piles"] = list(map(encode_cards, piles))
        points, winner = points_of(position)
        assert points[: rules.sides] == score(piles[: rules.sides], rules=rules).points
        board = replace(board_with("", rules), piles=tuple(map(frozenset, piles)))
        assert winner == or_nobody(board.outright_winner)


def perft(positions, plays):
    if plays == 1:
        return len(legal(positions[0]))
    total = 0
    for move in legal(positions[0]):
        after = positions.copy()
        advance(after[0], move)
        total += perft(after, plays - 1)
    return total


@pytest.mark.parametrize(("players", "figures"), [(2, [4, 61, 2564]), (4, [4, 508, 2490])])
def test_perft(players, figures):
    start = dealt(Rules(players=players), players - 1, PERFT_DECK)
    assert [perft(start, plays) for plays in (1, 6, 12)] == figures


@pytest.mark.parametrize(
    ("rules", "hand", "table", "count"),
    [
        (Rules(), "10d", parse_cards("3d 3c 3s 3b 8c 7c 5c 4c 2c 1c"), 25),
        (FIFTEEN, "1d", EVENS, 324),
        (FIFTEEN, "1d 1c 1s 1b 3d 3c 3s 3b 5d 5c", EVENS, 2240),
        (replace(FIFTEEN, fewest=True), "1d", EVENS, 32),
    ],
)
def test_the_richest_tables_fit(rules, hand, table, count):
    hand = parse_cards(hand)
    moves = legal(holding(hand, rules), encode_cards(table))
    assert moves == sorted(map(encode_move, legal_moves(hand, table, rules)))
    assert len(moves) == count < MOST_MOVES


def test_exp_is_right_to_eight_digits_and_never_overflows():
    for power in np.linspace(-700, 700, 10_001):
        assert power_of_e(power) == pytest.approx(math.exp(power), rel=1e-8, abs=0)
    assert power_of_e(0.0) == 1
    assert 0 < power_of_e(-1e9) < 1e-300 < 1e300 < power_of_e(1e9) < math.inf


def test_moves_never_run_over_their_buffer():
    memory = np.full(400, -1, np.int64)
    assert moves_on(holding(parse_cards("1d"), FIFTEEN), encode_cards(EVENS), memory[:100]) == 100
    assert (memory[:100] > 0).all()
    assert (memory[100:] == -1).all()


@pytest.mark.parametrize(("move", "values"), [("9c", {3, 4, 7}), ("3c:3s", {7}), ("7c:3s+4b", set())])
def test_a_play_shows_which_cards_were_passed(move, values):
    move = Move.parse(move)
    position = holding([move.card], Rules())
    position["held"] = 6
    legal(position, encode_cards(parse_cards("3s 4b")))
    advance(position, encode_move(move))
    assert position["passed"][0] == encode_cards(card for card in DECK if card.value in values)
