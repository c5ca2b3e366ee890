"""Offering a rematch, answering the offer, or dealing one without asking."""

from fastapi import APIRouter, Depends, Request, Response

from scopa.tables.live import tickets
from scopa.tables.live.tickets import Ticket
from scopa.tables.model import actions
from scopa.tables.model.view_types import TableView
from scopa.web.api.access import Seated, tables_of
from scopa.web.api.bodies import NewOffer, NewTerms
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import limited

router = APIRouter(prefix="/api/tables/{table_id}", tags=["rematch"], responses=problems(401, 404, 429, 503))
_OPENS_A_TABLE = [Depends(limited("tables"))]


@router.post("/offer", response_model=TableView, dependencies=_OPENS_A_TABLE, responses=problems(409))
async def offer_rematch(request: Request, player: Seated, body: NewOffer | None = None) -> Response:
    """The terms on offer accept it, and any others replace it. Once all accept, `rematch` names the table."""
    table, body = player.room.table, body or NewOffer()
    terms = body.over(table.offer.terms if table.offer else table.terms)
    await tickets.offer_rematch(tables_of(request), player.room, player.token, terms, start=body.start)
    return player.view()


@router.delete("/offer", response_model=TableView, dependencies=[Depends(limited("seats"))])
async def decline_rematch(player: Seated) -> Response:
    """Turns the offer down, or takes an acceptance back. An offer that nobody accepts is gone."""
    return await player.act(actions.DeclineRematch())


@router.post("/rematch", dependencies=_OPENS_A_TABLE, responses=problems(409))
async def open_rematch(request: Request, player: Seated, body: NewTerms | None = None) -> Ticket:
    """A new table with the same seats and tokens, dealt at once. Asking again gives the same one."""
    terms = (body or NewTerms()).over(player.room.table.terms)
    return await tickets.deal_rematch(tables_of(request), player.room, player.token, terms)
