"""Ideas about later turns, and about keeping count."""

from tests.support.oracle import coin, measure
from tests.support.recount.base import UNLIKELY, Recount, unpaired, values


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
        assert mate.value in self.mates(idea.card.value)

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

    def capture_first(self, idea):
        self.keeps(idea.card)
        assert (bool(self.won), self.rival_won) == (True, set())

    def keep_big_card(self, idea):
        self.keeps(idea.card, lambda taken: len(taken) > 1)
        assert idea.card.value > self.move.card.value
        assert not self.before.fifteen
        assert idea.captures == bool(self.won)
        assert idea.lays_coin == (not self.won and self.move.card.suit == "d" != idea.card.suit)

    def keep_live_card(self, idea):
        self.keeps(idea.card)
        own, others = (
            sum(map(self.own.count_unseen, self.mates(card.value))) for card in (idea.card, self.move.card)
        )
        assert idea.outs == own > others

    def keep_ace(self, idea):
        self.keeps(idea.card, lambda taken: len(taken) > len(self.rival.taken))
        assert (self.before.ace_sweeps, idea.card.value) == (True, 1)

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
        assert set(idea.cards) == self.own.to_come != set()
        assert len(idea.cards) + len(self.own.hand) == self.own.left
        if idea.category:
            assert self.own.best_ending()[idea.category] > self.other.best_ending()[idea.category]

    def last_hand_reply(self, idea):
        self.count_last_hand(idea)
        card, taken = idea.reply
        assert idea.value == self.rival.card.value != self.move.card.value
        assert card in self.other.to_come
        assert taken in self.other.captures(card)
        assert taken not in self.own.captures(card)
        assert self.other.after(idea.reply).margin() == self.other.margin() < self.own.margin()

    def last_hand_card(self, idea):
        self.count_last_hand(idea)
        assert idea.category in ("cards", "primiera", "sevens") or idea.card.suit == "d"
        assert all(idea.card in end.pile for end in self.own.best_ends())
        assert not any(idea.card in end.pile for end in self.other.best_ends())

    def last_hand_scopa(self, idea):
        self.count_last_hand(idea)
        side = self.own.side if idea.makes else 1 - self.own.side
        own, others = ([end.scope[side] for end in each.best_ends()] for each in (self.own, self.other))
        assert min(own) > max(*others, self.own.scope[side]) if idea.makes else max(own) < min(others)

    def last_hand_blocks(self, idea):
        self.count_last_hand(idea)
        assert not any(map(self.own.captures, idea.cards))

    def last_hand_equal(self, idea):
        self.count_last_hand(idea)
        assert {self.before.after(move).margin() for move in self.before.moves()} == {self.own.margin()}

    def no_more_captures(self, _):
        def is_quiet(position):
            return not position.left or all(
                not move[1] and is_quiet(position.after(move)) for move in position.moves()
            )

        assert is_quiet(self.before)
        assert self.before.last is not None

    def no_coin_can_win_the_match(self):
        assert self.before.sole_coins() is None or not measure("coins", self.before.rest)

    def settled(self, idea):
        assert idea.category in self.before.categories()
        if idea.category == "coins":
            self.no_coin_can_win_the_match()
        assert self.before.is_settled(idea.category)

    def all_settled(self, _):
        assert all(map(self.before.is_settled, self.before.categories()))
        self.no_coin_can_win_the_match()
        for run in {"napola", "piccola"}.intersection(self.before.categories()):
            assert all(
                measure(run, pile) == measure(run, pile | self.before.rest) for pile in self.before.piles
            )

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
        assert self.is_open(idea.category)

    def open_settebello(self, _):
        assert coin(7) in self.before.unseen
        assert not self.own.left or not self.own.captures(coin(7))

    def gone(self, idea):
        assert idea.value not in values(self.before.to_come)
        assert {idea.total} == self.mates(idea.value)
        assert not self.before.ace_scopa
