"""Making a move: the one route whose cost decides how many tables a server holds."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError

from scopa.tables.model import actions
from scopa.tables.model.view_types import TableView
from scopa.web.api.access import Mover, find_mover, view_for
from scopa.web.api.bodies import NewMove
from scopa.web.api.errors import problems


async def play_move(player: Mover, body: NewMove) -> Response:
    """Checked for token, version, turn and legality, in that order. A move sent again gets 409."""
    await player.room.act(player.token_hash, actions.play, body.version, body.move)
    return view_for(player)


class _MoveRoute(APIRoute):
    """Hands a well-formed move straight over, and leaves FastAPI to explain any other request."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        usual_way = super().get_route_handler()

        async def handle(request: Request) -> Response:
            player = await find_mover(request, request.path_params["table_id"])
            try:
                body = NewMove.model_validate_json(await request.body())
            except ValidationError:
                return await usual_way(request)
            return await play_move(player, body)

        return handle


def add_move_route(app: FastAPI) -> None:
    """Call this before adding other routes, which are tried in order."""
    app.router.add_api_route(
        "/api/tables/{table_id}/moves",
        play_move,
        methods=["POST"],
        tags=["play"],
        response_model=TableView,
        responses=problems(401, 404, 409, 503),
        route_class_override=_MoveRoute,
    )
