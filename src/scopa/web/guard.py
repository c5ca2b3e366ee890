"""What every request passes first: a bounded body on the way in, security headers on the way out."""

import asyncio
import json
import re
from itertools import chain

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scopa.rules.errors import N_, ScopaError
from scopa.rules.record import MAX_RECORD_BYTES
from scopa.tables.model.errors import storage_unavailable
from scopa.web.api.errors import TooLargeError, refusal
from scopa.web.hosting.limits import client_of, limits_of
from scopa.web.pages import policy

MAX_BODY_BYTES = 32 * 1024
MAX_NESTING = 16
# Validation would go through every one, and describe each that is wrong.
MAX_VALUES = 500
# Under these paths a body may be a record as someone saved it, which its own reader checks.
RECORD_PATHS = ("/api/review", "/api/studies")

_ENGINE = re.compile(r"/static/\w+/js/device/\w+\.js")
_EVERYWHERE = [
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    # A table's address is the right to watch it.
    (b"referrer-policy", b"no-referrer"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_ON_API = [*_EVERYWHERE, (b"cache-control", b"no-store")]
_ON_PAGES = [*_EVERYWHERE, (b"permissions-policy", b"camera=(), microphone=(), geolocation=()")]
_OVER_TLS = [
    (b"strict-transport-security", b"max-age=31536000"),
    # Browsers complain of this one on plain HTTP.
    (b"cross-origin-opener-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._guard if scope["type"] == "http" else self._app)(scope, receive, send)

    async def _guard(self, scope: Scope, receive: Receive, send: Send) -> None:
        answering = False

        async def send_with_headers(message: Message) -> None:
            nonlocal answering
            if message["type"] == "http.response.start":
                answering = True
                message["headers"] = [*message.get("headers", ()), *_headers_for(scope)]
            await send(message)

        try:
            if scope["method"] == "POST" and _is_upload(scope):
                with limits_of(Request(scope)).upload_from(client_of(scope["client"])):
                    await self._pass_on(scope, receive, send_with_headers)
            else:
                await self._pass_on(scope, receive, send_with_headers)
        except ScopaError as error:
            await refusal(Request(scope), error)(scope, receive, send_with_headers)
        except asyncio.CancelledError:
            # Only a shutdown cancels a request.
            if not answering:
                await refusal(Request(scope), storage_unavailable())(scope, receive, send_with_headers)
            raise

    async def _pass_on(self, scope: Scope, receive: Receive, send: Send) -> None:
        unread = [await _whole_body(scope, receive)]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        if unread[0]["type"] == "http.request":
            await self._app(scope, receive_again, send)


def _is_upload(scope: Scope) -> bool:
    """Whether the body may turn out larger than usual, and yet be allowed."""
    if not scope["path"].startswith(RECORD_PATHS):
        return False
    declared = _declared_length(scope)
    return declared is None or MAX_BODY_BYTES < declared <= MAX_RECORD_BYTES


def _declared_length(scope: Scope) -> int | None:
    return next((int(value) for name, value in scope["headers"] if name == b"content-length"), None)


def _headers_for(scope: Scope) -> list[tuple[bytes, bytes]]:
    headers = _ON_API if scope["path"].startswith(("/api/", "/healthz")) else _ON_PAGES
    allowed = policy.FOR_THE_ENGINE if _ENGINE.fullmatch(scope["path"]) else policy.IN_A_HEADER
    headers = [(b"content-security-policy", allowed.encode()), *headers]
    return headers + _OVER_TLS if scope["scheme"] == "https" else headers


async def _whole_body(scope: Scope, receive: Receive) -> Message:
    is_record = scope["path"].startswith(RECORD_PATHS)
    most = MAX_RECORD_BYTES if is_record else MAX_BODY_BYTES
    declared = _declared_length(scope) or 0
    body = bytearray()
    while max(declared, len(body)) <= most:
        message = await receive()
        if message["type"] != "http.request":
            return message
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= most:
            if not is_record:
                _check_shape(body)
            return {"type": "http.request", "body": bytes(body)}
    if is_record:
        raise TooLargeError("record_too_large", N_("This file is over 1 MB, too large to be a record."))
    raise TooLargeError("too_large", N_("A request may hold {most} bytes at most."), most=most)


def _check_shape(body: bytearray) -> None:
    if body.count(b"[") + body.count(b"{") <= MAX_NESTING and body.count(b",") < MAX_VALUES - MAX_NESTING:
        return
    try:
        level, values = [json.loads(body)], 0
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        # The route explains JSON that is merely broken.
        return
    for _ in range(MAX_NESTING):
        holders = [each for each in level if isinstance(each, dict | list)]
        if (values := values + sum(map(len, holders))) > MAX_VALUES:
            raise TooLargeError("too_large", N_("A request may hold {most} values at most."), most=MAX_VALUES)
        level = list(
            chain.from_iterable(each.values() if isinstance(each, dict) else each for each in holders)
        )
    if any(isinstance(each, dict | list) for each in level):
        raise _too_deep()


def _too_deep() -> TooLargeError:
    return TooLargeError("too_deep", N_("A request may nest {most} levels at most."), most=MAX_NESTING)
