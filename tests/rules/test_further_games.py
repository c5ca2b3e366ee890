"""Escoba, Cirulla, and the switches that families differ on."""

import json
from dataclasses import replace

import pytest

from scopa import Card, IllegalMoveError, Match, Move, Record, Rules, RulesError, captures, score
from scopa.bots.arena.protocol import read_request, write_request
from scopa.rules.cards import DECK, parse_cards
from scopa.rules.categories import coins
from scopa.rules.moves import check_capture
from tests.support.games import board_with, random_match

ESCOBA, CIRULLA = Rules(escoba=True), Rules(cirulla=True)
NO_OPENING = "10d 10c 9s 4b"


def dealt(rules, top):
    """Seat 1 deals from a deck that starts with these cards."""
    cards = parse_cards(top)
    return Match(rules).deal([*cards, *(card for card in DECK if card not in cards)], dealer=1)


@pytest.mark.parametrize(
    ("rules", "card", "table", "sets"),
    [
        (CIRULLA, "7d", "3c 5s 6b 7c", ["7c", "3c 5s"]),
        (CIRULLA, "7d", "3c 4s 8b", ["3c 4s", "8b"]),
        (CIRULLA, "7d", "3c 4s 7b", ["7b"]),
        (CIRULLA, "1d", "10c 4s 7b", ["10c 4s 7b"]),
        (CIRULLA, "1d", "10c 4s 1b 3b", ["1b", "10c 4s", "10c 1b 3b"]),
        (CIRULLA, "1d", "", []),
        (ESCOBA, "7d", "3c 5s 7c", ["3c 5s"]),
        (Rules(fewest=True), "9d", "1c 3s 5b 4c 8b", ["1c 8b", "5b 4c"]),
        (Rules(fewest=True, cirulla=True), "7d", "3c 4s 8b", ["8b"]),
    ],
)
def test_captures(rules, card, table, sets):
    found = captures(Card.parse(card), parse_cards(table), rules)
    assert sorted(map(sorted, found)) == sorted(sorted(parse_cards(each)) for each in sets)


@pytest.mark.parametrize(
    ("rules", "move", "table", "cause"),
    [
        (Rules(fewest=True), "9d:1c+3s+5b", "1c 3s 5b 8b", "as few cards"),
        (CIRULLA, "7d:6b", "3c 5s 6b 7c", "add up to 6. 7d takes 7, or 8 to make 15"),
        (CIRULLA, "7d:3c+4s", "3c 4s 7b", "its own value"),
        (CIRULLA, "7d", "8b", "may not be laid down"),
        (CIRULLA, "1d:10c+4s", "10c 4s 7b", "whole table"),
    ],
)
def test_a_refused_move_names_the_cause(rules, move, table, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        check_capture(Move.parse(move), parse_cards(table), rules)


@pytest.mark.parametrize(
    ("opening", "in_escoba", "in_cirulla"),
    [("1d 2c 5s 7b", 1, 1), ("10d 5c 9s 6b", 2, 2), ("10d 10c 7s 3b", 0, 2), ("10d 10c 10s 3b", 0, 0)],
)
def test_the_dealer_takes_an_opening_that_scores(opening, in_escoba, in_cirulla):
    for rules, scope in ((ESCOBA, in_escoba), (CIRULLA, in_cirulla)):
        board, cards = dealt(rules, opening).deals[0].board, parse_cards(opening)
        assert board.scope == (0, scope)
        expected = ((), set(cards), 1) if scope else (tuple(cards), set(), None)
        assert (board.table, board.piles[1], board.last_capture) == expected


def test_two_aces_call_for_a_new_shuffle_in_cirulla():
    with pytest.raises(RulesError, match="Two aces"):
        dealt(CIRULLA, "1d 1c 5s 7b")


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        *[("2d 2c 2s", 10), ("9d 9c 7c", 10), ("7d 7s 7c", 10), ("1d 1c 7c", 10)],
        *[("1d 3c 5s", 3), ("3d 5s 7c", 3), ("1d 7s 7c", 3)],
        *[("1d 4c 5s", 0), ("4d 5s 7c", 0), ("9d 9c 7s", 0)],
    ],
)
def test_declarations(hand, points):
    match = dealt(CIRULLA, f"{NO_OPENING} {hand}")
    board = match.deals[0].board
    assert board.score().points == (points, 0)
    assert board.face_up(0) == (tuple(parse_cards(hand)) if points else ())
    assert match.view(1).unseen.isdisjoint(parse_cards(hand)) == bool(points)


