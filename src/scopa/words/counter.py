"""How a point stands, in a sentence for one side."""

from scopa.coach.counter import ALL_COINS, Standing
from scopa.rules.options import Side
from scopa.rules.switches import CATEGORIES
from scopa.words.phrases import Phrases


def standing_text(standing: Standing, side: Side, say: Phrases) -> str:
    t, leader = say.t, standing.leader
    if standing.outright is not None:
        return _outright(standing, side, say)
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
    if standing.category in ("primiera", "sevens"):
        return _contest(standing, side, say)
    if (needed := standing.needed(side)) is None:
        return t.gettext("You can no longer win this.")
    return t.ngettext("Yours with {n} more.", "Yours with {n} more.", needed)


def _outright(standing: Standing, side: Side, say: Phrases) -> str:
    t, left = say.t, ALL_COINS - max(standing.counts)
    if standing.outright == side:
        if not left:
            return t.gettext("All ten: the match is yours.")
        return t.ngettext("With {n} more, you win the match.", "With {n} more, you win the match.", left)
    if not left:
        return t.gettext("All ten: the match is lost.")
    return t.gettext("Take one: all ten would lose you the match.")


def _contest(standing: Standing, side: Side, say: Phrases) -> str:
    t = say.t
    if not standing.can_win(side):
        return t.gettext("You can no longer win this.")
    if standing.tie_break and standing.ranks[side] >= sorted(standing.ranks)[-2]:
        values = {"cards": say.plural(standing.tie_break)}
        if standing.leader == side:
            # Translators: {cards} has no article, like "assi". Here and below.
            return t.gettext("Level, but you have more {cards}.", **values)
        return t.gettext("Level, but an opponent has more {cards}.", **values)
    if standing.category == "primiera" and not standing.counts[side]:
        return t.gettext("You still need all four suits.")
    if standing.leader == side:
        return t.gettext("You lead, but can be caught.")
    if standing.ranks[side] == max(standing.ranks):
        return t.gettext("Level for now.")
    return t.gettext("You are behind, but can catch up.")
