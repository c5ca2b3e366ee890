"""Which guides there are. Each is `<language>/<slug>.md`: a title, a one-line summary, then the text."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from scopa.rules.cards import Card
from scopa.web.pages.guides.markup import Section, sections
from scopa.web.pages.guides.pictures import Picture
from scopa.words.translator import translator

FOLDER = Path(__file__).parent
# In reading order, each with the card that stands for it in the index.
EMBLEMS = {
    "lesson": "1d",
    "how-to-play": "3b",
    "scoring": "7d",
    "calculator": "7c",
    "tips": "10d",
    "partners": "2c",
    "more-games": "1b",
    "escoba": "5d",
    "cirulla": "3d",
    "decks": "9s",
    "words": "8c",
    "holiday": "1c",
    "questions": "1s",
}


class Guide(NamedTuple):
    slug: str
    language: str
    emblem: Card
    title: str
    summary: str
    text: str

    def sections(self) -> list[Section]:
        return sections(self.text, translator(self.language))

    @property
    def pictures(self) -> list[Picture]:
        return [block for section in self.sections() for block in section if isinstance(block, Picture)]


@cache
def guides(language: str) -> dict[str, Guide]:
    return {slug: _read(slug, language) for slug in EMBLEMS}


def _read(slug: str, language: str) -> Guide:
    heading, summary, text = (FOLDER / language / f"{slug}.md").read_text("utf-8").split("\n\n", 2)
    return Guide(slug, language, Card.parse(EMBLEMS[slug]), heading.removeprefix("# "), summary, text)
