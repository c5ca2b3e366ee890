"""Hints and the card counter."""

from fastapi import APIRouter, Depends, Request
from pydantic import Field

from scopa.answers.coach import counter_view, hint_view, legal_move, view_to_coach
from scopa.answers.coach_types import CounterView, HintView
from scopa.coach.hints import hint
from scopa.tables.live.search_pool import Priority
from scopa.web.api.access import CallersPhrases, Seated, tables_of
from scopa.web.api.bodies import Body
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import limited

router = APIRouter(prefix="/api", tags=["coach"])


class NewHint(Body):
    """`about` is the move that the advice is held against. By default it is the greediest."""

    about: str | None = Field(default=None, examples=["7d:3s+4b"])


@router.post(
    "/tables/{table_id}/hints",
    dependencies=[Depends(limited("hints"))],
    responses=problems(401, 403, 404, 409, 429, 503),
)
async def ask_for_hint(
    request: Request, player: Seated, say: CallersPhrases, body: NewHint | None = None
) -> HintView:
    """The move to play and why. The match becomes coached, unless the hint is refused."""
    table, search = player.room.table, tables_of(request).search
    view = view_to_coach(table, player.seat)
    about = None if body is None or body.about is None else legal_move(body.about, view)
    advice = await search.run(Priority.HINT, hint, view, search.effort, about)
    await player.room.mark_coached()
    return hint_view(table.version, view, advice, say)


@router.get("/tables/{table_id}/counter", responses=problems(401, 403, 404, 409, 503))
async def count_cards(player: Seated, say: CallersPhrases) -> CounterView:
    """The cards that this seat has not seen, and how each point stands. Only in a coached match."""
    return counter_view(player.room.table, player.seat, say)
