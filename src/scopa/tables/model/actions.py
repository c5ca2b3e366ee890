"""What can be asked of a table, as values. `decide` turns one into events, or refuses it."""

from dataclasses import dataclass
from typing import TypeAlias

from scopa.bots.levels import Level
from scopa.rules.options import Seat
from scopa.tables.model.table import Terms


@dataclass(frozen=True)
class Play:
    """`version` is that of the table in which the move was chosen."""

    version: int
    move: str


@dataclass(frozen=True)
class TakeBack:
    """Undo the last move of one's own, as it was at `version`, and Hops's replies to it."""

    version: int


class Ready:
    """Be done with the score sheet."""


class Resign:
    """Give the match up."""


class Leave:
    """Free the seat before the first deal, or say later that nobody should wait for its owner."""


class Connect:
    """Have a socket open."""


class ComeBack:
    """Take the seat back after leaving it, or from Hops."""


@dataclass(frozen=True)
class Swap:
    seat: Seat


@dataclass(frozen=True)
class Reopen:
    seat: Seat


@dataclass(frozen=True)
class SeatHops:
    seat: Seat
    level: Level


@dataclass(frozen=True)
class ReplaceToken:
    token_hash: str


@dataclass(frozen=True)
class SetTerms:
    terms: Terms


@dataclass(frozen=True)
class OfferRematch:
    terms: Terms


class DeclineRematch:
    """Turn the offer down, or take an acceptance back."""


@dataclass(frozen=True)
class LinkRematch:
    version: int
    table_id: str


@dataclass(frozen=True)
class Sit:
    name: str
    token_hash: str
    seat: Seat | None


@dataclass(frozen=True)
class HopsPlay:
    version: int
    move: str


@dataclass(frozen=True)
class TimeOut:
    version: int
    move: str


_SeatAction: TypeAlias = Leave | Connect | ComeBack | Swap | Reopen | SeatHops | ReplaceToken | SetTerms
_RematchAction: TypeAlias = OfferRematch | DeclineRematch | LinkRematch
PlayerAction: TypeAlias = Play | TakeBack | Ready | Resign | _SeatAction | _RematchAction
Action: TypeAlias = PlayerAction | Sit | HopsPlay | TimeOut
