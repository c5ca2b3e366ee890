"""The shape of hints and the card counter on the wire."""

from typing_extensions import TypedDict

from scopa.rules.options import Side
from scopa.tables.model.view_types import CardName, MoveName


class ComparedMove(TypedDict):
    """`points` is the deal's expected margin, and `loss` how far that is below the best move's."""

    move: MoveName
    points: float
    loss: float
    scopa_risk: float


class HintView(TypedDict):
    """For the table at `version`. `lesson` tells the `idea` named `title`, and `reasons` are the figures.

    `why_not` answers the move `about`, and is empty only if that is the advised one. The next player would
    punish it with `reply`, if holding that card. `compare` has every legal move, the advised first.
    """

    version: int
    move: MoveName
    idea: str | None
    title: str | None
    lesson: str
    about: MoveName
    why_not: list[str]
    reply: MoveName | None
    reasons: list[str]
    compare: list[ComparedMove]


class CheckView(TypedDict):
    """Whether a review would call the move a blunder, at the table's `version`."""

    version: int
    blunder: bool


class StandingView(TypedDict):
    """`winner` is the side that leads. Once `settled`, the remaining cards can't change it."""

    category: str
    counts: list[int]
    settled: bool
    winner: Side | None
    text: str


class CounterView(TypedDict):
    version: int
    unseen: list[CardName]
    standings: list[StandingView]
