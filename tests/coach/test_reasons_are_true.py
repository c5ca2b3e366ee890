"""Every reason, over thousands of positions of every rule set, against a naive recount from the view."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from scopa import Rules
from scopa.coach import reasons as why
from scopa.coach.hints import advise
from scopa.rules.cards import DECK
from tests.support.coaching import judged, random_evaluations, random_views
from tests.support.games import ALL_RULES
from tests.support.oracle import POINTS, Position, best_in_suit, coin, measure


class Facts:
    """One method for each kind of reason, named after it."""

    def __init__(self, view, evaluations, move):
        self.by_move = {evaluation.move: evaluation for evaluation in evaluations}
        self.advised, self.move = self.by_move[move], move
        self.before = Position(view)
        self.after = self.before.after(self.move)
        self.won = {self.move.card, *self.move.taken} if self.move.taken else set()

    def rival(self, reason):
        assert reason.rival != self.move
        assert reason.rival in self.by_move
        return self.before.after(reason.rival)

    def only_move(self, _):
        assert len(self.before.moves()) == 1

    def about_equal(self, reason):
        assert reason.others
        for other in map(self.by_move.get, reason.others):
            assert other.move != self.move
            assert self.advised.points - other.points <= 0.15
        assert reason.pick in (None, self.move)

    def match_score(self, reason):
        rival = self.by_move[reason.rival]
        gap = rival.points - self.advised.points
        assert gap > 0.1 if reason.costs_points else abs(gap) <= 0.15
        assert reason.win == self.advised.win > rival.win == reason.rival_win

    def match_preferred(self, reason):
        assert reason.rival == self.move
        assert reason.win == self.by_move[reason.move].win > self.advised.win == reason.rival_win

    def looks_ahead(self, reason):
        rival = self.by_move[reason.rival]
        assert reason.gain == self.advised.points - rival.points > 2 * rival.error

    def sweeps(self, _):
        assert sum(self.after.scope) == sum(self.before.scope) + 1

    def ace_takes_all(self, _):
        assert self.before.takes_all(self.move.card)
        assert self.move.taken == self.before.table != set()
        assert self.after.scope == self.before.scope

    def wins_prize(self, reason):
        assert reason.card in self.won
        assert reason.card == coin(7) or (reason.card == coin(10) and self.before.rules.re_bello)

    def secures(self, reason):
        assert self.after.is_safe(reason.category)
        assert not self.before.is_safe(reason.category)
        assert reason.count == measure(reason.category, self.after.pile)

    def collects(self, reason):
        assert reason.gained == measure(reason.category, self.won) > 0
        assert reason.count == measure(reason.category, self.before.pile) + reason.gained
        self.still_open(reason.category)

    def still_open(self, category):
        assert not self.before.is_safe(category)
        assert not self.before.is_lost(category)

    def lifts_primiera(self, reason):
        assert (reason.before or 0) == measure("primiera", self.before.pile) < reason.after
        assert reason.after == measure("primiera", self.before.pile | self.won)
        self.still_open("primiera")

    def builds_primiera(self, reason):
        assert len({POINTS[card.value] for card in reason.cards}) == 1
        for card in reason.cards:
            assert card in self.won
            assert best_in_suit(self.before.pile, card.suit) < POINTS[card.value]
            assert best_in_suit(self.before.pile | self.won, card.suit) == POINTS[card.value]
        self.still_open("primiera")

    def denies_primiera(self, reason):
        card = reason.card
        assert card in self.won
        assert any(best_in_suit(pile, card.suit) < POINTS[card.value] for pile in self.before.other_piles)
        self.still_open("primiera")

    def scores_run(self, reason):
        assert self.before.rules.napola
        assert (
            measure("napola", self.before.pile)
            < measure("napola", self.before.pile | self.won)
            == reason.points
        )

    def run_in_reach(self, reason):
        assert self.before.rules.napola
        assert reason.missing
        assert set(reason.missing) <= self.before.rest - self.won
        assert measure("napola", self.before.pile | self.won | set(reason.missing))
        assert not measure("napola", self.before.pile | set(reason.missing))
        assert all(card.value <= 3 for card in reason.missing)

    def blocks_run(self, reason):
        assert self.before.rules.napola
        assert reason.card in self.won
        reach = [pile | self.before.rest for pile in self.before.other_piles]
        assert any(measure("napola", cards - {reason.card}) < measure("napola", cards) for cards in reach)

    def sweepers(self, position):
        cards = set(DECK) - position.table
        return {
            card for card in cards if any(position.sweeps(card, taken) for taken in position.captures(card))
        }

    def unsweepable(self, reason):
        assert reason.total == self.after.total > 0
        assert self.after.left > 1
        assert not self.sweepers(self.after)

    def sweepers_seen(self, reason):
        assert reason.total == self.after.total
        assert {card.value for card in self.sweepers(self.after)} <= {reason.value}
        assert reason.value in (self.after.total, 15 - self.after.total)
        assert self.after.scopa_risk() == 0
        assert all(card.value != reason.value for card in self.after.unseen)

    def rival_risks_scopa(self, reason):
        rival = self.rival(reason)
        assert reason.total == rival.total
        assert reason.outs == len(self.sweepers(rival) & rival.unseen)
        assert reason.own_outs == len(self.sweepers(self.after) & self.after.unseen)
        assert {card.value for card in self.sweepers(rival)} == {reason.value}
        assert reason.chance == rival.scopa_risk() > self.after.scopa_risk() == reason.own_chance

    def worth_the_risk(self, reason):
        assert {card.value for card in self.sweepers(self.after)} == {reason.value}
        assert reason.chance == self.after.scopa_risk() > 0

    def passes_prize(self, reason):
        assert reason.card in self.prizes_on_offer() - self.won
        assert reason.chance == self.after.chance(lambda _, taken: reason.card in taken)

    def prizes_on_offer(self):
        prizes = {coin(7), coin(10)} if self.before.rules.re_bello else {coin(7)}
        return prizes & {each for card, taken in self.before.moves() if taken for each in (card, *taken)}

    def passes_scopa(self, reason):
        assert reason.card in self.sweepers(self.before) & self.before.hand
        assert self.after.scope == self.before.scope
        assert reason.chance == self.after.scopa_risk()

    def nothing_is_hushed_up(self, reasons):
        kinds, risk = set(map(type, reasons)), self.after.scopa_risk()
        swept = self.after.scope != self.before.scope
        assert (why.PassesPrize in kinds) == bool(self.prizes_on_offer() - self.won)
        assert (why.PassesScopa in kinds) == (
            bool(self.sweepers(self.before) & self.before.hand) and not swept
        )
        if risk >= 0.15 and not all(self.before.after(move).scopa_risk() for move in self.by_move):
            assert kinds & {why.WorthTheRisk, why.PassesScopa}
        if len(reasons) < 3:
            assert (why.Sweeps in kinds) == swept
            assert (why.WinsPrize(coin(7)) in reasons) == (coin(7) in self.won)
            assert (why.AceTakesAll in kinds) == bool(self.won and self.before.takes_all(self.move.card))

    def no_reply(self, _):
        assert self.after.left
        assert not any(self.after.captures(card) for card in self.after.unseen)

    def compare_chances(self, reason, wanted):
        assert (
            reason.chance
            == self.rival(reason).chance(wanted)
            > self.after.chance(wanted)
            == reason.own_chance
        )

    def rival_exposes(self, reason):
        self.compare_chances(reason, lambda _, taken: reason.card in taken)

    def rival_offers_more(self, reason):
        self.compare_chances(reason, lambda _, taken: len(taken) >= reason.count)

    def rival_feeds(self, reason):
        assert len({card.value for card in reason.cards}) == 1
        for card in reason.cards:
            assert card in self.after.unseen
            assert self.rival(reason).captures(card)
            assert not self.after.captures(card)
            assert POINTS[card.value] >= 16 if reason.category == "primiera" else card.suit == "d"

    def keeps(self, reason):
        card, played = reason.card, self.move.card
        assert card in self.after.hand
        assert not self.before.captures(card)
        if reason.category == "primiera":
            lifts = [
                POINTS[each.value] > best_in_suit(self.before.pile, each.suit) for each in (card, played)
            ]
            assert POINTS[card.value] > POINTS[played.value] or lifts == [True, False]
        elif reason.category == "napola":
            assert self.before.rules.napola
            assert card.suit == "d"
        else:
            assert measure(reason.category, {card}) > measure(reason.category, {played})
        assert reason.category == "napola" or not self.before.is_lost(reason.category)

    def awaits_match(self, reason):
        values = {card.value for card in self.after.unseen}
        assert self.before.left <= self.before.rules.players * self.before.rules.hand
        assert (reason.played, reason.card in self.after.hand) == (self.move.card, True)
        assert (reason.card.value in values, reason.played.value in values) == (True, False)

    def prepares(self, reason):
        assert reason.card in self.after.hand
        assert reason.taken in self.after.captures(reason.card)

    def keeps_options(self, reason):
        own, rivals = (
            [card for card in each.hand if each.captures(card)] for each in (self.after, self.rival(reason))
        )
        assert reason.count == len(own) > len(rivals)

    def can_wait(self, reason):
        assert reason.card in self.after.hand
        assert {reason.target} in self.after.captures(reason.card)
        assert all(card.value < reason.target.value for card in self.after.unseen)
        assert not self.after.rules.fifteen
        assert not (self.after.rules.ace_sweeps and any(card.value == 1 for card in self.after.unseen))

    def sets_trap(self, reason):
        assert self.after.rules.players == 2
        assert reason.card in self.after.hand
        assert springs(reason, self.after)

    def partner_may_sweep(self, _):
        assert (self.after.rules.players, self.after.table) == (4, set())
        laid = (self.after.after((card, set())) for card in self.after.unseen)
        assert any(self.sweepers(position) & position.unseen for position in laid)

    def last_capture(self, _):
        assert self.after.forces_last_capture()

    def known_hand(self, reason):
        assert self.before.rules.players == 2
        assert set(reason.cards) == self.after.unseen
        assert len(reason.cards) + len(self.after.hand) == self.after.left

    def plays_out(self, reason):
        own, rivals = self.after.best_ending(), self.rival(reason).best_ending()
        assert sum(own.values()) - sum(rivals.values()) == reason.gain > 0
        assert all(own[category] > rivals[category] for category in reason.categories)


def springs(trap, position):
    baited = [position.after(move) for move in position.moves() if move[0].value == trap.value and move[1]]
    swept = (any(each.sweeps(trap.card, taken) for taken in each.captures(trap.card)) for each in baited)
    return trap.card in position.hand and bool(baited) and all(swept)


def check_name(kind):
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in kind.__name__)[1:]


def checked(facts, reasons):
    for reason in reasons:
        getattr(facts, check_name(type(reason)))(reason)
    return map(type, reasons)


@pytest.mark.slow
def test_every_reason_is_true_and_every_kind_is_given():
    rng, given, positions = Random(0), Counter(), 0
    for seed, rules in enumerate([*ALL_RULES, *[Rules()] * 30]):
        for view in random_views(rules, seed):
            evaluations = random_evaluations(view, rng)
            hint = advise(view, evaluations)
            assert 1 <= len(set(hint.reasons)) == len(hint.reasons) <= 3
            facts = Facts(view, evaluations, hint.move)
            given.update(checked(facts, hint.reasons))
            facts.nothing_is_hushed_up(hint.reasons)
            if hint.move != evaluations[0].move or hint.options[0].loss:
                assert judged(view, hint.move, evaluations).verdict != "mistake"
                grade = judged(view, hint.options[1].move, evaluations)
                praised = grade.best if grade.verdict == "mistake" else grade.move
                given.update(checked(Facts(view, evaluations, praised), grade.reasons))
            for option in hint.options[:2]:
                assert option.scopa_risk == Position(view, option.move).scopa_risk()
            positions += 1
    assert positions > 3000
    assert set(given) == set(get_args(why.Reason))


@pytest.mark.slow
def test_the_lead_reason_is_never_as_true_of_the_next_best_move():
    rng, compared = Random(1), 0
    for seed, rules in enumerate(ALL_RULES):
        for view in random_views(rules, seed):
            evaluations = random_evaluations(view, rng)
            hint = advise(view, evaluations)
            lead, (advised, *others) = hint.reasons[0], hint.options
            if isinstance(lead, why.Ranking) or advised.points - others[0].points <= 0.15:
                continue
            own, rival = Position(view, advised.move), Position(view, others[0].move)
            assert sets_apart(lead, own, rival), (lead, view)
            compared += 1
    assert compared > 300


def sets_apart(reason, own, rival):
    if isinstance(reason, why.Gain | why.Combination):
        return gains_more(reason, own, rival)
    return leaves_better(reason, own, rival)


def gains_more(reason, own, rival):
    match reason:
        case why.Sweeps():
            return own.scope != rival.scope
        case why.WinsPrize(card) | why.DeniesPrimiera(card) | why.BlocksRun(card):
            return card not in rival.pile
        case why.Secures(category):
            return not rival.is_safe(category)
        case why.Collects(category):
            return measure(category, own.pile) > measure(category, rival.pile)
        case why.AceTakesAll():
            return len(own.pile) > len(rival.pile)
        case why.LiftsPrimiera():
            return measure("primiera", own.pile) > measure("primiera", rival.pile)
        case why.BuildsPrimiera(cards):
            return not rival.pile.issuperset(cards)
        case why.ScoresRun():
            return measure("napola", own.pile) > measure("napola", rival.pile)
        case why.RunInReach():
            return any(coin(value) in own.pile - rival.pile for value in (1, 2, 3))
    return not rival.forces_last_capture()


def leaves_better(reason, own, rival):
    match reason:
        case why.Unsweepable() | why.SweepersSeen():
            return rival.scopa_risk() > 0
        case why.NoReply():
            return any(rival.captures(card) for card in rival.unseen)
        case why.SetsTrap():
            return not springs(reason, rival)
        case why.PartnerMaySweep():
            return bool(rival.table)
        case why.Keeps(card) | why.AwaitsMatch(card):
            return card in rival.table
        case why.Prepares(card, taken):
            return card not in rival.hand or taken not in rival.captures(card)
        case why.CanWait(card, target):
            return card not in rival.hand or target not in rival.table
    return reason.rival == rival.further[0]
