"""Lessons on what to leave for the next player."""

from scopa.coach.counter import sevens_row
from scopa.coach.holdings import shown_next
from scopa.coach.ideas import leaving
from scopa.rules.cards import Cards, total
from scopa.rules.view import View
from scopa.words.lessons.wording import wording
from scopa.words.phrases import Phrases

MOST_VALUES_NAMED = 3


def _laid(taken: Cards, view: View, say: Phrases) -> str:
    """The card of a sum that is still in the hand, if one is. The move warned against would lay it."""
    return next((say.rank(card.value) for card in view.hand if card in taken), "")


@wording.register
def _no_sweep(idea: leaving.LeaveNoSweep, view: View, say: Phrases) -> str:
    t = say.t
    if not idea.own_total:
        return t.gettext("Clear the table when you can: nobody can make a scopa on an empty one.")
    if idea.declines:
        return t.gettext(
            "Skip a capture that risks a scopa: lay this card instead, as nothing sweeps a total of {own}.",
            own=idea.own_total,
        )
    if not view.rules.game.makes_fifteen:
        return t.gettext(
            "Leave a total of 11 or more, so that no card can sweep the table: this leaves {own}.",
            own=idea.own_total,
        )
    if view.rules.game.takes_equal:
        return t.gettext(
            "Leave a total of 15 or more, so that no card can sweep the table: this leaves {own}.",
            own=idea.own_total,
        )
    return t.gettext(
        "Leave a total under 5 or over 14, which no card can sweep: this leaves {own}.", own=idea.own_total
    )


@wording.register
def _sweepers(idea: leaving.CountSweepers, view: View, say: Phrases) -> str:
    values = {"total": idea.total, "any_card": say.any_of(idea.values)}
    if not idea.outs and len(idea.values) > 1:
        return say.t.gettext("Count before you fear a scopa: nobody else can hold {any_card}.", **values)
    if view.rules.game.ace_sweep_scores and idea.outs:
        return say.t.ngettext(
            "Leave the table that is hardest to sweep: only one unseen card can clear this one.",
            "Leave the table that is hardest to sweep: only {n} unseen cards can clear this one.",
            idea.outs,
        )
    if not idea.outs:
        # Translators: {any_card} is like "un 6" or "una donna". Here and in the other lessons.
        return say.t.gettext(
            "Count before you fear a scopa: leaving {total} is safe, "
            "because nobody else can hold {any_card}.",
            **values,
        )
    return say.t.ngettext(
        "Leave the total that is hardest to sweep: only one unseen card can take a total of {total}.",
        "Leave the total that is hardest to sweep: only {n} unseen cards can take a total of {total}.",
        idea.outs,
        **values,
    )


@wording.register
def _no_seven(idea: leaving.BuildNoSeven, view: View, say: Phrases) -> str:
    t, is_prize = say.t, idea.card in view.rules.game.prizes
    # Translators: {sum} is like "3 + 4", or one card like "il 3". Here and in the other lessons.
    values = {"sum": say.sum(idea.taken), "card": say.prize(idea.card) if is_prize else say.any_card(7)}
    if total(idea.taken) != 7 or idea.card.value != 7:
        return t.gettext(
            "Give {card} nothing to capture: by taking {sum}, an opponent would win that card too.",
            **values,
        )
    if not idea.built:
        return t.gettext(
            "Leave no sum of seven: an opponent could win {card} by taking {sum} with it.", **values
        )
    values["rank"] = _laid(idea.taken, view, say)
    if is_prize:
        return t.gettext(
            "Avoid building a seven: if you lay {rank}, an opponent could take {sum} with the settebello.",
            **values,
        )
    if sevens_row(view.rules) != "primiera":
        return t.gettext(
            "The most sevens win a point, so avoid building one: laying {rank} lets a 7 take {sum}.", **values
        )
    return t.gettext(
        "Sevens count most for the primiera, so avoid building one: laying {rank} lets a 7 take {sum}.",
        **values,
    )


