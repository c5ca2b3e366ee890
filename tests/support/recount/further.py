"""Ideas about aces that sweep for a scopa, and about declarations."""

from scopa.rules.cards import DECK
from tests.support.recount.base import Recount, values


class Aces(Recount):
    def save_ace(self, idea):
        def may_sweep(position):
            if position.seat == position.view.seat:
                return position.sweepers({idea.card})
            return any(may_sweep(position.after(move)) for move in position.moves())

        assert (idea.card, idea.card.value, self.before.ace_scopa) == (self.rival.card, 1, True)
        assert idea.card in self.own.hand
        assert 1 not in values(self.other.hand)
        assert may_sweep(self.own)

    def ace_guards(self, _):
        assert 1 in values(self.own.table)
        assert 1 not in values(self.own.sweepers(DECK))
        assert any(map(self.other.takes_all, self.other.sweepers()))
        assert self.own.scopa_risk() < self.other.scopa_risk()

    def leave_it_to_aces(self, idea):
        assert idea.total == self.own.total >= (15 if self.before.fifteen else 11)
        assert set(values(self.own.sweepers(DECK))) == {1}
        assert self.own.scopa_risk() < self.other.scopa_risk()

    leave_fifteen_to_aces = leave_it_to_aces

    def aces_gone(self, idea):
        assert 1 not in values(self.before.to_come)
        assert idea.total == (15 if self.before.fifteen else 11)


class Declarations(Recount):
    def deny_capture(self, idea):
        card, taken = idea.reply
        assert card in self.own.face_up()
        assert taken in self.other.captures(card)
        assert taken not in self.own.captures(card)

    def deny_every_capture(self, idea):
        self.deny_capture(idea)
        assert not any(map(self.own.captures, self.own.face_up()))

    def deny_scopa(self, idea):
        assert idea.card in self.other.sweepers(self.other.face_up())
        assert not self.own.scopa_risk()

    def read_the_silence(self, idea):
        assert idea.value in values(self.own.sweepers(self.own.unseen))
        assert all(idea.value not in values(hand) for hand in self.own.silent_hands())
        assert self.other.scopa_risk() > self.own.scopa_risk() == 0
