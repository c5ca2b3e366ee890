"""The shape of a review on the wire."""

from typing_extensions import TypedDict

from scopa.coach.grading import Grade, Verdict
from scopa.rules.options import Seat, Side
from scopa.tables.model.view_types import CardName, MoveName


class OpenPosition(TypedDict):
    """`hands` is by seat. `piles` counts each side's cards. The seats in `face_up` declared their hands."""

    hands: list[list[CardName]]
    table: list[CardName]
    piles: list[int]
    scope: list[int]
    face_up: list[Seat]


class GradedPlay(TypedDict):
    """`expected` is the margin that `best` promised the mover's side, and `loss` what `move` gave up.

    `advised` is the move that a hint gives. A play with a `grade` has the `lesson` of its `idea`, if one
    explains it, and says what `then` happened. A good find names the `obvious` move that it passed over.
    """

    seat: Seat
    move: MoveName
    scopa: bool
    best: MoveName
    expected: float
    loss: float
    verdict: Verdict
    reasons: list[str]
    advised: MoveName
    grade: Grade | None
    idea: str | None
    title: str | None
    lesson: str | None
    obvious: MoveName | None
    then: list[str]


class TurningPointView(TypedDict):
    """`play` is an index in `plays`, and `size` about how many points turned on it."""

    play: int
    size: float
    text: str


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
    outright_winner: Side | None
    costliest: list[list[int]]
    splits: list[SplitView]
    reader: Seat | None
    story: list[str]
    match_story: list[str]
    accuracy: list[float | None]
    turning_points: list[TurningPointView]
