"""Ideas about what is taken and what is left."""

from scopa.rules.cards import DECK
from tests.support.oracle import POINTS, Position, best_in_suit, measure
from tests.support.recount.base import UNLIKELY, Recount, values


class Taking(Recount):
    def sweep(self, idea):
        assert self.before.sweeps(*self.move)
        assert (idea.card, idea.count, idea.total) == (
            self.move.card,
            len(self.before.table),
            self.before.total,
        )
        assert not (self.rival and self.rival.taken and self.before.sweeps(*self.rival))

    def wins_card(self, card):
        assert card in self.won - (self.rival_won or set())

    def take_prize(self, idea):
        assert idea.card in self.prizes
        self.wins_card(idea.card)

    def take_sevens(self, idea):
        self.wins_card(idea.card)
        assert idea.card.value == 7
        assert (
            idea.count
            == values(self.before.pile | self.won).count(7)
            > values(self.before.pile | self.rival_won).count(7)
        )
        assert self.is_open("primiera")

    def best_of_suit(self, idea):
        self.wins_card(idea.card)
        piles = self.before.other_piles if idea.denies else [self.before.pile | self.rival_won]
        assert any(best_in_suit(pile, idea.card.suit) < POINTS[idea.card.value] for pile in piles)
        assert self.is_open("primiera")

    def race(self, idea, category):
        assert (
            idea.gained
            == measure(category, self.won)
            > measure(category, self.rival_won)
            == idea.rival_gained
        )
        assert idea.count == measure(category, self.before.pile | self.won)
        assert not idea.safe or self.own.is_safe(category)
        assert self.is_open(category)

    def take_coins(self, idea):
        self.race(idea, "coins")

    def capture_with_coin(self, idea):
        self.race(idea, "coins")
        assert (self.move.card.suit, self.move.taken) == ("d", self.rival.taken)

    def take_cards(self, idea):
        self.race(idea, "cards")

    def take_sum(self, idea):
        self.race(idea, "cards")
        assert (idea.card, idea.taken) == self.move
        assert sum(values(idea.taken)) == self.mate(idea.card.value)

    def build_run(self, idea):
        self.wins_card(idea.card)
        pile = self.before.pile | self.won
        assert (self.rules.napola, idea.card.suit) == (True, "d")
        if idea.points:
            assert idea.points == measure("napola", pile) > measure("napola", pile - {idea.card})
        else:
            assert idea.card.value <= 3 <= measure("napola", pile | self.before.rest)

    def block_run(self, idea):
        self.wins_card(idea.card)
        assert self.rules.napola
        reach = [pile | self.before.rest for pile in self.before.other_piles]
        assert any(measure("napola", cards - {idea.card}) < measure("napola", cards) for cards in reach)

    def calculated_risk(self, idea):
        self.check(idea.gain)
        assert idea.best in self.won
        assert idea.gain.key != "coins" or idea.best.suit == "d"
        assert self.other.scopa_risk() < self.own.scopa_risk() == idea.chance < 0.5


class Leaving(Recount):
    def leave_no_sweep(self, idea):
        assert (idea.own_total, idea.total) == (self.own.total, self.other.total)
        assert not self.own.sweepers(set(DECK) - self.own.table)
        assert self.other.scopa_risk()
        assert idea.declines == (bool(self.rival_won) and not self.won)
        assert not idea.own_total or not 1 <= self.mate(idea.own_total) <= 10

    def count_sweepers(self, idea):
        assert (idea.total, idea.value) == (self.own.total, self.mate(self.own.total))
        assert idea.outs == self.own.count_unseen(idea.value) == len(self.own.sweepers())
        assert self.own.scopa_risk() < self.other.scopa_risk()

    def build_no_seven(self, idea):
        assert idea.card in self.own.unseen
        assert idea.card in self.prizes or (idea.card.value == 7 and self.is_open("primiera"))
        assert idea.taken in self.other.captures(idea.card)
        assert not self.own.captures(idea.card)
        assert not idea.built or (self.rival.card in idea.taken and sum(values(idea.taken)) == 7)

    def is_good(self, idea):
        card, category = idea.card, idea.category
        assert category in self.before.categories()
        assert POINTS[card.value] >= 15 if category == "primiera" else card.suit == "d"
        assert category != "napola" or card.value <= 3
        assert category == "napola" or self.is_open(category)

    def keep_good_card(self, idea):
        self.is_good(idea)
        assert idea.card in self.own.hand & self.other.table
        is_race = idea.category in ("coins", "primiera")
        assert self.other.chance_to_lose([idea.card]) or (is_race and self.own.may_take(idea.card))

    def capture_instead(self, idea):
        self.keep_good_card(idea)
        assert self.won

    def part_with_good_card(self, idea):
        self.is_good(idea)
        assert idea.card in self.own.table & self.other.hand
        assert not self.other.captures(idea.card)
        assert idea.safe == (self.own.chance_to_lose([idea.card]) <= UNLIKELY)

    def guard_table(self, idea):
        self.is_good(idea)
        assert idea.card in self.before.table
        assert idea.taken == (idea.card in self.won)
        assert self.own.chance_to_lose([idea.card]) < self.other.chance_to_lose([idea.card])

    def lay_dead_card(self, idea):
        assert not any((self.won, self.rival_won, self.rules.fifteen))
        assert idea.value == self.move.card.value
        assert idea.outs == self.own.count_unseen(idea.value) < self.own.count_unseen(self.rival.card.value)

    def offer_no_sum(self, idea):
        card = next(card for card in self.own.unseen if card.value == idea.value)
        assert idea.taken in self.other.captures(card)
        assert sum(values(idea.taken)) == self.mate(idea.value)
        assert len(idea.taken) > max(map(len, self.own.captures(card)), default=1)

    def leave_little(self, idea):
        own, others = (
            [card for card in each.unseen if each.captures(card)] for each in (self.own, self.other)
        )
        assert set(idea.values) == set(values(own))
        assert len(own) < len(others)

    def read_the_play(self, idea):
        view, card = self.before.view, next(card for card in self.own.unseen if card.value == idea.value)
        this_hand = self.before.played - self.before.played % (self.rules.players * self.rules.hand)
        passed = []
        for index, move in enumerate(view.board.moves):
            if index >= this_hand and not move.taken:
                then = Position(view, index)
                passed.append(then.seat == self.own.seat and then.captures(card))
        assert any(passed)
        assert self.own.captures(card)
        # The hand that passed it up is the one that plays next.
        assert self.own.played % (self.rules.players * self.rules.hand)
