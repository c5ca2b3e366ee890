"""Lessons on the deal's last capture."""

from scopa.coach.ideas import ending
from scopa.rules.view import View
from scopa.words.lessons.wording import wording
from scopa.words.phrases import Phrases


@wording.register
def _keep_pairs(idea: ending.KeepPairs, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Your side dealt, so keep an even number of each value in play: that helps you capture last."
    )


@wording.register
def _break_pairs(idea: ending.BreakPairs, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Leave an odd number of a value in play (sparigliare): "
        "that makes it harder for the dealer to capture last."
    )


@wording.register
def _last_capture(idea: ending.LastCapture, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Make sure of the last capture: it also wins every card left on the table at the end."
    )


@wording.register
def _likelier(idea: ending.LikelierLastCapture, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Play for the last capture, which wins whatever is left: this move gives you the better chance of it."
    )


@wording.register
def _last_card(idea: ending.KeepLastCard, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Save {rank} for the end: it may still capture, and the last capture wins whatever is left.",
        rank=say.rank(idea.card.value),
    )
