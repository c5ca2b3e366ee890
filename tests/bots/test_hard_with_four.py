from collections import Counter
from random import Random
from statistics import fmean

import numpy as np
import pytest

from scopa import Match, Rules
from scopa.bots import hard
from scopa.bots.kernel.inputs import FIRST
from scopa.bots.kernel.jit import entry
from scopa.bots.kernel.network import expected_points
from scopa.bots.levels import choose
from scopa.bots.search.decision import Decision, playout_horizon
from scopa.bots.search.job import OPEN_PLAYS, Task, encode_cards
from scopa.bots.search.networks import trust
from scopa.bots.search.styles import EXPERT
from tests.support.games import rules_id
from tests.support.hard import after, decision_for, hands_guessed, minimax, to_play

pytestmark = pytest.mark.slow

PARTNERS, SCOPONE = Rules(players=4), Rules(players=4, hand=10)


def played_by(level, rules, plays, seed):
    match = Match(rules).deal(dealer=3, rng=Random(seed))
    for _ in range(plays):
        match = match.play(choose(level, to_play(match), seed))
    return match


def misreading(matches):
    """The Brier score of Hard's worlds, as a forecast of who holds each unseen card."""
    scores = []
    for match in matches:
        view, hands = to_play(match), match.deals[0].hands
        worlds = np.array(list(hands_guessed(view, 200)))
        for card in view.unseen:
            forecast = (worlds & encode_cards([card]) > 0).mean(axis=0)
            scores.append(np.square(forecast - [card in hand for hand in hands]).sum())
    return fmean(scores)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_weaker_players_hand_is_read_better_for_not_taking_them_for_an_expert(level, monkeypatch):
    matches = [played_by(level, SCOPONE, 20, seed) for seed in range(20)]
    allowing = misreading(matches)
    monkeypatch.setattr("scopa.bots.search.styles.MIXTURE", (EXPERT,))
    assert allowing < misreading(matches) - 0.02


@pytest.mark.parametrize(
    ("rules", "is_read"),
    [(PARTNERS, True), (SCOPONE, True), (Rules(), False)],
    ids=["four", "scopone", "two"],
)
def test_with_a_partner_hard_knows_what_its_own_plays_have_told(rules, is_read):
    matches = [after(rules.players, rules, seed) for seed in range(5)]
    signs = [
        decision_for(to_play(each)).kernel.history[rules.players]["signs"][each.turn] for each in matches
    ]
    assert any(signs) == is_read


@pytest.mark.parametrize("rules", [PARTNERS, SCOPONE, Rules(players=4, escoba=True)], ids=rules_id)
def test_about_half_of_the_playouts_end_in_perfect_play(rules):
    solved = 0
    for seed in range(40):
        match = after(rules.plays - OPEN_PLAYS + seed % 4, rules, seed)
        decision, deal = decision_for(to_play(match)), match.deals[0]
        job = decision.job
        job.known[:] = [encode_cards(hand) for hand in deal.hands]
        job.task, job.limit, job.horizon = Task.FORESEE, 1, 0
        decision.kernel.perform(job)
        if decision.kernel.memory["line"]["open_plays"] == OPEN_PLAYS:
            solved += 1
            assert job.margins.values[0] == minimax(deal, 0, lambda points: points[0] - points[1])
    assert 10 < solved < 30


def test_no_playout_of_the_last_plays_forgets_that_a_kept_settebello_may_be_lost():
    match = Match(SCOPONE).deal(rng=Random(3))
    for _ in range(33):
        match = match.play(choose("medium", to_play(match), 0))
    view = to_play(match)
    assert set(map(str, view.legal)) == {"7d:7c", "7s:7c"}
    assert {str(choose("hard", view, seed)) for seed in range(5)} == {"7d:7c"}


def test_a_closer_look_in_scopone_overrules_a_network_that_is_a_point_off(monkeypatch):
    view = to_play(played_by("medium", SCOPONE, 18, 2))
    best, estimate = hard.evaluate(view, effort=5)[0].move, Decision.estimate_priors

    def slandered(decision, work):
        margins, chances = estimate(decision, work)
        margins[decision.legal.index(best)] -= 1.5
        return margins, chances

    monkeypatch.setattr(Decision, "estimate_priors", slandered)
    for seed in range(4):
        points = {each.move: each.points for each in hard.examine(view, best, 0.25, seed)}
        assert max(points.values()) - points[best] < 0.25


def test_scopone_is_played_to_the_end_once_the_network_would_have_to_judge_its_last_four_rounds():
    horizons = [playout_horizon(to_play(after(40 - left, SCOPONE, 0)).board) for left in (40, 26, 25, 1)]
    assert horizons == [31, 17, 0, 0]


def test_the_first_rounds_of_scopone_get_less_of_the_budget():
    def most_work(plays):
        decisions = [decision_for(to_play(played_by("medium", SCOPONE, plays, seed))) for seed in range(6)]
        for decision in decisions:
            decision.evaluate(effort=1)
        return max(decision.job.work for decision in decisions)

    assert 2 * most_work(11) < most_work(12)


def test_only_in_four_players_last_hand_is_the_network_trusted_less():
    def trusts(rules, plays):
        return [trust(to_play(after(plays, rules, 0)).board, held) for held in (3, 2, 1)]

    assert trusts(PARTNERS, 23) == trusts(Rules(), 30) == trusts(Rules(players=3), 27) == [1, 1, 1]
    assert trusts(PARTNERS, 24) == trusts(SCOPONE, 30) == [0.3, 0.2, 0.1]


@entry
def judge(network, position, signals):
    expected_points(network, position, position.turn, signals)


def test_the_network_is_told_how_many_values_are_unpaired():
    counts = set()
    for plays in range(4, 36):
        view = to_play(after(plays, SCOPONE, plays))
        kernel = decision_for(view).kernel
        signals = kernel.memory["signals"]
        judge(kernel.network, kernel.history[plays], signals)
        features = signals["features"][: signals["size"]]
        (feature,) = (each for each in features if FIRST.unpaired <= each < FIRST.unpaired_sevens)
        taken = Counter(card.value for pile in view.board.piles for card in pile)
        unpaired = sum(copies % 2 for copies in taken.values())
        assert (feature - FIRST.unpaired) // 4 == min(unpaired, 7)
        assert (FIRST.unpaired_sevens + view.board.plays_left % 4 in features) == taken[7] % 2
        counts.add(unpaired)
    assert len(counts) > 3
