"""The shape of the coach's answers on the wire."""

from typing_extensions import TypedDict

from scopa.coach.grading import Verdict
from scopa.rules.options import Seat, Side
from scopa.tables.model.view_types import CardName, MoveName
from scopa.web.api.play import MatchRecord


class ComparedMove(TypedDict):
    """`points` is the deal's expected margin, and `loss` how far that is below the best move's."""

    move: MoveName
    points: float
    loss: float
    scopa_risk: float


class HintView(TypedDict):
    """For the table at `version`. `lesson` tells the `idea` named `title`, and `reasons` are the figures.

    `why_not` answers the move `about`, and is empty only if that is the advised one. The next player would
    punish it with `reply`, if holding that unseen card. `compare` has every legal move, the advised first.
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


class OpenPosition(TypedDict):
    """`hands` is by seat. `piles` counts each side's cards."""

    hands: list[list[CardName]]
    table: list[CardName]
    piles: list[int]
    scope: list[int]


class GradedPlay(TypedDict):
    """`expected` is the margin that `best` promised the mover's side, and `loss` what `move` gave up."""

    seat: Seat
    move: MoveName
    scopa: bool
    best: MoveName
    expected: float
    loss: float
    verdict: Verdict
    reasons: list[str]


class SplitView(TypedDict):
    """`margin` is `luck` less the points `given_up` by mistakes, plus those `received` from the others'."""

    margin: float
    luck: float
    given_up: float
    received: float


class DealReview(TypedDict):
    points: list[list[int]]
    deal: int
    positions: list[OpenPosition]
    plays: list[GradedPlay]
    last_capture: Side | None
    costliest: list[list[int]]
    splits: list[SplitView]


class ReviewView(DealReview):
    """One deal of `record`, counted from 1. `points` is by deal and side, and `splits` by side.

    `positions` has one entry before each play and one for the end. `costliest` lists, for each seat, the
    indexes in `plays` of its worst mistakes.
    """

    record: MatchRecord
