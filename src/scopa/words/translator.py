"""English and Italian from one gettext catalogue, which also feeds the page's scripts."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages.pofile import read_po

from scopa.rules.errors import ScopaError

LANGUAGES = {"en": "English", "it": "Italiano"}
DEFAULT_LANGUAGE = "en"
LOCALES = Path(__file__).parent / "locales"
# gettext's own separator between a message's context and its text.
CONTEXT_SEPARATOR = "\x04"


@dataclass(frozen=True)
class Translator:
    """Looks a sentence up by its English text and fills in its `{placeholders}`."""

    language: str
    forms: dict[str, tuple[str, ...]]
    script_keys: frozenset[str]

    def gettext(self, sentence: str, /, **values: Any) -> str:
        return self.forms.get(sentence, (sentence,))[0].format(**values)

    def pgettext(self, context: str, sentence: str, /, **values: Any) -> str:
        return self.forms.get(context + CONTEXT_SEPARATOR + sentence, (sentence,))[0].format(**values)

    def ngettext(self, one: str, many: str, n: int, /, **values: Any) -> str:
        """`{n}` is the count. Both languages keep the singular for exactly one."""
        return self.forms.get(one, (one, many))[n != 1].format(n=n, **values)

    def explain(self, error: ScopaError) -> str:
        details = {
            key: self.explain(value) if isinstance(value, ScopaError) else value
            for key, value in error.details.items()
        }
        return self.gettext(error.sentence, **details)

    def for_scripts(self) -> dict[str, tuple[str, ...]]:
        return {key: self.forms[key] for key in sorted(self.script_keys)}


@cache
def translator(language: str) -> Translator:
    forms: dict[str, tuple[str, ...]] = {}
    script_keys = set()
    if (path := LOCALES / f"{language}.po").exists():
        with path.open("rb") as file:
            messages = [message for message in read_po(file) if message.id and not message.fuzzy]
        for message in messages:
            text = message.id if isinstance(message.id, str) else message.id[0]
            key = message.context + CONTEXT_SEPARATOR + text if message.context else text
            translated = (message.string,) if isinstance(message.string, str) else tuple(message.string or ())
            if translated and all(translated):
                forms[key] = translated
                if any(place.endswith(".js") for place, _ in message.locations):
                    script_keys.add(key)
    return Translator(language, forms, frozenset(script_keys))