@wording.register
def _good_card(idea: leaving.KeepGoodCard, view: View, say: Phrases) -> str:
    t, card = say.t, say.card(idea.card)
    if idea.card in view.rules.game.prizes:
        return t.gettext(
            "Don't lay down {card}: it is a point by itself, and an opponent could take it.",
            card=say.prize(idea.card),
        )
    if idea.category == "coins":
        return t.gettext(
            "Don't lay down {coins} if you can help it: keep {card}, which counts towards a point.",
            card=card,
            coins=say.coins,
        )
    if idea.category == "sevens":
        if idea.card.value == 7:
            return t.gettext(
                "The most sevens win a point, so don't give one away: hold on to {card}.", card=card
            )
        return t.gettext(
            "If the sevens end level, the sixes decide that point: hold on to {card}.", card=card
        )
    if idea.category in ("piccola", "grande"):
        return t.gettext(
            "Don't lay down {card}: it counts for {point}, and an opponent could take it.",
            card=card,
            point=say.point(idea.category),
        )
    if idea.category != "primiera":
        return t.gettext(
            "Don't lay down a Napola card: hold on to {card}, or an opponent could take it.", card=card
        )
    if idea.card.value == 7:
        return t.gettext(
            "Don't give away sevens, the best cards for the primiera: hold on to {card}.", card=card
        )
    return t.gettext(
        "Sixes, aces and fives count for the primiera too, so don't give away {card}.", card=card
    )


@wording.register
def _capture_instead(idea: leaving.CaptureInstead, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Capture rather than give away a good card: this keeps {card} off the table.",
        card=say.prize(idea.card),
    )


@wording.register
def _part_with(idea: leaving.PartWithGoodCard, view: View, say: Phrases) -> str:
    card = say.card(idea.card)
    if idea.safe and shown_next(view):
        return say.t.gettext(
            "If a good card must go, choose the moment: the declared hand can't take {card}.", card=card
        )
    if idea.safe:
        return say.t.gettext(
            "If a good card must go, choose the moment: {card} is unlikely to be taken now.", card=card
        )
    return say.t.gettext(
        "You can't save every good card: {card} has nothing to capture, so let it go now.", card=card
    )


@wording.register
def _guard(idea: leaving.GuardTable, view: View, say: Phrases) -> str:
    card = say.prize(idea.card)
    if idea.taken:
        return say.t.gettext(
            "Take a good card before an opponent does: left there, {card} could be gone next turn.", card=card
        )
    return say.t.gettext(
        "Good cards get taken in sums too: after this move, fewer cards can capture {card}.", card=card
    )


@wording.register
def _dead_card(idea: leaving.LayDeadCard, view: View, say: Phrases) -> str:
    if not idea.outs:
        return say.t.gettext(
            "Lay down a card that cannot be matched: nobody else can hold {any_card}.",
            any_card=say.any_card(idea.value),
        )
    return say.t.ngettext(
        "Lay down what is hardest to match: of the four {cards}, only one is still unseen.",
        "Lay down what is hardest to match: of the four {cards}, only {n} are still unseen.",
        idea.outs,
        cards=say.plural(idea.value),
    )


@wording.register
def _no_sums(idea: leaving.OfferNoSum, view: View, say: Phrases) -> str:
    values = {"any_card": say.any_card(idea.value), "sum": say.sum(idea.taken)}
    if rank := _laid(idea.taken, view, say):
        return say.t.gettext(
            "Check the sums that you leave: laying {rank} would let {any_card} take {sum}.",
            rank=rank,
            **values,
        )
    return say.t.gettext(
        "Check the sums that you leave: this move stops {any_card} from taking {sum}.", **values
    )


@wording.register
def _leave_little(idea: leaving.LeaveLittle, view: View, say: Phrases) -> str:
    if not idea.values:
        return say.t.gettext(
            "Leave nothing that can be captured, and the next player has to lay a card down for you."
        )
    if len(idea.values) > MOST_VALUES_NAMED:
        return say.t.gettext(
            "Leave the table on which fewer cards can capture: an opponent who can't must lay one down."
        )
    # Translators: {any_cards} is like "un 4 o un re".
    return say.t.gettext(
        "Leave as few captures as you can: after this, only {any_cards} takes anything.",
        any_cards=say.any_of(idea.values),
    )


@wording.register
def _read(idea: leaving.ReadThePlay, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Watch what they don't take: {any_card} could have captured earlier, "
        "so the next player probably has none.",
        any_card=say.any_card(idea.value),
    )
