"""What each of the coach's ideas and figures claims, recounted with the oracle.

A method is named after the kind that it checks. Each also checks that the claim is not as true of the rival.
"""

import re
from collections import Counter
from fractions import Fraction

from scopa.rules.cards import DECK
from tests.support.oracle import POINTS, Position, best_in_suit, coin, measure

UNLIKELY = Fraction(3, 10)


class Recount:
    """`own` is the position after the advised `move`, and `other` the one after the `rival`."""

    def __init__(self, before, move, rival):
        self.before, self.rules, self.move, self.rival = before, before.rules, move, rival
        self.own, self.other = before.after(move), rival and before.after(rival)
        self.won, self.rival_won = won_by(move), rival and won_by(rival)
        self.prizes = {coin(7), coin(10)} if self.rules.re_bello else {coin(7)}

    def check(self, claim):
        getattr(self, re.sub("(?<=.)([A-Z])", r"_\1", type(claim).__name__).lower())(claim)

    def is_open(self, category):
        return not self.before.is_safe(category) and not self.before.is_lost(category)

    def mate(self, value):
        return 15 - value if self.rules.fifteen else value


def won_by(move):
    return {move.card, *move.taken} if move.taken else set()


def values(cards):
    return [card.value for card in cards]


def unpaired(position):
    return sum(count % 2 for count in Counter(values(position.rest)).values())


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


class Planning(Recount):
    def next_turn(self, idea):
        assert idea.taken in self.own.captures(idea.card)
        assert self.own.may_take(idea.card, lambda taken: taken == idea.taken)
        return self.own.chance_to_lose(idea.taken)

    def can_wait(self, idea):
        assert (idea.card, idea.taken) == self.rival
        assert self.next_turn(idea) <= (0 if idea.safe else UNLIKELY)

    def order_captures(self, idea):
        assert (idea.card, idea.taken) == self.rival
        lasts = self.other.may_take(self.move.card, lambda taken: taken == self.move.taken)
        lasts = lasts and self.move.taken in self.other.captures(self.move.card)
        assert self.won
        assert self.next_turn(idea) < (self.other.chance_to_lose(self.move.taken) if lasts else 1)

    def may_get_both(self, idea):
        assert (idea.card, idea.taken) == self.rival
        assert self.next_turn(idea) < 1

    def lay_one_of_pair(self, idea):
        assert not self.won
        assert idea.taken == {self.move.card}
        assert idea.card.value == self.move.card.value != self.rival.card.value
        assert self.next_turn(idea) < 1

    def save_pair(self, idea):
        (mate,) = idea.taken
        assert self.own.hand == {idea.card, mate} != self.other.hand
        assert mate.value == self.mate(idea.card.value)

    def set_up(self, idea):
        assert self.next_turn(idea) < 1
        # Laying the 6 so that the 7 can take next is no merit if the 7 can do so after the rival as well.
        assert idea.card not in self.other.hand or idea.taken not in self.other.captures(idea.card)
        assert (idea.card.value, idea.taken) != (self.rival.card.value, self.rival.taken)

    def set_trap(self, idea):
        def springs(position):
            baited = [
                position.after(move) for move in position.moves() if move[0].value == idea.value and move[1]
            ]
            return bool(baited) and all(each.sweepers({idea.card} & each.hand) for each in baited)

        assert self.rules.players == 2
        assert (springs(self.own), springs(self.other)) == (True, False)

    def help_partner(self, idea):
        def baits(position):
            baited = [
                position.after(move) for move in position.moves() if move[0].value == idea.value and move[1]
            ]
            return bool(baited) and all(each.scopa_risk() for each in baited)

        assert self.rules.players == 4
        assert (baits(self.own), baits(self.other)) == (True, False)

    def keeps(self, card, wanted=bool):
        assert card == self.rival.card
        assert card.value != self.move.card.value
        assert self.own.may_take(card, wanted)

    def keep_useful_card(self, idea):
        def ways(card, position):
            laid = [other for other, taken in position.moves() if not taken]
            return sum(
                any(other in taken for taken in position.after((other, ())).captures(card)) for other in laid
            )

        self.keeps(idea.card)
        assert ways(idea.card, self.own) > ways(self.move.card, self.other)

    def keep_big_card(self, idea):
        self.keeps(idea.card, lambda taken: len(taken) > 1)
        assert idea.card.value > self.move.card.value
        assert not self.rules.fifteen
        assert idea.lays_coin == (not self.won and self.move.card.suit == "d" != idea.card.suit)

    def keep_live_card(self, idea):
        self.keeps(idea.card)
        own, others = (self.own.count_unseen(self.mate(card.value)) for card in (idea.card, self.move.card))
        assert idea.outs == own > others

    def keep_ace(self, idea):
        self.keeps(idea.card, lambda taken: len(taken) > len(self.rival.taken))
        assert (self.rules.ace_sweeps, idea.card.value) == (True, 1)

    def keep_last_card(self, idea):
        self.keeps(idea.card)
        assert self.before.left <= 3 * self.rules.players

    def parity(self):
        """Whether this side deals, and how many more values the move leaves unpaired than the rival."""
        assert self.rules.hand > 3
        return self.before.view.board.dealer % 2 == self.before.side, unpaired(self.own) - unpaired(
            self.other
        )

    def keep_pairs(self, _):
        deals, more = self.parity()
        assert (deals, more < 0) == (True, True)

    def break_pairs(self, _):
        deals, more = self.parity()
        assert (deals, more > 0) == (False, True)

    def last_capture(self, _):
        assert self.own.forces_last_capture()
        assert not (self.rival and self.other.forces_last_capture())

    def likelier_last_capture(self, _):
        assert self.own.last_capture_chance() > self.other.last_capture_chance()


