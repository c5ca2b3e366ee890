"""Where the advice goes against what a learner was taught. "It" is always the advised move."""

from scopa.coach import reasons as why
from scopa.rules.view import View
from scopa.words.phrases import Phrases


def concession(reason: why.Concession, view: View, say: Phrases) -> str:
    t = say.t
    match reason:
        case why.WorthTheRisk(value, chance):
            # Translators: {often} is like "circa 2 volte su 5" or "di sicuro". Here and below.
            return t.gettext(
                "The price is a scopa if the next player holds {any_card} ({often}), but it is worth paying.",
                any_card=say.any_card(value),
                often=say.often(chance),
            )
        case why.PassesPrize(card) if card in view.hand:
            return t.gettext(
                "It does not bank {card} yet, but nobody can take a card from your hand.",
                card=say.prize(card),
            )
        case why.PassesPrize(card, 0):
            return t.gettext(
                "It passes over {card}, which no unseen card can capture from the table that is left.",
                card=say.prize(card),
            )
        case why.PassesPrize(card, chance):
            return t.gettext(
                "The price is passing over {card}, which the next player can then take {often}.",
                card=say.prize(card),
                often=say.often(chance),
            )
        case why.PassesScopa(card, 0):
            return t.gettext(
                "It passes up a scopa with {card}, but leaves none for the next player.", card=say.card(card)
            )
        case why.PassesScopa(card, chance):
            return t.gettext(
                "It passes up a scopa with {card}, and the next player can then make one {often}.",
                card=say.card(card),
                often=say.often(chance),
            )
