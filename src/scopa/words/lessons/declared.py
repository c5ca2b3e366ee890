"""Lessons on a hand that was declared, and on one that wasn't."""

from scopa.coach.holdings import shown_next
from scopa.coach.ideas import declared
from scopa.rules.view import View
from scopa.words.lessons.wording import wording
from scopa.words.phrases import Phrases


@wording.register
def _capture(idea: declared.DenyCapture, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Look at the declared hand: this move stops {rank} from taking {sum}.",
        rank=say.rank(idea.reply.card.value),
        sum=say.taken(idea.reply.taken),
    )


@wording.register
def _every_capture(idea: declared.DenyEveryCapture, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Look at the declared hand: it has {hand}, and this leaves it no capture.",
        hand=say.hand(shown_next(view)),
    )


@wording.register
def _scopa(idea: declared.DenyScopa, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Look at the declared hand: this move stops {rank} from making a scopa.",
        rank=say.rank(idea.card.value),
    )


@wording.register
def _silence(idea: declared.ReadTheSilence, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "This leaves no scopa: with {any_card} in hand, the next player would have declared.",
        any_card=say.any_card(idea.value),
    )
