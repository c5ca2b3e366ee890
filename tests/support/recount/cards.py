"""Ideas about what is taken and what is left."""

from scopa.rules.cards import DECK
from tests.support.oracle import POINTS, Position, best_in_suit, measure, worth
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

    def ace_sweep(self, idea):
        self.sweep(idea)
        assert self.before.takes_all(idea.card)

    def wins_card(self, card):
        assert card in self.won - (self.rival_won or set())

    def take_prize(self, idea):
        assert idea.card in self.prizes
        self.wins_card(idea.card)

    def wins_more_of_value(self, idea):
        self.wins_card(idea.card)
        own, others = (
            values(self.before.pile | won).count(idea.card.value) for won in (self.won, self.rival_won)
        )
        assert idea.count == own > others

    def take_sevens(self, idea):
        self.wins_more_of_value(idea)
        assert idea.card.value == 7
        assert self.is_open("primiera")

    def sevens_may_end_level(self):
        left, own = values(self.before.rest).count(7), measure("sevens", self.before.pile)
        return any(abs(own - measure("sevens", pile)) <= left for pile in self.before.other_piles)

    def most_sevens(self, idea):
        self.wins_more_of_value(idea)
        assert idea.card.value == 7 or (idea.card.value == 6 and self.sevens_may_end_level())
        assert self.is_open("sevens")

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
        assert sum(values(idea.taken)) in self.mates(idea.card.value)

    def build_run(self, idea):
        self.wins_card(idea.card)
        pile = self.before.pile | self.won
        assert idea.key in self.before.categories()
        if idea.points:
            assert idea.points == worth(idea.key, pile)
            assert measure(idea.key, pile) > measure(idea.key, pile - {idea.card})
        else:
            reach = pile | self.before.rest
            assert measure(idea.key, reach) > measure(idea.key, reach - {idea.card}) == 0

    def block_run(self, idea):
        self.wins_card(idea.card)
        assert idea.key in self.before.categories()
        reach = [pile | self.before.rest for pile in self.before.other_piles]
        assert any(measure(idea.key, cards - {idea.card}) < measure(idea.key, cards) for cards in reach)

    build_piccola = build_grande = build_run
    block_piccola = block_grande = block_run

    def take_all_coins(self, idea):
        self.wins_card(idea.card)
        assert (idea.card.suit, self.own.sole_coins()) == ("d", self.before.side)
        assert idea.left == 10 - measure("coins", self.own.pile)
        assert measure("coins", self.won) > measure("coins", self.rival_won)

    def stop_all_coins(self, idea):
        self.wins_card(idea.card)
        assert self.before.sole_coins() not in (None, self.before.side)
        assert (idea.card.suit, self.own.sole_coins()) == ("d", None)
        assert not measure("coins", self.rival_won)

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
        assert not idea.own_total or not self.mates(idea.own_total) & set(range(1, 11))
        assert (idea.key == "no_fifteen") == bool(self.before.fifteen and idea.own_total)

    leave_no_fifteen = leave_no_sweep

    def count_sweepers(self, idea):
        assert (idea.total, set(idea.values)) == (self.own.total, set(values(self.own.sweepers(DECK))))
        assert (
            idea.outs == len(self.own.sweepers(self.own.unseen)) == len(self.own.sweepers(self.own.to_come))
        )
        assert idea.outs < len(self.other.sweepers(self.other.to_come))
        assert self.own.scopa_risk() < self.other.scopa_risk()

    def build_no_seven(self, idea):
        assert idea.card in self.own.playable()
        assert idea.card in self.prizes or (idea.card.value == 7 and self.is_open(self.before.sevens_row))
        assert idea.taken in self.other.captures(idea.card)
        assert not self.own.captures(idea.card)
        assert not idea.built or (self.rival.card in idea.taken and sum(values(idea.taken)) == 7)

    def is_good(self, idea):
        card, category = idea.card, idea.category
        assert category in self.before.categories()
        if category in ("napola", "piccola", "grande"):
            reach = [pile | self.before.rest for pile in self.before.piles]
            assert any(measure(category, cards) > measure(category, cards - {card}) == 0 for cards in reach)
            return
        if category == "sevens":
            assert card.value in (6, 7)
        else:
            assert POINTS[card.value] >= 15 if category == "primiera" else card.suit == "d"
        assert self.is_open(category)

    def keep_good_card(self, idea):
        self.is_good(idea)
        assert idea.card in self.own.hand & self.other.table
        is_race = idea.category in ("coins", "primiera", "sevens")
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
        assert not any((self.won, self.rival_won, self.before.fifteen))
        assert idea.value == self.move.card.value
        assert idea.outs == self.own.count_unseen(idea.value) < self.own.count_unseen(self.rival.card.value)

    def offer_no_sum(self, idea):
        card = next(card for card in self.own.playable() if card.value == idea.value)
        assert idea.taken in self.other.captures(card)
        assert sum(values(idea.taken)) in self.mates(idea.value)
        assert len(idea.taken) > max(map(len, self.own.captures(card)), default=1)

    def leave_little(self, idea):
        own, others = (
            [card for card in each.playable() if each.captures(card)] for each in (self.own, self.other)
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
        assert not self.own.face_up()
        assert self.own.captures(card)
        # The hand that passed it up is the one that plays next.
        assert self.own.played % (self.rules.players * self.rules.hand)
