"""`scopa site`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer


def _check_server(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_site = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_site = False
    if url and not (is_site and url.isprintable() and not set(url) & set(" @")):
        raise typer.BadParameter("give a whole address with no password, such as https://scopa.example")
    return url


def site(
    folder: Annotated[Path, typer.Argument(file_okay=False, help="Where to write it. Other files stay.")],
    server: Annotated[
        str,
        typer.Option(metavar="URL", callback=_check_server, help="A Scopa server, for playing with friends."),
    ] = "",
) -> None:
    """Write the game as a static site, which needs no server and plays offline."""
    from scopa.site.folder import write_site
    from scopa.web.pages import assets
    from scopa.web.pages.static_site import static_site

    assets.add(build_device_files())
    files = static_site(server)
    with _explaining_failure():
        write_site(folder, files)
    typer.echo(f"The site is in {folder}. Compressed, it is about {assets.megabytes():.0f} MB.")


def build_device_files() -> dict[str, bytes]:
    from scopa.site.device_files import device_files

    typer.echo("Preparing the game for browsers. The first time, this takes a minute or two.", err=True)
    with _explaining_failure():
        return device_files()


@contextmanager
def _explaining_failure() -> Iterator[None]:
    from scopa.site.kernel import BuildError

    try:
        yield
    except BuildError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    except OSError as error:
        typer.echo(f"Can't use {error.filename or 'the disk'}: {error.strerror or error}.", err=True)
        raise typer.Exit(1) from None
