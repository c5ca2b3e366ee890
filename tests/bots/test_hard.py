from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

from scopa import Card, Match, Move, Rules, Suit
from scopa.bots import hard
from scopa.bots.kernel.cards import SEVENS
from scopa.bots.kernel.jit import entry
from scopa.bots.kernel.memory import MOST_FEATURES
from scopa.bots.kernel.odds import Race, win_chance
from scopa.bots.kernel.position import blank_position
from scopa.bots.levels import choose
from scopa.bots.search.decision import WORK, WORTH_POINTS
from scopa.bots.search.job import CARDS, encode_cards
from scopa.bots.search.networks import STANDARD_PACE, network_name
from scopa.rules.cards import parse_cards
from scopa.rules.match import match_winner
from scopa.rules.options import STANDARD
from scopa.rules.view import replay_view
from tests.support.games import (
    ALL_RULES,
    random_positions,
    rules_id,
    thirteen_cards,
    twenty_evens,
    twenty_five_captures,
)
from tests.support.hard import after, decision_for, hands_guessed, minimax, to_play, view_of
from tools.train import RECIPES

pytestmark = pytest.mark.slow

TWO_PLAYERS = [rules for rules in ALL_RULES if rules.players == 2]
CIRULLA = Rules(cirulla=True, target=51)


@entry
def chance_of(race, position):
    return win_chance(race, position, (0.0, 0.0, 0.0), 0)


def chance_after(totals):
    position = blank_position(Rules(players=len(totals)), 0)[0]
    position["plays_left"] = 0
    return chance_of(Race(tuple(map(float, (*totals, 0)[:3])), 11.0, *STANDARD_PACE), position)


def brute_force(match, payoff):
    deal = match.deals[-1]
    return {move: minimax(deal.play(move), match.turn, payoff) for move in deal.legal}


@pytest.mark.parametrize("rules", TWO_PLAYERS, ids=rules_id)
def test_the_last_hand_is_played_perfectly(rules):
    for seed in range(24):
        match = after(30 + seed % 6, rules, seed)
        side = match.turn
        truth = brute_force(match, lambda points, side=side: points[side] - points[1 - side])
        evaluations = hard.evaluate(to_play(match))
        assert {each.move: each.points for each in evaluations} == truth
        assert evaluations[0].points == max(truth.values())
        assert {each.error for each in evaluations} == {0}


def test_the_last_hand_is_played_for_the_match():
    for seed in range(20):
        match = after(30, STANDARD, seed)
        for scores in [(10, 9), (9, 10), (10, 10), (8, 7), (7, 8), (5, 8), (8, 5), (4, 9), (9, 4)]:

            def outcome(points, scores=scores):
                totals = [old + new for old, new in zip(scores, points, strict=True)]
                return {match.turn: 1, None: 0}.get(match_winner(totals, 11), -1)  # noqa: B023

            evaluations = hard.evaluate(replace(to_play(match), scores=scores))
            truth = brute_force(match, outcome)
            assert truth[evaluations[0].move] == max(truth.values())
            for each in evaluations:
                assert (each.win == 1, each.win == 0) == (truth[each.move] == 1, truth[each.move] == -1)


def test_a_point_is_given_up_to_reach_the_target_first():
    view = to_play(after(30, STANDARD, 2024))
    at_the_start, at_the_end = (hard.evaluate(replace(view, scores=scores))[0] for scores in [(0, 0), (8, 7)])
    assert (str(at_the_start.move), at_the_start.points) == ("1b:1s", 2)
    assert (str(at_the_end.move), at_the_end.points, at_the_end.win) == ("2s", 1, 1)


def test_points_are_given_up_earlier_only_near_the_target_and_for_a_better_chance():
    def sacrifices(scores):
        for seed in range(60):
            first, *rest = hard.evaluate(
                replace(to_play(after(24, STANDARD, seed)), scores=scores), effort=0.2
            )
            if rest[0].points > first.points:
                yield first.win - rest[0].win

    assert list(sacrifices((0, 0))) == []
    gains = [*sacrifices((10, 9)), *sacrifices((9, 10))]
    assert gains
    assert min(gains) > WORTH_POINTS / 2


