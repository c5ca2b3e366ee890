"""Reviews, one deal to a request, of a table or of an uploaded record."""

from typing import Annotated, TypeAlias

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic_core import to_json

from scopa.coach.grading import grade
from scopa.coach.review import Review, accuracy, positions
from scopa.rules.cards import card_names
from scopa.rules.deal import Deal
from scopa.rules.options import Seat
from scopa.tables.live.excerpts import Excerpt, excerpt, uploaded_excerpt
from scopa.tables.live.search_pool import Priority
from scopa.tables.model.checks import check_seat
from scopa.web.api.access import AnyRoom, CallersPhrases, tables_of
from scopa.web.api.errors import problems
from scopa.web.api.review_types import DealReview, OpenPosition, ReviewView, SplitView
from scopa.web.hosting.limits import limited
from scopa.words.comments import comment
from scopa.words.people import People, distinct_names
from scopa.words.phrases import Phrases
from scopa.words.story import deal_story, match_story

router = APIRouter(
    prefix="/api",
    tags=["coach"],
    dependencies=[Depends(limited("reviews"))],
    responses=problems(404, 429, 503),
)

DealNumber: TypeAlias = Annotated[int | None, Query(ge=1, description="The latest finished deal if absent.")]
Reader: TypeAlias = Annotated[Seat | None, Query(description="The seat to call “you”. Without it, names.")]
_RECORD_BODY = {
    "required": True,
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/MatchRecord"}}},
}


@router.get("/tables/{table_id}/review", response_model=ReviewView)
async def review_table(
    request: Request, room: AnyRoom, say: CallersPhrases, deal: DealNumber = None, reader: Reader = None
) -> Response:
    """A finished deal's review. Like the record it needs no seat, and it does not make a match coached."""
    return await _answer(request, excerpt(room.table.numbered_record, deal), say, reader)


@router.post("/reviews", response_model=ReviewView, openapi_extra={"requestBody": _RECORD_BODY})
async def review_record(request: Request, say: CallersPhrases, deal: DealNumber = None) -> Response:
    """The same for a record of up to 1 MB, in any encoding. All of it is checked, and nothing is stored."""
    reader = tables_of(request).record_reader
    found = await reader.run(Priority.REVIEW, uploaded_excerpt, await request.body(), deal)
    return await _answer(request, found, say, None)


async def _answer(request: Request, found: Excerpt, say: Phrases, reader: Seat | None) -> Response:
    """The record is put in as it was written, so that its length costs the event loop nothing."""
    rules, search = found.deal.board.rules, tables_of(request).search
    if reader is not None:
        check_seat(rules, reader)
    # One position at a time, so that a review takes one worker and a move waits for one play's grade at most.
    grades = tuple([await search.run(Priority.REVIEW, grade, *each) for each in found.plays])
    people = People(say, rules, distinct_names(found.names), reader)
    review = to_json(_review(found, Review(found.deal, grades), people))
    return Response(b'{"record":%b,%b' % (found.record, review[1:]), media_type="application/json")


def _review(found: Excerpt, review: Review, people: People) -> DealReview:
    end, seats = found.deal.board, range(people.rules.players)
    comments = [comment(review, view, people) for view, _ in found.plays]
    accuracies = (accuracy(review.grades, seat) for seat in seats)
    return {
        "points": found.points,
        "deal": found.number,
        "positions": [_position(each) for each in positions(found.deal)],
        "plays": [
            {
                "seat": graded.seat,
                "move": str(graded.move),
                "scopa": play.scopa,
                "best": str(graded.best),
                "expected": round(graded.expected, 3),
                "loss": round(graded.loss, 3),
                "verdict": graded.verdict,
                "reasons": said.reasons,
                "advised": str(graded.advised),
                "grade": graded.grade,
                "idea": graded.idea.key if graded.idea else None,
                "title": said.title,
                "lesson": said.lesson,
                "obvious": graded.obvious and str(graded.obvious),
                "then": said.then,
            }
            for play, graded, said in zip(end.plays, review.grades, comments, strict=True)
        ],
        "last_capture": end.last_capture,
        "costliest": [review.costliest(seat) for seat in seats],
        "splits": [_split(review, side) for side in range(people.rules.sides)],
        "reader": people.reader,
        "story": deal_story(review, people),
        "match_story": match_story(found.story, people),
        "accuracy": [each and round(each, 1) for each in accuracies],
        "turning_points": [
            {"play": play, "size": round(size, 3), "text": comments[play].in_short}
            for play, size in review.turning_points()
        ],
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