class Noticing(Recount):
    def count_last_hand(self, idea):
        assert self.rules.players == 2
        assert set(idea.cards) == self.own.unseen != set()
        assert len(idea.cards) + len(self.own.hand) == self.own.left
        if idea.category:
            assert self.own.best_ending()[idea.category] > self.other.best_ending()[idea.category]

    def no_more_captures(self, _):
        def is_quiet(position):
            return not position.left or all(
                not move[1] and is_quiet(position.after(move)) for move in position.moves()
            )

        assert is_quiet(self.before)
        assert self.before.last is not None

    def settled(self, idea):
        assert self.before.is_settled(idea.category)

    def all_settled(self, _):
        assert all(map(self.before.is_settled, self.before.categories()))

    def open_point(self, idea):
        spare = [card for card in self.before.rest if measure(idea.category, {card})]

        def is_enough(more):
            others = (measure(idea.category, pile) + len(spare) - more for pile in self.before.other_piles)
            return idea.count + more > max(others)

        assert idea.count == measure(idea.category, self.before.pile)
        assert idea.needed <= len(spare)
        assert (is_enough(idea.needed - 1), is_enough(idea.needed)) == (False, True)

    def open_sevens(self, idea):
        assert (idea.count, idea.needed) == (
            values(self.before.pile).count(7),
            values(self.before.rest).count(7),
        )
        assert self.is_open("primiera")

    def open_settebello(self, _):
        assert coin(7) in self.before.unseen
        assert not self.own.left or not self.own.captures(coin(7))

    def gone(self, idea):
        assert (self.before.count_unseen(idea.value), idea.total) == (0, self.mate(idea.value))


class Figures(Recount):
    """`found` is the search's evaluation of each move."""

    def only_move(self, _):
        assert len(self.before.moves()) == 1

    def gap(self, rival):
        assert rival != self.move
        return self.found[self.move].points - self.found[rival].points

    def all_equal(self, _):
        assert all(self.gap(move) <= 0.15 for move in self.found if move != self.move)

    def about_equal(self, reason):
        assert self.gap(reason.rival) <= 0.15

    def trails(self, reason):
        assert reason.gap == self.gap(reason.rival) > 0.1

    def play_to_score(self, _):
        assert self.gap(self.rival) <= 0.15
        assert self.found[self.move].win > self.found[self.rival].win

    def match_score(self, reason):
        gap = self.gap(reason.rival)
        assert gap < -0.1 if reason.costs_points else abs(gap) <= 0.15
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
        assert reason.chance == Planning.next_turn(self, reason)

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
        assert card in self.other.unseen
        assert taken in self.other.captures(card)
        assert reason.scopa == self.other.sweeps(card, taken)
        assert not self.own.sweepers({card}) if reason.scopa else taken not in self.own.captures(card)

    def worth_the_risk(self, reason):
        assert set(values(self.own.sweepers())) == {reason.value}
        assert reason.chance == self.own.scopa_risk() > 0

    def passes_prize(self, reason):
        assert reason.card in self.prizes_passed()
        assert reason.chance == self.own.chance_to_lose([reason.card])

    def prizes_passed(self):
        on_offer = {each for card, taken in self.before.moves() if taken for each in (card, *taken)}
        return self.prizes & on_offer - self.won

    def passes_scopa(self, reason):
        assert reason.card in self.before.sweepers(self.before.hand)
        assert self.own.scope == self.before.scope


class Facts(Taking, Leaving, Planning, Noticing, Figures):
    def __init__(self, before, move, rival, evaluations):
        super().__init__(before, move, rival)
        self.found = {evaluation.move: evaluation for evaluation in evaluations}
