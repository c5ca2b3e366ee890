"""Ideas about the ace, where its taking the whole table is a scopa."""

from typing import Self

from scopa.coach import reasons as why
from scopa.coach.ideas.idea import Idea
from scopa.coach.ideas.leaving import Safer, is_out_of_reach
from scopa.coach.outlook import Outlook
from scopa.rules.cards import ACE, Card, total


class SaveAce(Idea):
    """The rival spends `card`, the hand's last ace, which may take the whole table next turn."""

    key = "ace"
    card: Card

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        card = rival.move.card
        if not own.worth.game.ace_sweep_scores or card.value != ACE or own.move.card.value == ACE:
            return None
        is_last = all(each.value != ACE for each in rival.kept)
        return cls(card) if is_last and own.may_sweep(card) else None

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection:
        return why.Spends(rival.move)


class AceGuards(Safer):
    """An ace lies on the table left, so no other takes it all. After the rival, one could."""

    key = "ace"

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        feared = any(own.worth.game.takes_all(card, rival.table) for card in rival.sweepers)
        guarded = any(card.value == ACE for card in own.table) and ACE not in own.sweeping_values
        return cls() if feared and guarded and own.scopa_risk < rival.scopa_risk else None


class LeaveItToAces(Safer):
    """The `total` left is too high for any card but an ace, and the rival's is not."""

    total: int
    key = "no_sweep"

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> "LeaveItToAces | None":
        if own.sweeping_values == [ACE] and is_out_of_reach(own) and own.scopa_risk < rival.scopa_risk:
            kind = LeaveFifteenToAces if own.worth.game.makes_fifteen else LeaveItToAces
            return kind(total(own.table))
        return None


class LeaveFifteenToAces(LeaveItToAces):
    key = "no_fifteen"
