"""Bounds on a connection that uvicorn does not set: on time, on header size, and on what goes unread."""

import asyncio
import json
import time
from http import HTTPStatus

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

MAX_HEAD_BYTES = 32 * 1024
REQUEST_SECONDS = 20
MAX_MESSAGE_BYTES = 1024
SOCKET_BYTES_A_MINUTE = 64 * 1024
# Room for page loads and moves, on top of the sockets.
CONNECTIONS_A_SOCKET = 3
SPARE_CONNECTIONS = 500


class BoundedHttp(HttpToolsProtocol):
    """A request must arrive whole in good time, with headers of a sane size."""

    most_connections = 0

    _deadline: asyncio.TimerHandle | None = None
    _head_bytes: int | None = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_clock()
        if len(self.connections) > self.most_connections:
            self._refuse(HTTPStatus.TOO_MANY_REQUESTS, "too_many_sockets", "Too many connections are open.")

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._start_clock()
        if self._head_bytes is not None:
            end = data.find(b"\r\n\r\n")
            self._head_bytes += len(data) if end < 0 else end
        if (self._head_bytes or 0) > MAX_HEAD_BYTES:
            self._refuse(
                HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "too_large", "The headers are too large."
            )
        else:
            super().data_received(data)

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        self._stop_clock()
        super().on_message_complete()

    def _start_clock(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)

    def _stop_clock(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _refuse(self, status: HTTPStatus, code: str, message: str) -> None:
        body = json.dumps({"code": code, "message": message})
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

    def pause_writing(self) -> None:
        self.transport.abort()
