"""Ideas about who makes the deal's last capture."""

from collections import Counter
from typing import Self

from scopa.coach import reasons as why
from scopa.coach.counter import uncaptured
from scopa.coach.ideas.idea import Idea
from scopa.coach.outlook import Outlook
from scopa.rules.cards import Card


class _Parity(Idea):
    """A value is unpaired when an odd number of its cards are in no pile yet."""

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection:
        return why.Unpairs(rival.move, unpaired(rival), unpaired(own))


class KeepPairs(_Parity):
    """The dealer's side leaves fewer values unpaired than the rival would."""

    key = "keep_pairs"

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        return cls() if deals(own) and unpaired(own) < unpaired(rival) else None


class BreakPairs(_Parity):
    """The other side leaves more."""

    key = "break_pairs"

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        return cls() if not deals(own) and unpaired(own) > unpaired(rival) else None


class LastCapture(Idea):
    """This side can make the deal's last capture whatever the others do, and after the rival it can't."""

    key = "last_capture"

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        return cls() if rival.last_capture_chance < own.last_capture_chance == 1 else None

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection:
        return why.RisksLastCapture(rival.move)


class LikelierLastCapture(LastCapture):
    """More of the ways in which the unseen cards can fall give this side the last capture."""

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        is_hidden = own.view.rules.players > 2
        return cls() if is_hidden and own.last_capture_chance > rival.last_capture_chance else None


class KeepLastCard(LastCapture):
    """In the deal's last plays the rival spends `card`, which may capture later."""

    card: Card

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        card = rival.move.card
        return cls(card) if card.value != own.move.card.value and own.may_take(card) else None

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection:
        return why.Spends(rival.move)


def deals(outlook: Outlook) -> bool:
    return outlook.view.rules.side(outlook.board.dealer) == outlook.view.side


def unpaired(outlook: Outlook) -> int:
    left = Counter(card.value for card in uncaptured(outlook.board))
    return sum(count % 2 for count in left.values())
