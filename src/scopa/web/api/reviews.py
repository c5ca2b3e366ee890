"""Reviews, one deal to a request, of a table or of an uploaded record."""

import asyncio
from typing import Annotated, TypeAlias, cast

from fastapi import APIRouter, Depends, Query, Request

from scopa.coach.review import Review, decisions, grade, positions
from scopa.rules.cards import card_names
from scopa.rules.deal import Deal
from scopa.rules.errors import N_, RecordError
from scopa.rules.record import Record, replay_record
from scopa.tables.live.search_pool import Priority
from scopa.tables.model.errors import NotFoundError
from scopa.web.api.access import AnyRoom, CallersVoice, tables_of
from scopa.web.api.coach_types import OpenPosition, ReviewView, SplitView
from scopa.web.api.errors import problems
from scopa.web.api.play import MatchRecord
from scopa.web.hosting.limits import limited
from scopa.words.phrases import Phrases
from scopa.words.reasons import sentences

# Every deal scores the settebello, so even three sides playing to 101 need fewer, barring endless ties.
MOST_DEALS = 400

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


@router.get("/tables/{table_id}/review")
async def review_table(
    request: Request, room: AnyRoom, say: CallersVoice, deal: DealNumber = None
) -> ReviewView:
    """A finished deal's review. Like the record it needs no seat, and it does not make a match coached."""
    return await _review(request, room.table.record, deal, say)


@router.post("/reviews", openapi_extra={"requestBody": _RECORD_BODY})
async def review_record(request: Request, say: CallersVoice, deal: DealNumber = None) -> ReviewView:
    """The same for a record of up to 1 MB, in any encoding. All of it is checked, and nothing is stored."""
    for record in replay_record(await request.body()):
        if len(record.match.deals) > MOST_DEALS:
            raise RecordError("too_many_deals", N_("This record has over {most} deals."), most=MOST_DEALS)
        # Lets other tables' moves through between one deal and the next.
        await asyncio.sleep(0)
    return await _review(request, record, deal, say)


async def _review(request: Request, record: Record, number: int | None, say: Phrases) -> ReviewView:
    match, search = record.match, tables_of(request).search
    if not match.finished_deals:
        raise NotFoundError("no_finished_deal", N_("There is no finished deal to review yet."))
    number = number or len(match.finished_deals)
    if number > len(match.finished_deals):
        raise NotFoundError(
            "unknown_deal", N_("The last finished deal is number {last}."), last=len(match.finished_deals)
        )
    deal, plays = match.deals[number - 1], decisions(match, number - 1)
    # One position at a time, so that a review takes one worker and a move waits for one search at most.
    review = Review(deal, tuple([await search.run(Priority.REVIEW, grade, *each) for each in plays]))
    return {
        "record": cast(MatchRecord, record.to_dict()),
        "points": [list(each.board.score().points) for each in match.finished_deals],
        "deal": number,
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
        "costliest": [review.costliest(seat) for seat in range(match.rules.players)],
        "splits": [_split(review, side) for side in range(match.rules.sides)],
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
