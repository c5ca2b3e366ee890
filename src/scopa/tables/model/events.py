"""What can happen at a table. These are stored, so no name changes, and a new field has a default."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from scopa.bots.levels import Level
from scopa.rules.options import Seat


@dataclass(frozen=True)
class Opened:
    rules: dict[str, int | bool]
    practice: bool
    code: str | None
    type: Literal["opened"] = "opened"


@dataclass(frozen=True)
class TermsSet:
    rules: dict[str, int | bool]
    clock: int | None
    type: Literal["terms_set"] = "terms_set"


@dataclass(frozen=True)
class Continued:
    """What a rematch takes over from the match before it. `wins` is by side."""

    first_dealer: Seat
    wins: list[int]
    type: Literal["continued"] = "continued"


@dataclass(frozen=True)
class Resumed:
    """A practice table takes a match up at these scores, by side."""

    scores: list[int]
    type: Literal["resumed"] = "resumed"


@dataclass(frozen=True)
class Sender:
    """Who played a deal before sending it, and the points that each side made then."""

    name: str
    points: list[int]
    coached: bool


@dataclass(frozen=True)
class Known:
    """The table plays one deal that is known in advance: that day's, or one that a friend has sent."""

    date: str | None = None
    sender: Sender | None = None
    type: Literal["known"] = "known"


@dataclass(frozen=True)
class OneDevice:
    """The table's people pass one device round."""

    type: Literal["one_device"] = "one_device"


@dataclass(frozen=True)
class Sat:
    seat: Seat
    name: str
    token_hash: str
    type: Literal["sat"] = "sat"


@dataclass(frozen=True)
class HopsSat:
    """Hops takes an open seat, or stands in for the person in it."""

    seat: Seat
    level: Level
    idle: bool = False
    type: Literal["hops_sat"] = "hops_sat"


@dataclass(frozen=True)
class Swapped:
    seat: Seat
    other: Seat
    type: Literal["swapped"] = "swapped"


@dataclass(frozen=True)
class Reopened:
    seat: Seat
    type: Literal["reopened"] = "reopened"


@dataclass(frozen=True)
class Dealt:
    dealer: Seat
    deck: str
    salt: str | None
    type: Literal["dealt"] = "dealt"


@dataclass(frozen=True)
class Played:
    move: str
    type: Literal["played"] = "played"


@dataclass(frozen=True)
class TimedOut:
    """The turn clock ran out, and Hops made this move."""

    move: str
    type: Literal["timed_out"] = "timed_out"


@dataclass(frozen=True)
class TookBack:
    """The deal in play keeps only this many of its plays, and the match is coached from here on."""

    kept: int
    type: Literal["took_back"] = "took_back"


@dataclass(frozen=True)
class Readied:
    seat: Seat
    type: Literal["readied"] = "readied"


@dataclass(frozen=True)
class Left:
    """Before the first deal this frees the seat. Later the seat waits for its owner."""

    seat: Seat
    type: Literal["left"] = "left"


@dataclass(frozen=True)
class Returned:
    seat: Seat
    type: Literal["returned"] = "returned"


@dataclass(frozen=True)
class TokenReplaced:
    seat: Seat
    token_hash: str
    type: Literal["token_replaced"] = "token_replaced"


@dataclass(frozen=True)
class Resigned:
    seat: Seat
    type: Literal["resigned"] = "resigned"


@dataclass(frozen=True)
class Offered:
    seat: Seat
    rules: dict[str, int | bool]
    clock: int | None
    type: Literal["offered"] = "offered"


@dataclass(frozen=True)
class Answered:
    seat: Seat
    accepts: bool
    type: Literal["answered"] = "answered"


@dataclass(frozen=True)
class Rematched:
    table_id: str
    type: Literal["rematched"] = "rematched"


SeatEvent: TypeAlias = Sat | HopsSat | Readied | Left | Returned | TokenReplaced | Reopened | Answered
Event: TypeAlias = (
    Opened
    | TermsSet
    | Continued
    | Resumed
    | Known
    | OneDevice
    | Swapped
    | Dealt
    | Played
    | TimedOut
    | TookBack
    | Resigned
    | Offered
    | Rematched
    | SeatEvent
)


class Entry(NamedTuple):
    """One version of a table: events that stand or fall together, and the person who caused them."""

    table_id: str
    version: int
    at: float
    seat: Seat | None
    events: list[Event]
