"""Taking a seat, changing it, leaving it, giving it to Hops, and moving it to another device."""

from fastapi import APIRouter, Depends, Request, Response

from scopa.tables.live import tickets
from scopa.tables.live.tickets import Ticket
from scopa.tables.model import actions
from scopa.tables.model.view_types import TableView
from scopa.web.api.access import AnyRoom, AnyToken, Seated, tables_of
from scopa.web.api.bodies import ForSeat, NewBot, NewSeat, NewTerms, OtherSeat, SeatNumber
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import limited

router = APIRouter(prefix="/api/tables/{table_id}", tags=["seats"], responses=problems(404, 429, 503))
_COUNTED = [Depends(limited("seats"))]


@router.post("/seats", status_code=201, dependencies=[Depends(limited("joins"))], responses=problems(409))
async def take_seat(room: AnyRoom, body: NewSeat) -> Ticket:
    """Filling the last open seat deals the cards. A seat that was reopened in play gets the next deal's."""
    return await tickets.join(room, body.token, body.name, body.seat)


@router.delete(
    "/seats/{seat}", response_model=TableView, dependencies=_COUNTED, responses=problems(401, 403, 409)
)
async def reopen_seat(player: Seated, seat: SeatNumber) -> Response:
    """Before play the host reopens any other seat. In play anyone seated reopens a replaceable one."""
    return await player.act(actions.Reopen(seat))


@router.post("/swap", response_model=TableView, dependencies=_COUNTED, responses=problems(401, 409))
async def change_seat(player: Seated, body: OtherSeat) -> Response:
    """Before play, move to an open seat or change places with Hops."""
    return await player.act(actions.Swap(body.seat))


@router.post("/terms", response_model=TableView, dependencies=_COUNTED, responses=problems(401, 403, 409))
async def set_terms(player: Seated, body: NewTerms) -> Response:
    """Before play the host changes the rules or the turn clock."""
    return await player.act(actions.SetTerms(body.over(player.room.table.terms)))


@router.post("/leave", response_model=TableView, dependencies=_COUNTED, responses=problems(401))
async def leave_seat(player: Seated) -> Response:
    """Before play this frees the seat. Later the seat's next socket or move takes it back."""
    return await player.act(actions.Leave())


@router.post("/back", response_model=TableView, dependencies=_COUNTED, responses=problems(401))
async def come_back(player: Seated) -> Response:
    """Takes the seat back from Hops."""
    return await player.act(actions.ComeBack())


@router.post("/bots", response_model=TableView, dependencies=_COUNTED, responses=problems(401, 403, 409))
async def seat_hops(player: Seated, body: NewBot) -> Response:
    """Before play the host gives an open seat to Hops, or anyone seated does while the host is replaceable.

    In play anyone seated lets Hops stand in for a replaceable seat.
    """
    return await player.act(actions.SeatHops(body.seat, body.level))


@router.post("/token", dependencies=_COUNTED, responses=problems(401))
async def replace_token(
    request: Request, room: AnyRoom, old: AnyToken, body: ForSeat | None = None
) -> Ticket:
    """The old token stops working, and its sockets close with 4401."""
    return await tickets.move_seat(tables_of(request), room, old, (body or ForSeat()).token)
