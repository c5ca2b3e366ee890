"""How a point stands, in a sentence for one side."""

from scopa.coach.counter import Standing
from scopa.rules.options import Side
from scopa.rules.switches import CATEGORIES
from scopa.words.phrases import Phrases


def standing_text(standing: Standing, side: Side, say: Phrases) -> str:
    t, leader = say.t, standing.leader
    if standing.settled:
        if leader is None:
            return t.gettext("Nobody scores this.")
        return t.gettext("Safe: this one is yours.") if leader == side else t.gettext("Lost to an opponent.")
    if CATEGORIES[standing.category].prize:
        return t.gettext("Nobody has captured it yet.")
    if CATEGORIES[standing.category].run:
        if standing.ceilings[side]:
            return t.gettext("You can still make one.")
        return t.gettext("Only an opponent can still make one.")
    if standing.category == "primiera":
        return _primiera(standing, side, say)
    if (needed := standing.needed(side)) is None:
        return t.gettext("You can no longer win this.")
    return t.ngettext("Yours with {n} more.", "Yours with {n} more.", needed)


def _primiera(standing: Standing, side: Side, say: Phrases) -> str:
    t = say.t
    if not standing.can_win(side):
        return t.gettext("You can no longer win this.")
    if not standing.counts[side]:
        return t.gettext("You still need all four suits.")
    if standing.leader == side:
        return t.gettext("You lead, but can be caught.")
    if standing.counts[side] == max(standing.counts):
        return t.gettext("Level for now.")
    return t.gettext("You are behind, but can catch up.")
