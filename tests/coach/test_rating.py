from random import Random
from statistics import fmean, pvariance

import pytest

from scopa import Match, Move, Rules
from scopa.coach.rating import HARDS_SHARE, MARKS, NO_CHOICE, RANGE, Choice, Rating, pooled, rate, weigh
from scopa.coach.study import WATCHED, dealt
from tests.support.coaching import ranked, view_of

LOSSES = (0, 0.3, 0.9)


def lapsing(lapses, rng, choices=12):
    """A deal of a player who moves at random this often, and otherwise finds the best move."""
    stakes = [(0, *(rng.expovariate(3) for _ in range(rng.randint(1, 3)))) for _ in range(choices)]
    return rate(Choice(rng.choice(losses) if rng.random() < lapses else 0, losses) for losses in stakes)


def test_random_play_and_hards_share_of_its_loss_fix_the_scale():
    assert rate(Choice(loss, LOSSES) for loss in LOSSES).rating == pytest.approx(400)
    assert rate([Choice(HARDS_SHARE * fmean(LOSSES), LOSSES)]).rating == pytest.approx(2000)


def test_the_same_share_of_a_larger_stake_rates_the_same():
    small, large = (rate([Choice(0.1 * size, (0, 0.1 * size, 0.5 * size))]) for size in (1, 8))
    assert small.rating == pytest.approx(large.rating)
    assert small.weight < large.weight < 3 * small.weight


def test_nothing_at_stake_is_no_evidence():
    assert rate([]) is rate([NO_CHOICE, Choice(0, (0, 0))]) is pooled([None]) is None
    assert rate([Choice(0.3, LOSSES), Choice(0, (0, 0))]) == rate([Choice(0.3, LOSSES)])


def test_one_flawless_choice_is_no_certainty():
    found = rate([Choice(0, LOSSES)])
    assert found.rating - RANGE * found.error < MARKS["easy"]


def test_playing_for_the_match_gives_up_nothing():
    evaluations = ranked(("2c", -1, 0, 0.8), ("3c", 0.5, 0, 0.6), ("4c", 0.25, 0, 0.5))
    late, early = (view_of("10b", "2c 3c 4c", scores=scores) for scores in ((10, 9), (0, 0)))
    assert weigh(late, Move.parse("2c"), evaluations) == Choice(0, (0, 0, 0.25))
    by_points = sorted(evaluations, key=lambda each: -each.points)
    assert weigh(early, Move.parse("2c"), by_points) == Choice(1.5, (0, 0.25, 1.5))


def test_deals_are_pooled_by_weight():
    assert pooled([Rating(1000, 300, 1), None, Rating(1400, 400 / 3, 3)]) == pytest.approx((1300, 125, 4))


@pytest.mark.parametrize("lapses", [0.3, 0.7, 1])
def test_the_range_holds_the_true_rating_19_times_in_20(lapses):
    rng, true = Random(1), 400 + 1600 * (1 - lapses) / (1 - HARDS_SHARE)
    matches = [pooled(lapsing(lapses, rng) for _ in range(4)) for _ in range(400)]
    assert 0.92 < fmean(abs(each.rating - true) <= RANGE * each.error for each in matches) < 0.99


@pytest.mark.parametrize("rules", [Rules(), Rules(players=3), Rules(players=4, hand=10)])
def test_real_shuffles_have_the_mean_and_variance_that_chance_is_said_to_have(rules):
    rng, scores = Random(1), {name: [] for name in WATCHED}
    for _ in range(300):
        deal = Match(rules).deal(rng=rng).deals[0]
        for _ in range(rules.plays):
            deal = deal.play(deal.legal[0])
        for name, kind in WATCHED.items():
            found = [dealt(deal, seat, kind) for seat in range(rules.players)]
            assert sum(each.got for each in found) == len(kind - set(deal.board.opening))
            scores[name] += [(got - mean) / variance**0.5 for got, mean, variance in found if variance]
    for standardised in scores.values():
        assert fmean(standardised[:: rules.players]) == pytest.approx(0, abs=0.2)
        assert pvariance(standardised) == pytest.approx(1, abs=0.2)