@pytest.mark.parametrize(
    ("totals", "chance"),
    [((11, 10), 1), ((12, 13), 0), ((11, 11), 0.5), ((4, 4), 0.5), ((12, 12, 3), 0.5), ((10, 12, 11), 0)],
)
def test_the_chance_of_a_match_that_is_decided_or_level(totals, chance):
    assert chance_after(totals) == pytest.approx(chance, abs=0.02)


def test_the_third_side_keeps_a_chance_when_two_tie_at_the_target():
    near, far, level = (chance_after(totals) for totals in [(10, 11, 11), (7, 11, 11), (11, 11, 10)])
    assert 0.01 < far < near < 1 / 3 < level
    assert near + 2 * level == pytest.approx(1)


def test_a_lead_counts_for_more_as_the_target_nears():
    chances = [chance_after(totals) for totals in [(2, 2), (2, 0), (6, 4), (10, 8), (11, 9)]]
    assert (np.diff(chances) > 0).all()


@pytest.mark.parametrize("rules", ALL_RULES, ids=rules_id)
def test_every_legal_move_is_valued_from_inputs_that_exist(rules):
    for match in islice(random_positions(rules, 1), 0, rules.plays, 3):
        view = to_play(match)
        decision, declared = decision_for(view), sum(each.points for each in view.board.declared)
        evaluations = decision.estimate(work=300)
        assert sorted(str(each.move) for each in evaluations) == sorted(map(str, view.legal))
        assert all(
            abs(each.points) < 30 + declared and 0 <= each.error < 1 and 0 <= each.win <= 1
            for each in evaluations
        )
        signals = decision.kernel.memory["signals"]
        assert signals["size"] < MOST_FEATURES
        features = signals["features"][: signals["size"]]
        assert ((features >= 0) & (features < RECIPES[network_name(rules)].features)).all()


@pytest.mark.parametrize(
    "match",
    [
        thirteen_cards(STANDARD),
        twenty_five_captures(STANDARD),
        twenty_evens(Rules(fifteen=True)),
        twenty_evens(Rules(escoba=True)),
        twenty_evens(Rules(escoba=True, fewest=True)),
        twenty_evens(Rules(players=4, hand=9, fifteen=True)),
    ],
    ids=["13 cards", "25 captures", "324 captures", "escoba", "fewest", "scopone"],
)
def test_the_largest_tables_stay_within_the_budget(match):
    view = to_play(match)
    decision = decision_for(view)
    evaluations = decision.estimate(WORK)
    assert len(evaluations) == len(view.legal)
    assert {each.move for each in evaluations} == set(view.legal)
    assert decision.job.work < 2 * WORK


def test_a_last_hand_too_large_to_solve_is_estimated(monkeypatch):
    view = to_play(after(30, STANDARD, 0))
    monkeypatch.setattr("scopa.bots.search.decision.MOST_VISITS", 3)
    evaluations = hard.evaluate(view)
    assert {each.move for each in evaluations} == set(view.legal)
    assert max(each.error for each in evaluations) > 0


def test_a_seed_repeats_the_values_and_another_stays_within_the_error():
    view = to_play(after(7, STANDARD, 3))
    first, other = (hard.evaluate(view, seed) for seed in (1, 2))
    assert hard.evaluate(view, 1) == first != other
    values = {each.move: each for each in other}
    for each in first[1:]:
        gap, again = each.points - first[0].points, values[each.move].points - values[first[0].move].points
        assert abs(gap - again) < 4 * (each.error + values[each.move].error + values[first[0].move].error)


@pytest.mark.parametrize("rules", [STANDARD, Rules(players=4), Rules(players=3, napola=True)], ids=rules_id)
def test_the_network_treats_cups_swords_and_clubs_alike(rules):
    turned = {Suit.CUPS: Suit.SWORDS, Suit.SWORDS: Suit.CLUBS, Suit.CLUBS: Suit.CUPS, Suit.COINS: Suit.COINS}

    def turn(card):
        return Card(card.value, turned[card.suit])

    def priors(match):
        decision = decision_for(to_play(match))
        return np.sort(decision.estimate_priors(work=0))

    match = after(19, rules, 5)
    deal = match.deals[0]
    twin = Match(rules).deal(map(turn, deal.deck), dealer=deal.board.dealer)
    for move in deal.board.moves:
        twin = twin.play(Move(turn(move.card), frozenset(map(turn, move.taken))))
    assert priors(twin) == pytest.approx(priors(match), abs=1e-4)