def test_a_hand_is_declared_only_at_its_owners_turn_and_only_once():
    match = dealt(CIRULLA, f"{NO_OPENING} 8d 8c 3s 2d 2c 2s")
    assert match.deals[0].board.declared == ()
    match = match.play("8d").play("2d:9s+4b")
    board = match.deals[0].board
    assert board.declared == ((1, 1, tuple(parse_cards("2d 2c 2s")), 10),)
    assert board.face_up(1) == tuple(parse_cards("2c 2s"))
    request = json.loads(write_request(match.view(0)))
    assert request["declared"] == [{"play": 1, "seat": 1, "cards": ["2d", "2c", "2s"]}]
    assert read_request(json.dumps(request).encode()) == match.view(0)
    for play, cards in ((0, "2d 2c 2s"), (3, "2d 2c 2s"), (1, "2d 2c 9c"), (1, "1d 1c 1s"), (1, "2d 2c 3s")):
        wrong = request | {"declared": [{"play": play, "seat": 1, "cards": cards.split()}]}
        with pytest.raises(RulesError, match="declared"):
            read_request(json.dumps(wrong).encode())


@pytest.mark.parametrize(
    ("rules", "move", "plays_left", "scores"),
    [
        (Rules(ace_sweeps=True), "1d:3c+4s", 2, False),
        (Rules(ace_sweeps=True, ace_scopa=True), "1d:3c+4s", 2, True),
        (CIRULLA, "1d:3c+4s", 2, True),
        (CIRULLA, "1d:3c+4s", 1, False),
        (Rules(), "7d:3c+4s", 1, False),
        (Rules(last_scopa=True), "7d:3c+4s", 1, True),
    ],
)
def test_what_is_a_scopa(rules, move, plays_left, scores):
    board = replace(board_with("3c 4s", rules), plays=(None,) * (rules.plays - plays_left))
    assert board.is_scopa(Move.parse(move)) == scores


@pytest.mark.parametrize(
    ("piles", "winner"),
    [
        (["7d 7c 7s", "7b 6d 6c 6s 6b"], 0),
        (["7d 7c 6s", "7s 7b 6d 6c"], 1),
        (["7d 6d 1d", "7c 6c 5d 5c"], 0),
        (["7d 2d 10d", "7c 2c"], None),
        (["7d 7c", "7s 7b 2d", "6d 6c 6s 6b"], 1),
    ],
)
def test_the_point_for_sevens_replaces_the_primiera(piles, winner):
    found = score(map(parse_cards, piles), rules=Rules(sevens=True))
    assert found.winners["sevens"] == winner
    assert "primiera" not in found.winners


@pytest.mark.parametrize(
    ("pile", "piccola", "grande"),
    [("1d 2d 4d 8d 9d", 0, 0), ("1d 2d 3d 5d 8d 9d 10d", 3, 5), ("1d 2d 3d 4d 5d 6d 7d 8d 9d", 7, 0)],
)
def test_the_piccola_and_the_grande(pile, piccola, grande):
    found = score([parse_cards(pile), []], rules=CIRULLA)
    assert (found.awarded("piccola", 0), found.awarded("grande", 0)) == (piccola, grande)


def test_all_ten_coins_win_the_match_whatever_the_score():
    matches = (random_match(Rules(target=1), seed) for seed in range(5000))
    deal = next(each.deals[0] for each in matches if len(coins(each.deals[0].board.final_piles[0])) == 10)
    for all_coins, winner in ((True, 0), (False, None)):
        match = Match(Rules(all_coins=all_coins, target=21), started_at=(0, 20))
        match = match.deal(deal.deck, dealer=deal.board.dealer)
        for move in deal.board.moves:
            assert match.winner is None
            match = match.play(move)
        assert match.winner == winner


def test_a_record_holds_plays_only():
    match = random_match(replace(CIRULLA, target=51), 3)
    assert any(deal.board.declared for deal in match.deals)
    written = Record(match, ("Ada", "Bea")).to_dict()
    assert {len(deal["moves"]) for deal in written["deals"]} == {36}
    assert Record.parse(json.dumps(written)).match == match
