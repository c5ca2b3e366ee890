from itertools import combinations
from random import Random
from statistics import fmean, stdev

import pytest

from scopa import Match, Rules
from scopa.bots.arena import luck as module
from scopa.bots.arena.contest import Contest, play_rounds
from scopa.bots.arena.luck import hand_luck, luck
from scopa.bots.arena.runner import summarise
from scopa.bots.search.kernels import new_kernel
from scopa.bots.search.networks import network_name, pace
from scopa.rules.deal import Deal
from tests.support.games import rules_id

pytestmark = pytest.mark.slow

GAMES = [Rules(), Rules(players=3), Rules(players=4), Rules(cirulla=True, target=51)]


def lopsided_deal(rules, seed):
    """Side 0 grabs and the others shun captures: nothing like the network, and far from even."""
    deal = Match(rules).deal(dealer=0, rng=Random(seed)).deals[0]
    while not deal.board.is_over:
        pick = min if rules.side(deal.board.turn) else max
        deal = deal.play(pick(deal.legal, key=lambda move: len(move.taken)))
    return deal


def replayed(deal, deck, plays):
    again = Deal.start(deal.board.rules, deal.board.dealer, deck)
    for move in deal.board.moves[:plays]:
        again = again.play(move)
    return again


@pytest.mark.parametrize("rules", GAMES, ids=rules_id)
@pytest.mark.parametrize("earlier", [0, 1])
def test_the_luck_of_all_the_hands_that_a_seat_could_get_adds_up_to_zero(rules, earlier):
    deal, kernel = lopsided_deal(rules, 2), new_kernel(network_name(rules))
    dealt = 27 if rules.players == 3 else 24
    place = rules.opening_size + dealt + 3 * earlier
    fixed, rest = deal.deck[:place], deal.deck[place:]
    decks = [(*fixed, *hand, *(card for card in rest if card not in hand)) for hand in combinations(rest, 3)]
    deals = [replayed(deal, deck, dealt + earlier) for deck in decks]
    assert any(each.board.face_up(each.board.turn) for each in deals) == rules.cirulla
    lucks = [hand_luck(kernel, each, 0, seed) for seed, each in enumerate(deals)]
    assert stdev(lucks) > 0.1
    # All that is left is the noise of two means, whose samples each have the variance of a hand's plays.
    variance = 2 * 3 * rules.players * pace(rules).variance_a_play / (len(lucks) * module.SAMPLES)
    assert abs(fmean(lucks)) < 3 * variance**0.5


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_deals_luck_is_that_of_each_hand_before_its_first_play(players, monkeypatch):
    deal, judged = lopsided_deal(Rules(players=players), 0), []
    monkeypatch.setattr(module, "hand_luck", lambda _kernel, now, *_: judged.append(now) or 1)
    assert luck(deal, 0, Random(0)) == 12
    assert [card for now in judged for card in now.hands[now.board.turn]] == list(deal.deck[4:])


def test_without_the_luck_a_third_of_the_deals_is_enough(monkeypatch):
    monkeypatch.setattr("scopa.bots.search.decision.WORK", 1000)
    summary = summarise(play_rounds(Contest(("hard", "hard")), range(40)))
    assert 3 * summary.margin.interval**2 < summary.raw_margin.interval**2


def test_a_rounds_luck_follows_from_its_number_however_the_work_is_shared():
    contest = Contest(("easy", "random"), Rules(target=3), matches=True)
    (_, second), (alone,) = (play_rounds(contest, numbers) for numbers in (range(2), range(1, 2)))
    assert second.luck == alone.luck != [0, 0]


def test_scopone_has_no_luck_left_to_subtract():
    summary = summarise(play_rounds(Contest(("random", "easy"), Rules(players=4, hand=9)), range(2)))
    assert summary.margin == summary.raw_margin
