"""A table whose people pass one device round."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import ConfigDict, Field
from pydantic_core import to_json

from scopa.bots.levels import Level
from scopa.rules.options import Rules
from scopa.tables.live.tickets import Ticket, open_with
from scopa.tables.model.keys import hash_token
from scopa.tables.model.one_device import Person, open_one_device
from scopa.tables.model.view_types import TableView
from scopa.tables.model.views import hand_view
from scopa.web.api.access import Seated, tables_of
from scopa.web.api.bodies import Body, ForSeat, Name, RuleKeys
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import limited

router = APIRouter(prefix="/api", tags=["one device"])


class NamedPerson(Body):
    name: Name


class NewOneDevice(ForSeat):
    """`seats` has a person or Hops's level for each player, and at least two people."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"seats": [{"name": "Ada"}, {"name": "Bea"}]}]})

    rules: RuleKeys = Field(default_factory=dict)
    seats: Annotated[list[NamedPerson | Level], Field(min_length=2, max_length=4)]


@router.post(
    "/one-device",
    status_code=201,
    dependencies=[Depends(limited("tables"))],
    responses=problems(401, 429, 503),
)
async def open_one_device_table(request: Request, body: NewOneDevice) -> Ticket:
    """The token holds every person's seat, and acts for the one whose turn it is."""
    seats = [Person(each.name) if isinstance(each, NamedPerson) else each for each in body.seats]
    opening = open_one_device(hash_token(body.token), Rules.from_dict(body.rules), seats)
    return await open_with(tables_of(request), body.token, opening)


@router.get("/tables/{table_id}/hand", response_model=TableView, responses=problems(401, 404, 503))
async def read_hand(player: Seated) -> Response:
    """The view of the person to play, which no other route gives on one device. Elsewhere, the seat's own."""
    room = player.room
    return Response(to_json(hand_view(room.table, player.seat, room.public)), media_type="application/json")
