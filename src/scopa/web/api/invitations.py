"""Ways to a table: its link, that link's QR code, and the code that is read aloud."""

import io
import re
import time

import segno
from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from scopa.rules.errors import N_
from scopa.tables.live.room import Room
from scopa.tables.model.errors import InputError
from scopa.web.api.access import AnyRoom, tables_of
from scopa.web.api.errors import problems
from scopa.web.hosting import network
from scopa.web.hosting.limits import limited
from scopa.web.hosting.settings import Settings

router = APIRouter(prefix="/api", tags=["invitations"])

_HOST = re.compile(r"(?:(?P<name>[\w.-]{1,253})|\[(?P<address>[0-9a-fA-F:.]{2,45})\])(:\d{1,5})?", re.ASCII)
_SVG = "image/svg+xml"


class Invitation(BaseModel):
    """`reachable` is false when only this machine can open `url`.

    `code` is null once play has begun. `watch_code` is the same code, for as long as it finds the table.
    """

    url: str
    code: str | None
    watch_code: str | None
    reachable: bool


class FoundTable(BaseModel):
    id: str


@router.get("/codes/{code}", dependencies=[Depends(limited("codes"))], responses=problems(404, 429, 503))
async def find_table(request: Request, code: str, watch: bool = False) -> FoundTable:
    """Any letter case, with stray spaces or dashes. Once play has begun, a code works only with `watch`."""
    return FoundTable(id=(await tables_of(request).room_with_code(code, watch=watch)).table.id)


@router.get("/tables/{table_id}/invitation", responses=problems(404, 503))
async def read_invitation(request: Request, room: AnyRoom) -> Invitation:
    """What to send to a friend."""
    return _invitation(request, room)


@router.get(
    "/tables/{table_id}/invitation.svg",
    response_class=Response,
    dependencies=[Depends(limited("seats"))],
    responses={200: {"content": {_SVG: {"schema": {"type": "string"}}}}} | problems(404, 429, 503),
)
def draw_invitation(request: Request, room: AnyRoom) -> Response:
    """The invitation's link as a QR code."""
    picture = io.BytesIO()
    segno.make_qr(_invitation(request, room).url).save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type=_SVG)


def _invitation(request: Request, room: Room) -> Invitation:
    settings: Settings = request.app.state.settings
    host = _HOST.fullmatch(request.headers.get("host", ""))
    if host is None:
        raise InputError("bad_host", N_("The request's Host header is not a host name."))
    name, origin = host["name"] or host["address"], f"{request.scope['scheme']}://{host[0]}"
    outside = network.network_host(settings.listening_host)
    is_local = network.is_loopback(name) or network.is_wildcard(name)
    if outside and is_local:
        origin = network.origin(outside, settings.port)
    # Behind a proxy the server listens on loopback, yet the address that the caller used is public.
    reachable = bool(outside or (settings.trusted_proxies and not is_local))
    table = room.table
    return Invitation(
        url=f"{origin}/t/{table.id}",
        code=table.code if table.phase == "waiting" else None,
        watch_code=table.code if table.is_found_by_code(time.time()) else None,
        reachable=reachable,
    )
