"""The puzzles that ship, against a naive reading of the rules, and what is said of a try at one."""

from collections import Counter
from dataclasses import replace

import pytest

from scopa import Move, Rules
from scopa.bots import hard
from scopa.coach import reasons as why
from scopa.coach.hints import advise, greediest
from scopa.coach.ideas import IDEAS
from scopa.coach.puzzles.attempts import try_position, try_puzzle
from scopa.coach.puzzles.collection import FILE, Puzzle, as_evaluations, puzzles, write_puzzles
from scopa.rules.cards import parse_cards
from scopa.rules.view import replay_view
from scopa.words.phrases import Phrases
from scopa.words.puzzles import explanation
from scopa.words.translator import translator
from tests.support.coaching import random_views, view_of
from tests.support.oracle import Position
from tests.support.recount import Facts

ENGLISH, ITALIAN = Phrases(translator("en")), Phrases(translator("it"))


def a_few_of_each_idea(count):
    seen = Counter()
    for puzzle in puzzles():
        seen[puzzle.idea] += 1
        if seen[puzzle.idea] <= count:
            yield puzzle


def assert_is_legal(move, position):
    assert (move.card, set(move.taken)) in position.moves()


def test_there_are_a_thousand_and_no_two_are_alike():
    assert len(puzzles()) >= 1000
    assert len({puzzle.id for puzzle in puzzles()}) == len(puzzles())
    assert len({(puzzle.hand, frozenset(puzzle.view.table)) for puzzle in puzzles()}) == len(puzzles())


def test_the_file_is_as_the_miner_writes_it_and_each_id_is_its_positions(tmp_path):
    assert all(Puzzle.of(each.view, {}, "", 0).id == each.id for each in puzzles())
    write_puzzles(reversed(puzzles()), tmp_path / "again.tsv")
    assert (tmp_path / "again.tsv").read_text() == FILE.read_text()


def test_each_came_from_legal_play_and_has_one_clearly_best_move():
    for puzzle in puzzles():
        view = puzzle.view
        position = Position(view, plays=0)
        for card, taken in view.board.moves:
            assert taken in (position.captures(card) or [set()]), puzzle.id
            position = position.after((card, taken))
        assert view.seat == position.seat == 0
        assert set(puzzle.costs) == {Move(card, frozenset(taken)) for card, taken in position.moves()}
        best, second, *others = puzzle.costs.values()
        assert best == 0
        assert 0.3 <= second <= min(others, default=second), puzzle.id


def test_in_half_of_them_greed_is_wrong_however_it_is_understood():
    def defies_greed(view, best):
        return best != greediest(view) and len(best.taken) < max(len(move.taken) for move in view.legal)

    assert sum(defies_greed(puzzle.view, puzzle.best) for puzzle in puzzles()) >= len(puzzles()) / 2


def test_they_are_spread_over_the_ideas_and_the_difficulties():
    ideas = Counter(puzzle.idea for puzzle in puzzles())
    assert set(ideas) <= {idea.key for idea in IDEAS}
    assert sum(count >= 10 for count in ideas.values()) >= 15
    assert max(ideas.values()) < len(puzzles()) / 5
    assert {puzzle.difficulty for puzzle in puzzles()} == set(range(1, 11))


def test_brute_force_finds_the_same_costs_in_a_last_hand():
    proved = [puzzle for puzzle in puzzles() if not puzzle.view.board.stock]
    assert len(proved) >= 200
    for puzzle in proved:
        position = Position(puzzle.view)
        margins = {move: position.after(move).margin() for move in puzzle.costs}
        assert puzzle.costs == {move: max(margins.values()) - margins[move] for move in margins}, puzzle.id


def test_a_seed_that_the_miner_never_used_finds_the_same_lead():
    for puzzle in a_few_of_each_idea(3):
        first, second, *_ = hard.evaluate(puzzle.view, seed=2024, effort=10)
        assert first.move == puzzle.best
        assert first.points - second.points >= 0.3, puzzle.id


def test_the_theme_is_true_of_the_position():
    for puzzle in a_few_of_each_idea(8):
        view, evaluations = puzzle.view, as_evaluations(puzzle.costs)
        advice = advise(view, evaluations)
        assert (advice.move, advice.idea.key) == (puzzle.best, puzzle.idea)
        Facts(Position(view), puzzle.best, advice.rival, evaluations).check(advice.idea)


