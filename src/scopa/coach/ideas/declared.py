"""Ideas about a hand that was declared, and about one that wasn't."""

from typing import Self

from scopa.coach import reasons as why
from scopa.coach.ideas.idea import Idea
from scopa.coach.ideas.leaving import Safer
from scopa.coach.outlook import Outlook
from scopa.rules.cards import Card
from scopa.rules.moves import Move


class DenyCapture(Idea):
    """The next player's hand lies face up. Its best answer to the rival is `reply`, which the move stops."""

    key = "declared"
    reply: Move

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> "DenyCapture | None":
        if not own.study.next.is_shown or not rival.threats:
            return None
        card, taken, _, _ = rival.threats[0].capture
        if taken in own.replies.get(card, ()) or own.offered >= rival.offered:
            return None
        return (DenyCapture if own.replies else DenyEveryCapture)(Move(card, taken))

    def warns_of(self, reply: Move, rival: Outlook) -> bool:
        return reply == self.reply


class DenyEveryCapture(DenyCapture):
    """The move leaves that hand nothing to take."""

    def figure(self, own: Outlook, rival: Outlook) -> why.Merit:
        return why.ExposesLess(rival.move, None, own.chance(own.replies), rival.chance(rival.replies))


class DenyScopa(Safer):
    """The next player's hand lies face up. Its `card` would sweep after the rival, and none can now."""

    key = "declared"
    card: Card

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        is_stopped = own.study.next.is_shown and rival.sweepers and not own.sweepers
        return cls(rival.sweepers[0]) if is_stopped else None


class ReadTheSilence(Safer):
    """A card of `value` would sweep, but the next player would have declared a hand that had one."""

    key = "declared"
    value: int

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        if own.sweepers or not rival.sweepers or own.study.next.is_shown:
            return None
        return next((cls(card.value) for card in own.study.unseen if card.value in own.sweeping_values), None)
