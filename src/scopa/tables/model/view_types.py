"""The shape of a view on the wire. The OpenAPI description is made from these."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NotRequired, TypeAlias

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12.

from scopa.bots.levels import Level
from scopa.rules.options import Seat, Side
from scopa.tables.model.attendance import PhraseKey
from scopa.tables.model.table import Phase, SeatKind


@dataclass(frozen=True)
class _Matching:
    """Puts a pattern in the description, without this module having to import pydantic."""

    pattern: str

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, str]:
        return {"type": "string", "pattern": f"^{self.pattern}$"}


_CARD = "(10|[1-9])[dcsb]"
CardName: TypeAlias = Annotated[str, _Matching(_CARD)]
MoveName: TypeAlias = Annotated[str, _Matching(rf"{_CARD}(:{_CARD}(\+{_CARD})*)?")]


class PhraseView(TypedDict):
    """`id` differs for each sending."""

    id: str
    key: PhraseKey


class SeatView(TypedDict):
    """`level` is the bot's, or the stand-in's while one plays. `cards` counts the hand."""

    kind: SeatKind
    name: str | None
    name_number: int
    level: Level | None
    cards: int
    ready: bool
    present: bool
    left: bool
    replaceable: bool
    stood_in: bool
    idle: bool
    first_deal: int
    accepts_rematch: bool | None
    phrase: PhraseView | None


class AwaitedView(TypedDict):
    """Whom the table is waiting for. `since` is in seconds since 1970, by the server's clock."""

    seats: list[Seat]
    since: float


class OfferView(TypedDict):
    """The rematch that `seat` has offered."""

    seat: Seat
    rules: dict[str, int | bool]
    clock: int | None


class SenderView(TypedDict):
    """Who played the deal before sending it. `points` is by side."""

    name: str
    points: list[int]
    coached: bool


class KnownDealView(TypedDict):
    """The table plays one deal that is known in advance. A daily deal has a `date`, any other a `sender`."""

    date: str | None
    sender: SenderView | None


class PlayView(TypedDict):
    seat: Seat
    move: MoveName
    scopa: bool


class DeclaredView(TypedDict):
    """A hand that was shown for points, once `play` plays had been made. Its cards count as `values`."""

    play: int
    seat: Seat
    cards: list[CardName]
    values: list[int]
    points: int


class Leftovers(TypedDict):
    side: Side | None
    cards: list[CardName]


class TieBreak(TypedDict):
    """The value that settled a level count, and each side's cards of it."""

    value: int
    cards: list[list[CardName]]


class ResultRow(TypedDict):
    """One category of the score. The lists are by side."""

    category: str
    winner: Side | None
    counts: list[int]
    points: list[int]
    cards: list[list[CardName]]
    tie_break: NotRequired[TieBreak]


class Result(TypedDict):
    """A finished deal. `primiera` has, by side, the points of each card in the primiera row.

    `declared` is empty in a game without declarations. `outright_winner` won the match by all ten coins.
    """

    points: list[int]
    scope: list[int]
    declared: list[int]
    outright_winner: Side | None
    leftovers: Leftovers
    salt: str | None
    deck: list[CardName]
    rows: list[ResultRow]
    primiera: list[list[int]]


class Revealed(TypedDict):
    """What the seal was made from, of a deal that a resignation cut short."""

    salt: str
    deck: list[CardName]


class BoardView(TypedDict):
    """If `opening_scope` is not 0, the dealer's side took the opening cards for that many scope."""

    dealer: Seat | None
    opening: list[CardName]
    opening_scope: int
    declared: list[DeclaredView]
    table: list[CardName]
    stock: int
    plays: list[PlayView]
    piles: list[int]
    scope: list[int]


class PublicView(BoardView):
    id: str
    version: int
    rules: dict[str, int | bool]
    clock: int | None
    phase: Phase
    turn: Seat | None
    awaited: AwaitedView
    practice: bool
    coached: bool
    known_deal: KnownDealView | None
    one_device: bool
    code: str | None
    host: Seat | None
    seats: list[SeatView]
    deal: int
    seal: str | None
    stand_in_plays: Sequence[int]
    result: Result | None
    revealed: Revealed | None
    scores: list[int]
    totals: Sequence[Sequence[int]]
    winner: Side | None
    resigned: Seat | None
    tally: list[int]
    offer: OfferView | None
    rematch: str | None
    waking: bool


class TableView(PublicView):
    """All that one seat, or a spectator, may know of a table."""

    seat: Seat | None
    hand: list[CardName]
    legal: list[MoveName]