def sevens_suspected(view, worlds=3000):
    """In how many of Hard's worlds seat 0 holds a seven."""
    return sum(hands[0] & SEVENS > 0 for hands in hands_guessed(view, worlds)) / worlds


@pytest.mark.parametrize("rules", [STANDARD, Rules(players=4)], ids=rules_id)
def test_a_settebello_left_lying_makes_a_seven_unlikely_but_not_impossible(rules):
    # Two cards of 32, three of which are sevens, hold one 18% of the time.
    assert 0 < sevens_suspected(view_of("7d 9c 10s 8b", "2c", "1c 4s 5b", rules)) < 0.02


def test_worlds_are_fair_before_anyone_has_played():
    view = replay_view(STANDARD, 0, parse_cards("7d 9c 10s 8b"), [], parse_cards("1c 4s 5b"), [0, 0])
    assert sevens_suspected(view) == pytest.approx(1 - (30 * 29 * 28) / (33 * 32 * 31), abs=0.03)


@pytest.mark.parametrize(
    ("rules", "opening", "hand", "move"),
    [
        (STANDARD, "7d 9c 10s 8b", "7c 9s 2b", "7c:7d"),
        (Rules(players=4), "1c 2s 2b 4c", "9b 4s 10c", "9b:1c+2s+2b+4c"),
        (Rules(re_bello=True), "10d 6d 9s 8b", "10c 6s 2b", "10c:10d"),
        (STANDARD, "10d 6d 9s 8b", "10c 6s 2b", "6s:6d"),
        (Rules(napola=True), "2d 6d 9s 9b", "2c 6s 10b", "2c:2d"),
        (Rules(ace_sweeps=True), "7d 6d 9s 8b", "1c 9c 2b", "1c:6d+7d+8b+9s"),
        (Rules(fifteen=True), "7d 9c 10s 10b", "8c 5s 2b", "8c:7d"),
        (Rules(escoba=True), "7d 9c 10s 10b", "8c 5s 2b", "8c:7d"),
        (CIRULLA, "7d 6d 9s 10b", "1c 9c 3b", "1c:6d+7d+9s+10b"),
        (CIRULLA, "2d 6d 10s 10b", "2c 6s 10c", "2c:2d"),
        (CIRULLA, "7d 8b 10s 10b", "8c 10c 9b", "8c:7d"),
    ],
)
def test_each_game_is_played_for_its_own_points(rules, opening, hand, move):
    assert choose("hard", view_of(opening, "", hand, rules), seed=0) == Move.parse(move)


