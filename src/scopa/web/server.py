"""Running the application under uvicorn, in one process or several."""

import errno
import signal
import socket
import sys
import threading
from contextlib import suppress
from functools import partial
from types import FrameType

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from scopa.tables.live.worker import die_with_parent
from scopa.tables.model.errors import StartError
from scopa.tables.storage.engines import read_url, sqlite_path
from scopa.tables.storage.prepare import prepare
from scopa.web.app import create_app
from scopa.web.hosting import protocols
from scopa.web.hosting.gc_pauses import RareFullCollections
from scopa.web.hosting.logs import LOGGING
from scopa.web.hosting.network import in_both_families
from scopa.web.hosting.settings import Settings

BACKLOG = 2048
KEEP_ALIVE_SECONDS = 20
SHUTDOWN_SECONDS = 2
LAST_MOMENT_SECONDS = 4
UNREAD_SECONDS = 60
ANOTHER_PORT = "choose another with --port or SCOPA_PORT"


def listen(settings: Settings) -> socket.socket:
    """Take the port and make the database ready, or say why not."""
    url = read_url(settings.database)
    if settings.workers > 1 and sqlite_path(url):
        raise StartError("Several workers need PostgreSQL: add --database postgresql://…, or drop --workers.")
    listener = _bind(settings.listening_host, settings.port)
    try:
        prepare(url)
    except StartError:
        listener.close()
        raise
    return listener


def run(settings: Settings, listener: socket.socket) -> None:
    """Serve until told to stop."""
    _allow_many_files()
    config = configure(settings)
    with suppress(KeyboardInterrupt):
        if settings.workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run(sockets=[listener])


def configure(settings: Settings) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_start_worker, settings),
        factory=True,
        workers=settings.workers,
        lifespan="on",
        http=protocols.BoundedHttp,
        ws=protocols.BoundedSocket,
        ws_max_size=protocols.MAX_MESSAGE_BYTES,
        # It would more than double the memory of each socket.
        ws_per_message_deflate=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=in_both_families(settings.trusted_proxies),
        server_header=False,
        backlog=BACKLOG,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=30,
        callback_notify=RareFullCollections(),
        timeout_notify=0,
        log_config=LOGGING,
        log_level="warning",
        access_log=False,
    )


def _start_worker(settings: Settings) -> FastAPI:
    die_with_parent()
    _bound_the_shutdown()
    return create_app(settings)


def _bound_the_shutdown() -> None:
    """Whatever may be stuck, the kernel ends the process soon after SIGTERM."""
    graceful = signal.getsignal(signal.SIGTERM)
    if (
        sys.platform != "win32"
        and callable(graceful)
        and threading.current_thread() is threading.main_thread()
    ):

        def on_sigterm(number: int, frame: FrameType | None) -> None:
            signal.alarm(signal.alarm(0) or LAST_MOMENT_SECONDS)
            graceful(number, frame)

        signal.signal(signal.SIGTERM, on_sigterm)


def _bind(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise StartError(
                f"Port {port} is in use, perhaps by another Scopa: stop that, or {ANOTHER_PORT}."
            ) from None
        if number == errno.EACCES:
            raise StartError(f"This user may not use port {port}: {ANOTHER_PORT}.") from None
        raise StartError(
            f"{host!r} is not an address of this machine: change --host or SCOPA_HOST."
        ) from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Connections inherit this: the kernel drops one whose peer takes nothing for so long.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_SECONDS * 1000)
    return listener


def _allow_many_files() -> None:
    """Each connection is an open file, and the usual allowance of 1,024 is only a soft limit."""
    if sys.platform != "win32":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
