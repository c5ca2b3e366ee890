"""The socket: a token comes in, and views go out."""

import asyncio
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from scopa.rules.errors import N_, ScopaError
from scopa.tables.live.room import Room
from scopa.tables.model import actions
from scopa.tables.model.errors import InputError, LimitError, UnavailableError, unknown_table
from scopa.tables.model.keys import hash_token
from scopa.tables.model.seating import connect
from scopa.web.api.access import tables_of
from scopa.web.api.errors import status_of
from scopa.web.hosting.limits import client_of, limits_of

router = APIRouter()

GREETING_SECONDS = 10
MESSAGES_A_MINUTE = 120
POLICY_VIOLATION, TRY_AGAIN_LATER = 1008, 1013
# A refusal closes the socket with this plus the status that it would have over HTTP.
REFUSED = 4000


class Greeting(BaseModel):
    token: str | None = None


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    if not _is_from_this_site(socket):
        return await socket.close(POLICY_VIOLATION)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with limits_of(socket).socket_from(client_of(socket.client)):
                await _attend(socket, table_id, await _greeting(socket))
        except ScopaError as error:
            code = TRY_AGAIN_LATER if isinstance(error, UnavailableError) else REFUSED + status_of(error)
            # The peer may have gone, or uvicorn have closed the socket, in the meantime.
            with suppress(RuntimeError):
                await socket.close(code, error.code)


def _is_from_this_site(socket: WebSocket) -> bool:
    """Browsers always name the page's origin. Other programs send none."""
    origin, host = socket.headers.get("origin"), socket.headers.get("host", "").lower()
    return origin is None or origin.lower() in (f"http://{host}", f"https://{host}")


async def _greeting(socket: WebSocket) -> str | None:
    """The hash of the token in the first message, or None for a watcher."""
    try:
        async with asyncio.timeout(GREETING_SECONDS):
            token = Greeting.model_validate_json(await _next_message(socket)).token
    except (TimeoutError, ValidationError):
        raise InputError("bad_greeting", N_("The first message must give a token, or null.")) from None
    return None if token is None else hash_token(token)


async def _next_message(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    return message.get("text") or ""


async def _attend(socket: WebSocket, table_id: str, token_hash: str | None) -> None:
    room, changed = await tables_of(socket).room(table_id), asyncio.Event()
    causes: list[Exception] = []
    try:
        async with asyncio.TaskGroup() as both:
            both.create_task(_follow_seat(socket, room, changed, token_hash))
            await _answer_pings(socket, changed)
    except ExceptionGroup as ended:
        causes.append(ended.with_traceback(None).exceptions[0])
    # No frame may keep the exception: that cycle would hold the socket and its room until a full collection.
    raise causes.pop()


async def _follow_seat(socket: WebSocket, room: Room, changed: asyncio.Event, token_hash: str | None) -> None:
    """Be present in whichever seat the token holds, until it holds none."""
    while True:
        seat = None if token_hash is None else await room.seat_of(token_hash)
        with (
            limits_of(socket).socket_at(room.table.id, seat),
            tables_of(socket).listening(room, seat, changed),
        ):
            if seat is not None and room.table.occupants[seat].left:
                await room.act(token_hash, actions.Connect())
            while await changed.wait() and (token_hash is None or room.table.held_by(token_hash) == seat):
                changed.clear()
                if room.gone:
                    raise unknown_table()
                if seat is not None and not room.table.occupants[seat].left and connect(room.table, seat):
                    # Hops stood in before this socket opened, or before another server had heard of it.
                    await room.act(token_hash, actions.Connect())
                else:
                    await _send(socket, room.view(seat))


async def _send(socket: WebSocket, view: bytes) -> None:
    try:
        await socket.send_text(view.decode())
    except RuntimeError:
        # This is how uvicorn says that it has already closed the socket.
        raise WebSocketDisconnect from None


async def _answer_pings(socket: WebSocket, changed: asyncio.Event) -> None:
    while True:
        started = time.monotonic()
        for _ in range(MESSAGES_A_MINUTE):
            await _next_message(socket)
            changed.set()
        if time.monotonic() - started < 60:
            raise LimitError("too_many_messages", N_("This connection has sent too many messages."))