def test_every_try_is_judged_and_all_that_is_said_of_a_wrong_one_is_true():
    for puzzle in a_few_of_each_idea(4):
        view, costs = puzzle.view, puzzle.costs
        for move in view.legal:
            attempt = try_puzzle(view, costs, move)
            assert (attempt.right, attempt.best) == (move == puzzle.best, puzzle.best)
            assert (attempt.line[0].move, attempt.cost) == (move, costs[move])
            english, italian = (explanation(attempt, view, say) for say in (ENGLISH, ITALIAN))
            assert english
            assert set(english).isdisjoint(italian)
            if not attempt.right:
                assert len(english) >= 2, "Only the cost is given."
                facts = Facts(Position(view), puzzle.best, move, as_evaluations(costs))
                for claim in (attempt.idea, *attempt.reasons):
                    facts.check(claim)


def test_a_proved_line_is_best_play_to_the_end():
    for puzzle in [each for each in a_few_of_each_idea(8) if not each.view.board.stock]:
        view = puzzle.view
        for move, cost in puzzle.costs.items():
            attempt, position = try_puzzle(view, puzzle.costs, move), Position(view)
            best = position.margin()
            for play in attempt.line:
                assert_is_legal(play.move, position)
                position = position.after(play.move)
                assert position.margin() == best - cost
            assert attempt.proved
            assert not position.left


def test_a_punishment_with_a_hidden_card_says_how_likely_it_is():
    view = view_of("3b 1c 8b 2d", "1d 3c 5s")
    costs = {Move.parse("1d:1c"): 0, Move.parse("5s:2d+3b"): 0.9, Move.parse("3c:3b"): 1.2}
    attempt = try_puzzle(view, costs, Move.parse("5s:2d+3b"))
    assert (attempt.reply.card.value, attempt.line[1].scopa, attempt.proved) == (9, True, False)
    # Four knights among 33 unseen cards, of which the next player holds three.
    assert explanation(attempt, view, ENGLISH) == [
        "Capturing with the 5 of swords leaves a total of 9, which a knight would sweep for a scopa.",
        "Going by the unseen cards, the next player holds a knight about 1 time in 3.",
        "On average, capturing with the 5 of swords does 0.9 points worse.",
    ]


def test_a_punishment_by_the_settebello_counts_every_unseen_seven():
    view = view_of("8s 5c 3d", "1b 2s")
    attempt = try_puzzle(view, {Move.parse("1b"): 0, Move.parse("2s"): 0.7}, Move.parse("2s"))
    # Four sevens among 35 unseen cards, of which the next player holds three.
    assert explanation(attempt, view, ENGLISH)[:2] == [
        "Laying down the 2 of swords would let the settebello take 2 + 5.",
        "Any suit will do for that: "
        "going by the unseen cards, the next player holds a 7 about 3 times in 10.",
    ]


def test_in_any_other_position_a_move_as_good_as_the_advice_is_right():
    view = replay_view(Rules(), 1, parse_cards("1s 2b 3s 4b"), (), parse_cards("10c 10b 2c"), (0, 0))
    sweeps = [try_position(view, Move(king, frozenset(view.table))) for king in view.hand[:2]]
    assert [attempt.right for attempt in sweeps] == [True, True]
    missed = try_position(view, Move.parse("2c:2b"))
    assert (missed.right, missed.idea.key, missed.best.card.value) == (False, "sweep", 10)
    assert isinstance(missed.reasons[0], why.MissesScopa)


@pytest.mark.parametrize("rules", [Rules(), Rules(players=3), Rules(players=4, hand=10), Rules(fifteen=True)])
def test_a_position_of_any_game_gets_a_legal_line_and_a_reason(rules):
    for view in list(random_views(rules, seed=1))[::-5]:
        view = replace(view, scores=(0,) * rules.sides)
        attempt, position = try_position(view, view.legal[-1]), Position(view)
        assert explanation(attempt, view, ENGLISH)
        assert attempt.right or attempt.best != view.legal[-1]
        for play in attempt.line:
            assert_is_legal(play.move, position)
            position = position.after(play.move)
