"""The figures that are chances elsewhere, when the next player's hand lies face up."""

from scopa.coach import reasons as why
from scopa.rules.view import View
from scopa.words.phrases import Phrases


def certainty(reason: why.Reason, view: View, say: Phrases) -> str | None:
    t = say.t
    match reason:
        case why.RisksLess(rival):
            return t.gettext(
                "The declared hand can't sweep this table, while {move} gives it a scopa.",
                move=say.move(rival, view),
            )
        case why.ExposesLess(rival, None):
            return t.gettext(
                "The declared hand can take nothing, while {move} gives it a capture.",
                move=say.move(rival, view),
            )
        case why.ExposesLess(rival, card) if card:
            return t.gettext(
                "The declared hand can't take {card}, while {move} lets it.",
                card=say.card(card),
                move=say.move(rival, view),
            )
        case why.Prepares(card, taken):
            return t.gettext(
                "Next turn {card} may take {cards}, which the declared hand can't touch.",
                card=say.card(card),
                cards=say.taken(taken),
            )
        case why.WorthTheRisk():
            return t.gettext("This move gives the declared hand a scopa, and still does at least as well.")
        case why.LaysPrize(card, 0):
            return t.gettext(
                "{card} must be played some time, and the declared hand can't take it now.",
                card=say.prize(card),
            )
        case why.LaysPrize(card):
            return t.gettext(
                "{card} must be played some time, although the declared hand can take it.",
                card=say.prize(card),
            )
    return None
