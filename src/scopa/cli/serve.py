"""`scopa serve`."""

import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from scopa.cli.site import build_device_files
from scopa.tables.model.errors import StartError

if TYPE_CHECKING:
    from scopa.web.hosting.settings import Settings

DatabaseOption = Annotated[
    str | None,
    typer.Option(metavar="URL", help="sqlite:///path or postgresql://…  (default: in your data folder)"),
]


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.  (default: 127.0.0.1)")] = None,
    port: Annotated[int | None, typer.Option(help="The port; 0 takes a free one.  (default: 8740)")] = None,
    database: DatabaseOption = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the browser.")] = False,
    share: Annotated[bool, typer.Option("--share", help="Let friends on this network join.")] = False,
    workers: Annotated[
        int | None, typer.Option(help="Server processes, on PostgreSQL.  (default: 1)")
    ] = None,
    offline: Annotated[
        bool,
        typer.Option(
            "--offline", help="Let players keep the game on their devices. It needs the site extra."
        ),
    ] = False,
) -> None:
    """Serve the game. Each option can also be set as a variable, such as SCOPA_PORT."""
    from scopa.web import server
    from scopa.web.hosting.settings import load_settings

    with explaining_failure():
        settings = load_settings(
            host=host,
            port=port,
            database=database,
            no_browser=no_browser or None,
            share=share or None,
            workers=workers,
            offline=offline or None,
        )
        if settings.offline:
            build_device_files()
        listener = server.listen(settings)
    settings = settings.model_copy(update={"port": listener.getsockname()[1]})
    _welcome(settings)
    server.run(settings, listener)


@contextmanager
def explaining_failure() -> Iterator[None]:
    try:
        yield
    except StartError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


def _welcome(settings: "Settings") -> None:
    from scopa.web.hosting import network

    host = settings.listening_host
    url = network.origin("127.0.0.1" if network.is_wildcard(host) else host, settings.port)
    typer.echo(f"Scopa is at {url} (Ctrl+C stops it)")
    if outside := network.network_host(host):
        shared = network.origin(outside, settings.port)
        typer.echo(f"Friends on this network can open {shared}")
        if settings.share:
            _print_qr_code(shared)
    elif network.is_wildcard(host):
        typer.echo("This machine is on no network, so friends can't reach it yet.")
    elif settings.share:
        typer.echo(f"Friends can't reach {host}. To let them in, leave --host and SCOPA_HOST unset.")
    if not settings.no_browser:
        # Some browsers keep their caller waiting.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _print_qr_code(url: str) -> None:
    import segno

    # The address above has to do for a terminal without block characters.
    with suppress(UnicodeEncodeError):
        segno.make_qr(url).terminal(sys.stdout, compact=True, border=2)
        sys.stdout.flush()
