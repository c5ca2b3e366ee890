"""What a finished deal says of one seat's play and cards."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from scopa.answers.excerpts import uploaded_excerpt
from scopa.answers.studies import DealStudy, deal_study
from scopa.coach.grading import grade
from scopa.coach.study import choices_of
from scopa.rules.options import Seat
from scopa.tables.live.search_pool import Priority
from scopa.tables.model.checks import check_seat
from scopa.web.api.access import tables_of
from scopa.web.api.errors import problems
from scopa.web.api.reviews import RECORD_BODY, DealNumber
from scopa.web.hosting.limits import limited

router = APIRouter(
    prefix="/api",
    tags=["coach"],
    dependencies=[Depends(limited("reviews"))],
    responses=problems(404, 429, 503),
)


@router.post("/studies", openapi_extra={"requestBody": RECORD_BODY})
async def study_deal(
    request: Request,
    seat: Seat,
    deal: DealNumber = None,
    rate: Annotated[bool, Query(description="If false, nothing is searched: no rating, no mistakes.")] = True,
) -> DealStudy:
    """One seat's rating, mistakes, points and cards in one deal of a record. Nothing is stored."""
    tables = tables_of(request)
    found = await tables.record_reader.run(Priority.REVIEW, uploaded_excerpt, await request.body(), deal)
    check_seat(found.deal.board.rules, seat)
    choices = choices_of(found.plays, seat) if rate else []
    plays = [(view, await tables.search.run(Priority.REVIEW, grade, view, move)) for view, move in choices]
    return deal_study(found.deal, seat, plays)
