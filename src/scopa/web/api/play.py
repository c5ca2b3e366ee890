"""Opening a table and playing at it."""

from typing import Any, Literal, NotRequired

from fastapi import APIRouter, Depends, Request, Response
from typing_extensions import TypedDict

from scopa.rules.options import Rules, Seat
from scopa.tables.live.tickets import Ticket, host
from scopa.tables.model import actions
from scopa.tables.model.table import Terms
from scopa.tables.model.view_types import CardName, MoveName, TableView
from scopa.web.api.access import TOKEN_OPTIONAL, Anyone, AnyRoom, Mover, Seated, tables_of, view_for
from scopa.web.api.bodies import NewMove, NewPhrase, NewTable, NewTakeBack, RuleKeys
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import limited, limits_of

router = APIRouter(prefix="/api/tables", tags=["play"])


class RecordedDeal(TypedDict):
    """`seal` is the hex SHA-256 of `salt + ":" + " ".join(deck)`. A set practice deal has neither."""

    dealer: Seat
    deck: list[CardName]
    moves: list[MoveName]
    salt: NotRequired[str]
    seal: NotRequired[str]


class MatchRecord(TypedDict):
    format: Literal[1]
    rules: RuleKeys
    names: list[str]
    started_at: NotRequired[list[int]]
    deals: list[RecordedDeal]


@router.post(
    "", status_code=201, dependencies=[Depends(limited("tables"))], responses=problems(401, 429, 503)
)
async def open_table(request: Request, body: NewTable) -> Ticket:
    """Play starts at once if no seat is open."""
    terms = Terms(Rules.from_dict(body.rules), body.clock)
    return await host(tables_of(request), body.token, body.name, terms, body.seats, body.practice)


@router.get(
    "/{table_id}", response_model=TableView, responses=problems(401, 404, 503), openapi_extra=TOKEN_OPTIONAL
)
async def read_table(caller: Anyone) -> Response:
    """The seat's view, or a spectator's without a token."""
    return view_for(caller)


@router.post("/{table_id}/moves", response_model=TableView, responses=problems(401, 404, 409, 503))
async def play_move(player: Mover, body: NewMove) -> Response:
    """Checked for token, version, turn and legality, in that order. A move sent again gets 409."""
    return await player.act(actions.Play(body.version, body.move))


@router.post(
    "/{table_id}/take-back", response_model=TableView, responses=problems(401, 403, 404, 409, 429, 503)
)
async def take_back(player: Mover, body: NewTakeBack) -> Response:
    """Undoes your last move and Hops's replies, and makes the match coached. Sent again, it gets 409."""
    return await player.act(actions.TakeBack(body.version))


@router.post("/{table_id}/ready", response_model=TableView, responses=problems(401, 404, 503))
async def be_ready(player: Mover) -> Response:
    """The next deal starts when every person is ready. Between score sheets this does nothing."""
    return await player.act(actions.Ready())


@router.post("/{table_id}/resign", response_model=TableView, responses=problems(401, 404, 409, 503))
async def resign(player: Seated) -> Response:
    """Refused where it would end the match for a partner who is a person, or for two other sides."""
    return await player.act(actions.Resign())


@router.post("/{table_id}/phrases", response_model=TableView, responses=problems(401, 404, 429, 503))
async def say_phrase(request: Request, player: Seated, body: NewPhrase) -> Response:
    """The phrase shows in the seat's entry for a few seconds. It does not raise the version."""
    limits_of(request).spend("phrases", f"{player.room.table.id}/{player.seat}")
    tables_of(request).say(player.room, player.seat, body.key)
    return player.view()


@router.get("/{table_id}/record", response_model=MatchRecord, responses=problems(404, 503))
async def read_record(room: AnyRoom) -> dict[str, Any]:
    """The finished deals, with their decks and salts."""
    return room.table.record.to_dict()
