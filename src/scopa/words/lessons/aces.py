"""Lessons on the ace that sweeps for a scopa."""

from scopa.coach.ideas import aces, noticing, taking
from scopa.coach.ideas.leaving import safe_total
from scopa.rules.view import View
from scopa.words.lessons.wording import wording
from scopa.words.phrases import Phrases


@wording.register
def _sweep(idea: taking.AceSweep, view: View, say: Phrases) -> str:
    return say.t.gettext("An ace needs no sum: it takes the whole table, and that is a scopa.")


@wording.register
def _save(idea: aces.SaveAce, view: View, say: Phrases) -> str:
    return say.t.gettext("Save your ace: next turn it may take the whole table for a scopa.")


@wording.register
def _guards(idea: aces.AceGuards, view: View, say: Phrases) -> str:
    return say.t.gettext("Leave an ace on the table: while it lies there, another ace can't take everything.")


@wording.register
def _only_aces(idea: aces.LeaveItToAces, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Leave a total of {safe} or more, which only an ace can sweep: this leaves {own}.",
        safe=safe_total(view.rules.game),
        own=idea.total,
    )


@wording.register
def _gone(idea: noticing.AcesGone, view: View, say: Phrases) -> str:
    return say.t.gettext(
        "Remember for later: nobody else can hold an ace, so leaving {total} or more risks no scopa.",
        total=idea.total,
    )
