"""Each language's gettext catalogue, which also feeds the page's scripts."""

import re
from collections.abc import Mapping
from copy import copy
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from scopa.rules.errors import ScopaError

LANGUAGES = {"en": "English", "it": "Italiano", "es": "Español"}
DEFAULT_LANGUAGE = "en"
LOCALES = Path(__file__).parent / "locales"
# gettext's own separator between a message's context and its text.
CONTEXT_SEPARATOR = "\x04"


class Translator:
    """Looks a sentence up by its English text and fills in its `{placeholders}`."""

    def __init__(self, language: str, catalogue: Catalog) -> None:
        compiled = BytesIO()
        write_mo(compiled, catalogue)
        self.language, self._catalogue = language, catalogue
        self._lookup = GNUTranslations(BytesIO(compiled.getvalue()))
        self._terms: Mapping[str, str] = {}

    def with_terms(self, terms: Mapping[str, str]) -> "Translator":
        """One that swaps these words in every sentence, though never in what fills a placeholder."""
        other = copy(self)
        other._terms = terms
        return other

    def _filled(self, text: str, values: Mapping[str, Any]) -> str:
        for term, instead in self._terms.items():
            text = re.sub(rf"\b{re.escape(term)}\b", instead, text)
        return text.format_map(values)

    def gettext(self, sentence: str, /, **values: Any) -> str:
        return self._filled(self._lookup.gettext(sentence), values)

    def pgettext(self, context: str, sentence: str, /, **values: Any) -> str:
        return self._filled(self._lookup.pgettext(context, sentence), values)

    def ngettext(self, one: str, many: str, n: int, /, **values: Any) -> str:
        """`{n}` is the count."""
        return self._filled(self._lookup.ngettext(one, many, n), {"n": n, **values})

    def explain(self, error: ScopaError) -> str:
        details = {
            key: self.explain(value) if isinstance(value, ScopaError) else value
            for key, value in error.details.items()
        }
        return self.gettext(error.sentence, **details)

    def for_scripts(self) -> dict[str, tuple[str, ...]]:
        return {
            CONTEXT_SEPARATOR.join(filter(None, (message.context, forms(message.id)[0]))): forms(
                message.string
            )
            for message in self._catalogue
            if all(forms(message.string)) and any(file.endswith(".js") for file, _ in message.locations)
        }


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's English or its translation, whether or not it has a plural."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


@cache
def translator(language: str) -> Translator:
    path = LOCALES / f"{language}.po"
    return Translator(
        language, Catalog() if language == DEFAULT_LANGUAGE else read_po(BytesIO(path.read_bytes()))
    )
