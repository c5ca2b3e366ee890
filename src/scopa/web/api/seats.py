"""Taking a seat, leaving it, giving it to Hops, and moving it to another device."""

from fastapi import APIRouter, Depends, Request, Response

from scopa.tables.live.service import Ticket
from scopa.tables.model import actions
from scopa.tables.model.view_types import TableView
from scopa.web.api.access import AnyRoom, Reader, Seated, tables_of, view_for
from scopa.web.api.bodies import NewBot, NewSeat
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import limited

router = APIRouter(prefix="/api/tables/{table_id}", tags=["seats"])
_COUNTED = [Depends(limited("seats"))]


@router.post(
    "/seats",
    status_code=201,
    dependencies=[Depends(limited("joins"))],
    responses=problems(404, 409, 429, 503),
)
async def take_seat(request: Request, room: AnyRoom, body: NewSeat) -> Ticket:
    """Filling the last open seat deals the cards."""
    return await tables_of(request).join(room, body.name, body.seat)


@router.post(
    "/leave", response_model=TableView, dependencies=_COUNTED, responses=problems(401, 404, 429, 503)
)
async def leave_seat(player: Seated) -> Response:
    """Before play this frees the seat. Later the seat's next socket or move takes it back."""
    await player.room.act(player.token_hash, actions.Leave())
    kept = player.room.table.occupants[player.seat].token_hash == player.token_hash
    return view_for(Reader(player.room, player.seat if kept else None))


@router.post(
    "/bots", response_model=TableView, dependencies=_COUNTED, responses=problems(401, 403, 404, 409, 429, 503)
)
async def seat_hops(player: Seated, body: NewBot) -> Response:
    """Before play the host gives an open seat to Hops, or anyone seated does while the host is replaceable.

    In play anyone seated lets Hops stand in for a replaceable seat.
    """
    await player.room.act(player.token_hash, actions.SeatHops(body.seat, body.level))
    return view_for(player)


@router.post("/token", dependencies=_COUNTED, responses=problems(401, 404, 429, 503))
async def replace_token(request: Request, player: Seated) -> Ticket:
    """The old token stops working, and its sockets close with 4401."""
    return await tables_of(request).replace_token(player.room, player.token_hash)
