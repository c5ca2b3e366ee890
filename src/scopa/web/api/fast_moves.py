"""A shortcut to `play_move`. FastAPI's routing and dependencies would add a quarter to a move's CPU."""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scopa.web.api.access import find_mover
from scopa.web.api.bodies import NewMove
from scopa.web.api.play import play_move

_MOVES = re.compile("/api/tables/([^/]+)/moves")


class FastMoves:
    """Anything but a well-formed move takes the usual way. `Guard` answers a refusal."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not (path := _MOVES.fullmatch(scope["path"])):
            return await self._app(scope, receive, send)
        player, message = await find_mover(Request(scope), path[1]), await receive()

        async def receive_again() -> Message:
            return message

        try:
            move = NewMove.model_validate_json(message["body"])
        except ValidationError:
            return await self._app(scope, receive_again, send)
        return await (await play_move(player, move))(scope, receive, send)