def cirulla_view(opening, moves, hand, declared="", players=2):
    """Seat 0 led, after declaring these cards if any."""
    rules, shown = replace(CIRULLA, players=players), {0: parse_cards(declared)} if declared else {}
    played = map(Move.parse, moves.split())
    return replay_view(
        rules, players - 1, parse_cards(opening), played, parse_cards(hand), [0] * rules.sides, shown
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_world_has_the_declared_hand(players):
    view = cirulla_view("10d 10c 9s 8b", "2c", "4s 6b 9c", "2c 3s 4b", players)
    shown = encode_cards(parse_cards("3s 4b"))
    for first, *others in hands_guessed(view, 200):
        assert first == shown
        assert [(hand & shown, hand.bit_count()) for hand in others] == [(0, 3)] * (players - 1)


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(("held", "laid"), [("3s 4s", 8), ("2s 5s", 10)])
def test_no_scopa_is_left_to_a_declared_hand(level, held, laid):
    # The dealer took the opening. A 3 would sweep the 2 with a king, and a 5 the 2 with a knave.
    view = cirulla_view("10d 5c 9s 6b", "2c", "8c 10c 10s", f"2c {held}")
    assert choose(level, view, seed=0).card.value == laid


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_world_has_a_hand_that_would_have_been_declared(players):
    view = cirulla_view("10d 10c 9s 8b", "2c", "4s 6b 9c", players=players)
    game, led = view.rules.game, Card.parse("2c")
    worlds = [
        [[card for card in CARDS if hand & encode_cards([card])] for hand in hands]
        for hands in hands_guessed(view, 1500)
    ]
    assert not any(game.declaration([led, *hands[0]]) for hands in worlds)
    # Every card is still possible, and a seat that has yet to play may have anything.
    assert {card for hands in worlds for card in hands[0]} >= {
        card for card in view.unseen if card.value in (2, 3, 4)
    }
    assert players == 2 or any(game.declaration(hands[2]) for hands in worlds)


def test_declarations_that_a_request_leaves_out_do_not_stop_the_search():
    # The two aces that seat 0 has played, and any card still unseen, should have been declared.
    deck = [card for card in sorted(CARDS, reverse=True) if str(card) not in ("1d", "1c", "1s")]
    names = [str(card) for card in deck]
    view = cirulla_view(
        " ".join(names[:4]), " ".join([*names[4:34], "1d", names[34], "1c"]), " ".join(names[35:])
    )
    assert CIRULLA.game.declaration([*parse_cards("1d 1c"), *view.unseen])
    assert decision_for(view).estimate(WORK // 10)[0].move in view.legal


def test_the_playouts_declare_the_hands_still_to_come():
    view = next(to_play(each) for each in islice(random_positions(CIRULLA, 0), 26, 27))
    decision, before, added = decision_for(view), sum(view.board.score().declared), set()
    decision.estimate_priors(WORK)
    for _ in range(200):
        decision.play_out([0], 0, decision.job.work + 1)
        added.add(decision.kernel.memory["line"]["declared"].sum() - before)
    assert {0, 3} <= added <= {0, 3, 6, 10, 13, 20}


@pytest.mark.parametrize("later", ["", "1s 1b 2s 3s 3b 5s 5b 6s 6b 8s 8b 9b"], ids=["midway", "last hand"])
def test_the_tenth_coin_wins_the_match_where_that_is_the_rule(later):
    moves = "1c:1d 6d 2c:2d 7d 3c:3d 8d 5c:5d 9d 6c:6d 10d 7c:7d 4d 8c:8d 7s 9c:9d 10s 10c:10d 9s"

    def far_behind(all_coins):
        view = view_of("1d 2d 3d 5d", f"{moves} {later}", "4c 7b 2b", Rules(target=21, all_coins=all_coins))
        return replace(view, scores=(0, 20))

    best = hard.evaluate(far_behind(True))[0]
    assert (str(best.move), best.win) == ("4c:4d", pytest.approx(1, abs=0.01))
    assert max(each.win for each in hard.evaluate(far_behind(False))) < 0.2
    assert choose("medium", far_behind(True), 0) == best.move != choose("medium", far_behind(False), 0)


def test_hard_beats_easy_even_when_hurried():
    margin = 0
    for seed in range(30):
        match = Match().deal(dealer=seed % 2, rng=Random(seed // 2))
        while match.turn is not None:
            match = match.play(choose(("hard", "easy")[match.turn], to_play(match), seed, effort=0.02))
        margin += match.scores[0] - match.scores[1]
    assert margin > 30


@pytest.mark.parametrize(
    ("move", "signs"),
    [("2c", {2: 1, 3: 2, 4: 2, 7: 4}), ("3c:3s", {7: 4}), ("7c:3s+4b", {})],
    ids=["laid", "took", "swept"],
)
def test_a_play_leaves_signs_of_what_its_seat_holds(move, signs):
    view = view_of("3s 4b 9c 10s", f"9s:9c 10b:10s {move}", "1c 5s 6b", Rules(players=4))
    noted = decision_for(view).kernel.history[3]["signs"][2]
    strongest = {value: 1 << int(noted >> 4 * (value - 1) & 15).bit_length() >> 1 for value in range(1, 11)}
    assert {value: sign for value, sign in strongest.items() if sign} == signs


def test_with_three_players_the_leader_gets_the_whole_point_for_the_settebello():
    # A judge who can't tell which of its rivals has the card gives each of them half.
    def points(seven):
        view = view_of(f"{seven} 9c 10s 8b", "", "7c 2s 4b", Rules(players=3))
        return next(each.points for each in hard.evaluate(view) if each.move.card.value == 7)

    assert points("7d") - points("7s") > 0.8
