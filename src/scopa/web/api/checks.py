"""Checking a move for a blunder before it is played."""

from fastapi import APIRouter, Depends, Request
from pydantic import Field
from typing_extensions import TypedDict

from scopa.coach.grading import blunder
from scopa.rules.moves import Move
from scopa.tables.live.search_pool import Priority
from scopa.tables.model.checks import check_coaching
from scopa.tables.model.errors import not_your_turn
from scopa.web.api.access import Seated, tables_of
from scopa.web.api.bodies import Body
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import limited

router = APIRouter(prefix="/api", tags=["coach"])


class NewCheck(Body):
    move: str = Field(examples=["7d:3s+4b"])


class CheckView(TypedDict):
    """Whether a review would call the move a blunder, at the table's `version`."""

    version: int
    blunder: bool


@router.post(
    "/tables/{table_id}/checks",
    dependencies=[Depends(limited("hints"))],
    responses=problems(401, 403, 404, 409, 429, 503),
)
async def check_move(request: Request, player: Seated, body: NewCheck) -> CheckView:
    """Plays nothing. Like a hint, it makes the match coached unless it is refused."""
    table, move = player.room.table, Move.parse(body.move)
    check_coaching(table)
    if table.turn != player.seat or not (view := table.view(player.seat)):
        raise not_your_turn()
    table.match.play(move)  # Refuses an illegal move.
    found = await tables_of(request).search.run(Priority.HINT, blunder, view, move)
    await player.room.mark_coached()
    return {"version": table.version, "blunder": found is not None}
