"""The function with which each kind of idea registers its sentence."""

from functools import singledispatch

from scopa.coach.ideas.idea import Idea
from scopa.rules.view import View
from scopa.words.phrases import Phrases


@singledispatch
def wording(idea: Idea, view: View, say: Phrases) -> str:
    raise NotImplementedError(f"{type(idea).__name__} has no lesson.")
