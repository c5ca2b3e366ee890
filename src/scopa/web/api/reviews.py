"""Reviews, one deal to a request, of a table or of an uploaded record."""

from typing import Annotated, TypeAlias

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic_core import to_json

from scopa.answers.excerpts import Excerpt, excerpt, uploaded_excerpt
from scopa.answers.review_types import DealReview
from scopa.answers.reviews import deal_review
from scopa.coach.grading import grade
from scopa.rules.options import Seat
from scopa.tables.live.search_pool import Priority
from scopa.tables.model.checks import check_seat
from scopa.web.api.access import AnyRoom, CallersPhrases, tables_of
from scopa.web.api.errors import problems
from scopa.web.api.play import MatchRecord
from scopa.web.hosting.limits import limited
from scopa.words.phrases import Phrases

router = APIRouter(
    prefix="/api",
    tags=["coach"],
    dependencies=[Depends(limited("reviews"))],
    responses=problems(404, 429, 503),
)

DealNumber: TypeAlias = Annotated[int | None, Query(ge=1, description="The latest finished deal if absent.")]
Reader: TypeAlias = Annotated[Seat | None, Query(description="The seat to call “you”. Without it, names.")]
RECORD_BODY = {
    "required": True,
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/MatchRecord"}}},
}


class ReviewView(DealReview):
    """One deal of `record`, counted from 1. `points` is by deal and side, and `splits` by side.

    `positions` has one entry before each play and one for the end. `costliest` lists, for each seat, the
    indexes in `plays` of its worst mistakes. `accuracy` is by seat, from 0 to 100. `story` tells this deal,
    and `match_story` all the finished ones.
    """

    record: MatchRecord


@router.get("/tables/{table_id}/review", response_model=ReviewView)
async def review_table(
    request: Request, room: AnyRoom, say: CallersPhrases, deal: DealNumber = None, reader: Reader = None
) -> Response:
    """A finished deal's review. Like the record it needs no seat, and it does not make a match coached."""
    return await _answer(request, excerpt(room.table.numbered_record, deal), say, reader)


@router.post("/reviews", response_model=ReviewView, openapi_extra={"requestBody": RECORD_BODY})
async def review_record(
    request: Request, say: CallersPhrases, deal: DealNumber = None, reader: Reader = None
) -> Response:
    """The same for a record of up to 1 MB, in any encoding. All of it is checked, and nothing is stored."""
    worker = tables_of(request).record_reader
    found = await worker.run(Priority.REVIEW, uploaded_excerpt, await request.body(), deal)
    return await _answer(request, found, say, reader)


async def _answer(request: Request, found: Excerpt, say: Phrases, reader: Seat | None) -> Response:
    """The record is put in as it was written, so that its length costs the event loop nothing."""
    rules, search = found.deal.board.rules, tables_of(request).search
    if reader is not None:
        check_seat(rules, reader)
    # One position at a time, so that a review takes one worker and a move waits for one play's grade at most.
    grades = tuple([await search.run(Priority.REVIEW, grade, *each) for each in found.plays])
    review = to_json(deal_review(found, grades, say, reader))
    return Response(b'{"record":%b,%b' % (found.record, review[1:]), media_type="application/json")
