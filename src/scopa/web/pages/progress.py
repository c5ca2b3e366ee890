"""What the progress page needs to know of the coach."""

from scopa.coach.ideas import IDEAS
from scopa.coach.rating import MARKS
from scopa.words.cards import Deck
from scopa.words.ideas import title
from scopa.words.phrases import Phrases
from scopa.words.translator import Translator


def facts(t: Translator) -> dict[str, object]:
    """The rating's marks, and the ideas' names in each deck."""
    ideas = {deck: {idea.key: title(idea.key, Phrases(t, deck)) for idea in IDEAS} for deck in Deck}
    return {"marks": MARKS, "ideas": ideas}
