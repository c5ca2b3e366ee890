"""Figures, and objections to the rival."""

from scopa.rules.cards import DECK
from tests.support.oracle import measure
from tests.support.recount.base import Recount, unpaired, values


class Figures(Recount):
    """`found` is the search's evaluation of each move."""

    def only_move(self, _):
        assert len(self.before.moves()) == 1

    def gap(self, rival):
        assert rival != self.move
        return self.found[self.move].points - self.found[rival].points

    def all_equal(self, _):
        assert all(self.gap(move) <= self.tie for move in self.found if move != self.move)

    def about_equal(self, reason):
        assert self.gap(reason.rival) <= self.tie

    def trails(self, reason):
        assert reason.gap == self.gap(reason.rival) > 0.1

    def play_for_all_coins(self, _):
        assert self.before.sole_coins() is not None
        self.wins_more_often()

    def play_to_score(self, _):
        assert self.rules.target - max(self.before.view.scores) <= (12 if self.rules.cirulla else 6)
        self.wins_more_often()

    def wins_more_often(self):
        assert self.gap(self.rival) <= self.tie
        assert self.found[self.move].win > self.found[self.rival].win

    def match_score(self, reason):
        gap = self.gap(reason.rival)
        assert gap < -0.1 if reason.costs_points else abs(gap) <= self.tie
        assert reason.win == self.found[self.move].win > self.found[reason.rival].win == reason.rival_win

    def plays_out(self, reason):
        own, others = self.own.best_ending(), self.other.best_ending()
        assert sum(own.values()) - sum(others.values()) == reason.gap > 0
        assert all(own[category] > others[category] for category in reason.categories)

    def sweeps(self, _):
        assert sum(self.own.scope) == sum(self.before.scope) + 1

    def wins_prize(self, reason):
        assert reason.card in self.won & self.prizes

    def collects(self, reason):
        assert reason.category in self.before.categories()
        assert reason.count == measure(reason.category, self.before.pile | self.won)
        assert reason.against == max(measure(reason.category, pile) for pile in self.before.other_piles)

    def risks_less(self, reason):
        assert reason.own_chance == self.own.scopa_risk() < self.other.scopa_risk() == reason.chance

    def exposes_less(self, reason):
        own, others = (
            each.chance_to_lose([reason.card] if reason.card else DECK) for each in (self.own, self.other)
        )
        assert reason.own_chance == own < others == reason.chance

    def prepares(self, reason):
        assert reason.chance == self.next_turn(reason)

    def misses_scopa(self, _):
        assert self.other.scope == self.before.scope != self.own.scope

    def misses(self, reason):
        assert reason.card in self.won - self.rival_won

    def wins_fewer(self, reason):
        own, others = (measure(reason.category, cards) for cards in (self.won, self.rival_won))
        assert reason.count == others < own == reason.own_count

    def hurries(self, _):
        assert self.own.may_take(self.rival.card, lambda taken: taken == self.rival.taken)

    def prepares_nothing(self, _):
        assert not any(self.other.captures(card) for card in self.other.hand)

    def spends(self, _):
        assert self.rival.card in self.own.hand

    def unpairs(self, reason):
        assert reason.count == unpaired(self.other) != unpaired(self.own) == reason.own_count

    def risks_last_capture(self, _):
        assert not self.other.forces_last_capture()

    def punished(self, reason):
        card, taken = reason.reply
        assert card in self.other.playable()
        assert taken in self.other.captures(card)
        assert reason.scopa == self.other.sweeps(card, taken)
        assert not self.own.sweepers({card}) if reason.scopa else taken not in self.own.captures(card)

    def worth_the_risk(self, reason):
        assert set(values(self.own.sweepers())) == set(reason.values)
        assert reason.chance == self.own.scopa_risk() > 0

    def passes_prize(self, reason):
        assert reason.card in self.prizes_passed()
        assert reason.chance == self.own.chance_to_lose([reason.card])

    def lays_prize(self, reason):
        assert reason.card in self.prizes & self.before.hand
        assert self.move == (reason.card, set())
        assert reason.chance == self.own.chance_to_lose([reason.card])

    def prizes_passed(self):
        on_offer = {each for card, taken in self.before.moves() if taken for each in (card, *taken)}
        return self.prizes & on_offer - self.won

    def passes_scopa(self, reason):
        assert reason.card in self.before.sweepers(self.before.hand)
        assert self.own.scope == self.before.scope

    def builds_seven(self, breach):
        assert not self.won
        assert self.move.card in breach.taken <= self.own.table
        assert sum(values(breach.taken)) == 7 > self.move.card.value
        assert breach.chance == self.own.chance(lambda card, taken: card.value == 7 and taken == breach.taken)
        assert breach.chance or not self.own.count_unseen(7)

    def despite(self, idea):
        self.check(idea.breach)
        if idea.reason:
            self.check(idea.reason)
        else:
            own = self.found[self.move]
            assert all(
                each.points - own.points <= self.tie or each.win < own.win for each in self.found.values()
            )
