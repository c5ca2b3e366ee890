import json
import subprocess
import sys
from random import Random

import pytest

from scopa import IllegalMoveError, Match, Record, Rules, RulesError, play_match
from scopa.rules.cards import DECK
from scopa.rules.match import match_winner
from tests.support.games import ALL_RULES, random_match, random_positions, redealt, rules_id

every_rule_set = pytest.mark.parametrize("rules", ALL_RULES, ids=rules_id)


@pytest.mark.parametrize(
    ("scores", "winner"),
    [((10, 9), None), ((11, 10), 0), ((11, 12), 1), ((11, 11), None), ((12, 12, 3), None), ((4, 4, 11), 2)],
)
def test_only_a_sole_leader_at_the_target_wins(scores, winner):
    assert match_winner(scores, 11) == winner


def test_a_level_match_goes_on():
    match = Match(totals=((11, 11),), deals=random_match(Rules(target=1), 1).deals[:1])
    assert match.winner is None
    assert match.deal().turn is not None


def test_the_first_dealer_is_drawn():
    assert {Match(Rules(players=4)).deal(rng=Random(seed)).deals[0].board.dealer for seed in range(30)} == {
        0,
        1,
        2,
        3,
    }


def test_dealing_and_playing_out_of_time():
    finished = random_match(Rules(), 1)
    for attempt, cause in [
        (lambda: Match().play("7d"), "not been dealt"),
        (lambda: Match().deal().deal(), "is not over"),
        (finished.deal, "match is over"),
        (lambda: finished.play("7d"), "deal is over"),
    ]:
        with pytest.raises(IllegalMoveError, match=cause):
            attempt()


@every_rule_set
def test_whole_matches_keep_forty_cards(rules):
    for match in random_positions(rules, seed=1):
        deal = match.deals[-1]
        board = deal.board
        stock = deal.deck[len(DECK) - board.stock :]
        assert sorted(
            card for place in (board.table, stock, *deal.hands, *board.piles) for card in place
        ) == sorted(DECK)
        assert tuple(map(len, deal.hands)) == board.hand_sizes


@every_rule_set
def test_whole_matches_add_up_rotate_and_replay(rules):
    match = random_match(rules, seed=2)
    points = []
    for number, deal in enumerate(match.deals):
        board, result = deal.board, deal.board.score()
        assert board.plays[0].seat == (match.deals[0].board.dealer + number + 1) % rules.players
        assert len(board.plays) == (40 if rules.hand == 10 else 36)
        last_taker = next(play.seat for play in reversed(board.plays) if play.move.taken)
        assert board.final_piles[rules.side(last_taker)].issuperset(board.table)
        assert sum(result.counts["cards"]) == 40
        # A run scores its length, the grande five, and every other category one.
        worth = {name: sum(result.counts.get(name, ())) for name in ("napola", "piccola")} | {"grande": 5}
        categories = sum(worth.get(name, 1) for name, winner in result.winners.items() if winner is not None)
        scope = rules.game.opening_scope(board.opening) + sum(play.scopa for play in board.plays)
        assert sum(result.points) == categories + scope + sum(each.points for each in board.declared)
        points.append(result.points)
    assert match.scores == tuple(map(sum, zip(*points, strict=True)))
    assert match.scores[match.winner] == max(match.scores) >= rules.target
    record = Record(match, ("Ada",) * rules.players)
    assert Record.parse(json.dumps(record.to_dict())) == record


@pytest.mark.parametrize(
    "rules", [Rules(target=1), Rules(players=3, target=1), Rules(players=4, hand=9, target=1)], ids=rules_id
)
def test_redealing_the_hidden_cards_leaves_a_view_unchanged(rules):
    rng, decks_changed = Random(3), 0
    for match in random_positions(rules, seed=3):
        for seat in range(rules.players):
            other = redealt(match, seat, rng)
            assert other.view(seat) == match.view(seat)
            decks_changed += other.deals[-1].deck != match.deals[-1].deck
    assert decks_changed > 50


def test_bots_play_a_match_that_a_seed_repeats():
    bots = [lambda view: view.legal[0], lambda view: view.legal[-1]]
    assert play_match(bots, rng=Random(4)) == play_match(bots, rng=Random(4))
    with pytest.raises(RulesError, match="need 4 players"):
        play_match(bots, Rules(players=4))


def test_importing_the_library_loads_nothing_heavy():
    heavy = "{'numba', 'numpy', 'fastapi', 'starlette', 'pydantic', 'sqlalchemy', 'typer'}"
    script = f"import sys, scopa; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
