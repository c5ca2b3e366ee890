"""What the first lesson and the ideas' pages ask of the rules, and the count of a primiera."""

from typing import Literal

from fastapi import APIRouter
from pydantic import Field

from scopa.answers.ideas import judge_idea
from scopa.answers.lesson import STEPS, Judged, judge_move, judge_point
from scopa.answers.primiera import MOST_PILES, Primiere, primiere
from scopa.rules.moves import Move
from scopa.web.api.access import CallersPhrases
from scopa.web.api.bodies import Body
from scopa.web.api.errors import problems

router = APIRouter(prefix="/api", tags=["learn"])


class MoveTry(Body):
    step: Literal["match", "sum", "equal", "choice", "scopa"]
    move: str = Field(examples=["5d:5c"])


class IdeaTry(Body):
    move: str = Field(examples=["5d:5c"])


class PointTry(Body):
    category: Literal["cards", "coins", "settebello", "primiera"]
    winner: Literal["you", "hops", "nobody"]


class Piles(Body):
    """A pile for each side. Its best card in each suit is enough."""

    piles: list[list[str]] = Field(
        examples=[[["7d", "7c", "6s", "1b"], ["7s", "7b"]]],
        json_schema_extra={"minItems": 1, "maxItems": MOST_PILES},
    )


@router.post("/lesson/moves", responses=problems())
async def try_lesson_move(body: MoveTry, say: CallersPhrases) -> Judged:
    """Whether this is the move that a step of the lesson asks for, and if not, why."""
    return judge_move(STEPS[body.step], Move.parse(body.move), say)


@router.post("/lesson/points", responses=problems())
async def try_lesson_point(body: PointTry, say: CallersPhrases) -> Judged:
    """Whether this is who scores a point in the lesson's count, with the figures that decide it."""
    return judge_point(body.category, body.winner, say)


@router.post("/ideas/{key}/moves", responses=problems(404))
async def try_idea_move(key: str, body: IdeaTry, say: CallersPhrases) -> Judged:
    """Whether this is the move for the position on an idea's page, and if not, why."""
    return judge_idea(key, Move.parse(body.move), say)


@router.post("/primiera", responses=problems())
async def count_primiera(body: Piles) -> Primiere:
    """Each pile's primiera, and who scores it."""
    return primiere(body.piles)
