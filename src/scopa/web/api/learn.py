"""What the first lesson, the ideas' pages and the primiera calculator ask of the rules."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from scopa.rules.cards import Card, card_names
from scopa.rules.categories import PRIMIERA_POINTS, primiera, primiera_cards
from scopa.rules.errors import N_
from scopa.rules.moves import Move
from scopa.rules.scoring import score
from scopa.rules.view import check_distinct
from scopa.tables.model.errors import InputError, NotFoundError
from scopa.web.api.access import CallersPhrases
from scopa.web.api.bodies import Body
from scopa.web.api.errors import problems
from scopa.web.pages.guides.idea_pages import exercises
from scopa.web.pages.guides.lesson import judge_move, judge_point, steps

router = APIRouter(prefix="/api", tags=["learn"])

MOST_PILES = 3
_SIDES = {"you": 0, "hops": 1, "nobody": None}


class MoveTry(Body):
    step: Literal["match", "sum", "equal", "choice", "scopa"]
    move: str = Field(examples=["5d:5c"])


class IdeaTry(Body):
    move: str = Field(examples=["5d:5c"])


class PointTry(Body):
    category: Literal["cards", "coins", "settebello", "primiera"]
    winner: Literal["you", "hops", "nobody"]


class Judged(BaseModel):
    right: bool
    feedback: str


class Piles(Body):
    """A pile for each side. Its best card in each suit is enough."""

    piles: list[list[str]] = Field(
        examples=[[["7d", "7c", "6s", "1b"], ["7s", "7b"]]],
        json_schema_extra={"minItems": 1, "maxItems": MOST_PILES},
    )


class Primiera(BaseModel):
    """The best card of each suit and its points. A pile that lacks a suit has no `total`."""

    cards: list[str]
    points: list[int]
    total: int | None


class Primiere(BaseModel):
    """`winner` is an index into `piles`, or null when nobody scores the point."""

    piles: list[Primiera]
    winner: int | None


@router.post("/lesson/moves", responses=problems())
async def try_lesson_move(body: MoveTry, say: CallersPhrases) -> Judged:
    """Whether this is the move that a step of the lesson asks for, and if not, why."""
    return Judged(**judge_move(steps()[body.step], Move.parse(body.move), say)._asdict())


@router.post("/lesson/points", responses=problems())
async def try_lesson_point(body: PointTry, say: CallersPhrases) -> Judged:
    """Whether this is who scores a point in the lesson's count, with the figures that decide it."""
    return Judged(**judge_point(steps()["count"], body.category, _SIDES[body.winner], say)._asdict())


@router.post("/ideas/{key}/moves", responses=problems(404))
async def try_idea_move(key: str, body: IdeaTry, say: CallersPhrases) -> Judged:
    """Whether this is the move for the position on an idea's page, and if not, why."""
    if key not in exercises():
        raise NotFoundError("unknown_idea", N_("There is no such idea."))
    return Judged(**exercises()[key].judge(Move.parse(body.move), say)._asdict())


@router.post("/primiera", responses=problems())
async def count_primiera(body: Piles) -> Primiere:
    """Each pile's primiera, and who scores it."""
    if not 1 <= len(body.piles) <= MOST_PILES:
        raise InputError("bad_piles", N_("There must be 1 to {most} piles."), most=MOST_PILES)
    piles = [[Card.parse(card) for card in pile] for pile in body.piles]
    check_distinct([card for pile in piles for card in pile])
    return Primiere(piles=list(map(_primiera_of, piles)), winner=score(piles).winners["primiera"])


def _primiera_of(pile: list[Card]) -> Primiera:
    best = primiera_cards(pile)
    return Primiera(
        cards=card_names(best),
        points=[PRIMIERA_POINTS[card.value] for card in best],
        total=primiera(pile),
    )
