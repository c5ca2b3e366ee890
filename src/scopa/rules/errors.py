"""Errors that carry a code and a sentence which the edge can translate."""

import json
from itertools import islice
from typing import Any

QUOTED_LENGTH = 40


def N_(sentence: str) -> str:  # noqa: N802 - the name that gettext's extractors look for
    """Mark a sentence for the catalogue without translating it yet."""
    return sentence


def quoted(value: object) -> str:
    """Somebody's input, cut short and escaped, fit for a message in a page or a terminal."""
    if isinstance(value, bool | float | list | dict | None):
        # Input comes as JSON, which says null, true and false. Only its start is written, however deep it is.
        pieces = json.JSONEncoder(skipkeys=True, default=repr).iterencode(value)
        text = "".join(islice(filter(None, pieces), QUOTED_LENGTH + 1))
    else:
        text = repr(value[:QUOTED_LENGTH] if isinstance(value, str) else value)
    return text if len(text) <= QUOTED_LENGTH else text[:QUOTED_LENGTH] + "…"


class ScopaError(ValueError):
    """Something that Scopa refuses. `code` is for programs, `str(error)` for people."""

    def __init__(self, code: str, sentence: str, /, **details: Any) -> None:
        super().__init__(code, sentence)
        self.code, self.sentence, self.details = code, sentence, details

    def __str__(self) -> str:
        return self.sentence.format(**self.details)


class NotationError(ScopaError):
    """Text that is no card or move."""


class IllegalMoveError(ScopaError):
    """A move, or a new deal, that the rules forbid in this position."""


class RulesError(ScopaError):
    """Rules, a deck or a position that no game can have."""


class RecordError(ScopaError):
    """A record that can't be read or replayed."""
