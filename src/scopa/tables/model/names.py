"""Players' names: any script, and nothing that could disturb the text around them."""

import unicodedata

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


def _is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in _CONTROL_CATEGORIES
        or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
    )


def _is_visible(character: str) -> bool:
    return unicodedata.category(character) not in {"Cf", "Zs", "Mn", "Me"} and character not in _FILLERS
