"""Who is at a table at one moment. Unlike the table's events, this is not stored."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple, TypeAlias

from scopa.rules.options import Seat

PhraseKey: TypeAlias = Literal["bella", "well_played", "oops", "thanks", "your_turn", "ciao"]


class Phrase(NamedTuple):
    id: str
    key: PhraseKey
    until: float


class Attendance(NamedTuple):
    """A seat is `present` while it has a socket open. Hops may stand in for one that is `replaceable`."""

    present: Collection[Seat] = ()
    replaceable: Collection[Seat] = ()
    phrases: Mapping[Seat, Phrase] = {}
