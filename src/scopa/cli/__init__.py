"""The `scopa` command. Each subcommand imports its heavy parts only when it runs."""

import sys
from importlib.metadata import version as installed_version
from typing import Annotated

import typer

from scopa.cli.arena import arena
from scopa.cli.bot import bot
from scopa.cli.reports import reports
from scopa.cli.review import review
from scopa.cli.serve import serve
from scopa.cli.site import site

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (serve, site, bot, arena, review, reports):
    app.command()(command)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"scopa {installed_version('scopa')}")
        raise typer.Exit


@app.callback()
def scopa(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and stop.")
    ] = False,
) -> None:
    """Play and learn Scopa. With no command this is `scopa serve`, with its options, such as --share."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")):
        arguments.insert(0, "serve")
    app(arguments, prog_name="scopa")
