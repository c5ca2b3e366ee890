"""Players' names: any script, and nothing that could disturb the text around them."""

import itertools
import unicodedata
from collections.abc import Iterable

from scopa.rules.errors import N_
from scopa.tables.model.errors import InputError

LONGEST_NAME = 24
# With the spaces around it.
LONGEST_TYPED_NAME = 200
HOPS = "Hops"

_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Letters and signs by their category, yet drawn as nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"


def checked_name(typed: str) -> str:
    too_long = len(typed) > LONGEST_TYPED_NAME
    if not too_long and any(map(_is_control, typed)):
        raise InputError("bad_name", N_("A name can't hold control characters."))
    name = typed.strip()
    if too_long or len(name) > LONGEST_NAME or not any(map(_is_visible, name)):
        raise InputError("bad_name", N_("A name has 1 to {longest} characters."), longest=LONGEST_NAME)
    return name


def numbered(name: str, number: int) -> str:
    """The first Bea is "Bea" and the second "Bea 2". A long name is cut to make room for its number."""
    suffix = f"\N{NO-BREAK SPACE}{number}" if number > 1 else ""
    return name[: LONGEST_NAME - len(suffix)] + suffix


def free_number(name: str, taken: Iterable[str]) -> int:
    """The lowest that tells this name from those taken."""
    seen = set(map(_as_read, taken))
    return next(number for number in itertools.count(1) if _as_read(numbered(name, number)) not in seen)


def _as_read(name: str) -> str:
    return unicodedata.normalize("NFKC", name).lower()


def _is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in _CONTROL_CATEGORIES
        or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
    )


def _is_visible(character: str) -> bool:
    return unicodedata.category(character) not in {"Cf", "Zs", "Mn", "Me"} and character not in _FILLERS
