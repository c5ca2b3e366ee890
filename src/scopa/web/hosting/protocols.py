"""Bounds on a connection that uvicorn does not set: on number, time, header size and what goes unread."""

import asyncio
import json
import time
from contextlib import ExitStack
from http import HTTPStatus

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from scopa.rules.errors import ScopaError
from scopa.tables.model.errors import LimitError
from scopa.web.hosting.limits import client_of

MAX_HEADER_BYTES = 32 * 1024
REQUEST_SECONDS = 20
MAX_MESSAGE_BYTES = 1024
SOCKET_BYTES_A_MINUTE = 64 * 1024

_HEADERS_TOO_LARGE = ScopaError("too_large", "The request's headers are too large.")


class BoundedHttp(HttpToolsProtocol):
    """A request must arrive whole in good time, with headers of a sane size."""

    _deadline: asyncio.TimerHandle | None = None
    _in_body = False
    _bytes_outside_body = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_clock()
        self._counted = ExitStack()
        try:
            self._counted.enter_context(self.app_state["limits"].connection_from(client_of(self.client)))
        except LimitError as error:
            self._refuse(HTTPStatus.TOO_MANY_REQUESTS, error)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        self._counted.close()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        """A request that is still arriving has changed nothing, so there is no need to wait for it."""
        if self._deadline:
            self.transport.close()
        super().shutdown()

    def handle_websocket_upgrade(self) -> None:
        self._counted.close()
        super().handle_websocket_upgrade()
        # It refers back to this protocol, and uvicorn lets go of it only in `connection_lost`.
        del self.parser

    def data_received(self, data: bytes) -> None:
        self._start_clock()
        headers_end = -1 if self._in_body else data.find(b"\r\n\r\n")
        fits = self._bytes_outside_body + headers_end <= MAX_HEADER_BYTES
        self._bytes_outside_body += len(data)
        if fits:
            super().data_received(data)
        # Checked afterwards too, for headers that never end, before the body or after it.
        if self._bytes_outside_body > MAX_HEADER_BYTES:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, _HEADERS_TOO_LARGE)

    def on_headers_complete(self) -> None:
        self._in_body = True
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._bytes_outside_body -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._in_body, self._bytes_outside_body = False, 0
        self._stop_clock()
        super().on_message_complete()

    def _start_clock(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)

    def _stop_clock(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _refuse(self, status: HTTPStatus, error: ScopaError) -> None:
        if not self.transport.is_closing():
            body = json.dumps({"code": error.code, "message": str(error)})
            self.transport.write(
                f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: application/json\r\n"
                f"content-length: {len(body)}\r\nconnection: close\r\n\r\n{body}".encode()
            )
            self.transport.close()


class BoundedSocket(WebSocketsSansIOProtocol):
    """Drops a peer that floods, or has stopped reading. A page then reconnects and gets the whole view."""

    _minute = 0
    _bytes_this_minute = 0

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if (minute := int(time.monotonic() // 60)) != self._minute:
            self._minute, self._bytes_this_minute = minute, 0
        self._bytes_this_minute += len(data)
        if self._bytes_this_minute > SOCKET_BYTES_A_MINUTE and not self.transport.is_closing():
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # This generator refers back to its owner, and so would wait for a full collection.
        self.conn.parser.close()

    def pause_writing(self) -> None:
        self.transport.abort()
