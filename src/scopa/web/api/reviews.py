"""Reviews, one deal to a request, of a table or of an uploaded record."""

from typing import Annotated, TypeAlias

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic_core import to_json

from scopa.coach.grading import grade
from scopa.coach.review import Review, positions
from scopa.rules.cards import card_names
from scopa.rules.deal import Deal
from scopa.tables.live.excerpts import Excerpt, excerpt, uploaded_excerpt
from scopa.tables.live.search_pool import Priority, SearchPool
from scopa.web.api.access import AnyRoom, CallersVoice, tables_of
from scopa.web.api.coach_types import DealReview, OpenPosition, ReviewView, SplitView
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import limited
from scopa.words.phrases import Phrases
from scopa.words.reasons import sentences

router = APIRouter(
    prefix="/api",
    tags=["coach"],
    dependencies=[Depends(limited("reviews"))],
    responses=problems(404, 429, 503),
)

DealNumber: TypeAlias = Annotated[int | None, Query(ge=1, description="The latest finished deal if absent.")]
_RECORD_BODY = {
    "required": True,
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/MatchRecord"}}},
}


@router.get("/tables/{table_id}/review", response_model=ReviewView)
async def review_table(
    request: Request, room: AnyRoom, say: CallersVoice, deal: DealNumber = None
) -> Response:
    """A finished deal's review. Like the record it needs no seat, and it does not make a match coached."""
    return await _answer(request, excerpt(room.table.record, deal), say)


@router.post("/reviews", response_model=ReviewView, openapi_extra={"requestBody": _RECORD_BODY})
async def review_record(request: Request, say: CallersVoice, deal: DealNumber = None) -> Response:
    """The same for a record of up to 1 MB, in any encoding. All of it is checked, and nothing is stored."""
    reader = tables_of(request).record_reader
    found = await reader.run(Priority.REVIEW, uploaded_excerpt, await request.body(), deal)
    return await _answer(request, found, say)


async def _answer(request: Request, found: Excerpt, say: Phrases) -> Response:
    """The record is put in as it was written, so that its length costs the event loop nothing."""
    review = to_json(await _review(tables_of(request).search, found, say))
    return Response(b'{"record":%b,%b' % (found.record, review[1:]), media_type="application/json")


async def _review(search: SearchPool, found: Excerpt, say: Phrases) -> DealReview:
    deal, plays, rules = found.deal, found.plays, found.deal.board.rules
    # One position at a time, so that a review takes one worker and a move waits for one search at most.
    review = Review(deal, tuple([await search.run(Priority.REVIEW, grade, *each) for each in plays]))
    return {
        "points": found.points,
        "deal": found.number,
        "positions": [_position(each) for each in positions(deal)],
        "plays": [
            {
                "seat": graded.seat,
                "move": str(graded.move),
                "scopa": view.board.is_scopa(move),
                "best": str(graded.best),
                "expected": round(graded.expected, 3),
                "loss": round(graded.loss, 3),
                "verdict": graded.verdict,
                "reasons": sentences(graded.reasons, view, say),
            }
            for (view, move), graded in zip(plays, review.grades, strict=True)
        ],
        "last_capture": deal.board.last_capture,
        "costliest": [review.costliest(seat) for seat in range(rules.players)],
        "splits": [_split(review, side) for side in range(rules.sides)],
    }


def _position(deal: Deal) -> OpenPosition:
    return {
        "hands": [card_names(hand) for hand in deal.hands],
        "table": card_names(deal.board.table),
        "piles": [len(pile) for pile in deal.board.final_piles],
        "scope": list(deal.board.scope),
    }


def _split(review: Review, side: int) -> SplitView:
    split = review.split(side)
    luck = round(split.luck, 2)
    return {"margin": split.margin, "luck": luck, "given_up": split.given_up, "received": split.received}
