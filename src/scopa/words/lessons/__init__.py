"""Each idea as it applies to one position: one sentence of at most 20 words, in every language.

A lesson gives the rule of thumb first, and then the cards that make it true here. Of the other players it
names none.
"""

from scopa.coach.ideas.idea import Idea
from scopa.rules.view import View
from scopa.words.lessons import aces, declared, ending, exceptions, leaving, noticing, planning, taking  # noqa: F401
from scopa.words.lessons.wording import wording
from scopa.words.phrases import Phrases


def lesson(idea: Idea | None, view: View, say: Phrases) -> str:
    if idea is not None:
        return wording(idea, view, say.playing(view.rules))
    if len(view.legal) == 1:
        return say.t.gettext("This is the only move.")
    return say.t.gettext(
        "No rule of thumb decides this one: the choice comes from looking several plays ahead."
    )
