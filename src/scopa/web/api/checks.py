"""Checking a move for a blunder before it is played."""

from fastapi import APIRouter, Depends, Request
from pydantic import Field

from scopa.answers.coach import legal_move, view_to_coach
from scopa.answers.coach_types import CheckView
from scopa.coach.grading import blunder
from scopa.tables.live.search_pool import Priority
from scopa.web.api.access import Seated, tables_of
from scopa.web.api.bodies import Body
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import limited

router = APIRouter(prefix="/api", tags=["coach"])


class NewCheck(Body):
    move: str = Field(examples=["7d:3s+4b"])


@router.post(
    "/tables/{table_id}/checks",
    dependencies=[Depends(limited("hints"))],
    responses=problems(401, 403, 404, 409, 429, 503),
)
async def check_move(request: Request, player: Seated, body: NewCheck) -> CheckView:
    """Plays nothing. Like a hint, it makes the match coached unless it is refused."""
    table = player.room.table
    view = view_to_coach(table, player.seat)
    move = legal_move(body.move, view)
    found = await tables_of(request).search.run(Priority.HINT, blunder, view, move)
    await player.room.mark_coached()
    return {"version": table.version, "blunder": found is not None}
