"""What routes need to know of a request: its table, the seat that its token holds, and its language."""

from typing import Annotated, NamedTuple, TypeAlias

from fastapi import Depends, Request, Response
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase
from starlette.requests import HTTPConnection

from scopa.rules.options import Seat
from scopa.tables.live.room import Room
from scopa.tables.live.service import Tables
from scopa.tables.model.actions import PlayerAction
from scopa.tables.model.errors import bad_token
from scopa.tables.model.keys import hash_token
from scopa.web.pages.language import translator_for
from scopa.words.cards import Deck
from scopa.words.phrases import Phrases

# For a route's `openapi_extra`: it also answers without a token.
TOKEN_OPTIONAL: dict[str, object] = {"security": [{}]}


class Player(NamedTuple):
    room: Room
    seat: Seat
    token: str

    async def act(self, action: PlayerAction) -> Response:
        """Answers with the view, which is a spectator's if the token no longer holds a seat."""
        await self.room.act(hash_token(self.token), action)
        return self.view()

    def view(self) -> Response:
        return view_for(Reader(self.room, self.room.table.held_by(hash_token(self.token))))


class Reader(NamedTuple):
    """A player, or a spectator with no seat."""

    room: Room
    seat: Seat | None


def tables_of(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


def view_for(caller: Reader) -> Response:
    return Response(caller.room.view(caller.seat), media_type="application/json")


def _token_of(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise bad_token()
    return token.strip()


class _Bearer(SecurityBase):
    """One dependency does the whole job, because each further one would add to the cost of a move."""

    scheme_name = "token"
    model = HTTPBearer(description="The token that came with the seat.")

    def __init__(self, *, fresh: bool = True) -> None:
        self._fresh = fresh

    async def _player(self, request: Request, table_id: str) -> Player:
        room = await tables_of(request).room(table_id, fresh=self._fresh)
        token = _token_of(request)
        return Player(room, await room.seat_of(hash_token(token)), token)


class _TokenUnchecked(_Bearer):
    async def __call__(self, request: Request) -> str:
        return _token_of(request)


class _SeatRequired(_Bearer):
    async def __call__(self, request: Request, table_id: str) -> Player:
        return await self._player(request, table_id)


class _SeatOptional(_Bearer):
    async def __call__(self, request: Request, table_id: str) -> Reader:
        if "authorization" not in request.headers:
            return Reader(await tables_of(request).room(table_id), None)
        room, seat, _ = await self._player(request, table_id)
        return Reader(room, seat)


async def _room(request: Request, table_id: str) -> Room:
    return await tables_of(request).room(table_id)


async def _phrases(request: Request, deck: Deck = Deck.ITALIAN) -> Phrases:
    return Phrases(translator_for(request), deck)


CallersPhrases: TypeAlias = Annotated[Phrases, Depends(_phrases)]
AnyRoom: TypeAlias = Annotated[Room, Depends(_room)]
Anyone: TypeAlias = Annotated[Reader, Depends(_SeatOptional())]
AnyToken: TypeAlias = Annotated[str, Depends(_TokenUnchecked())]
Seated: TypeAlias = Annotated[Player, Depends(_SeatRequired())]
# Skips the read that a move does not need: storing it shows whether the room was behind.
find_mover = _SeatRequired(fresh=False)
Mover: TypeAlias = Annotated[Player, Depends(find_mover)]
