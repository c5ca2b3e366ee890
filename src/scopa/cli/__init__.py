"""The `scopa` command. Each subcommand imports its heavy parts only when it runs."""

from importlib.metadata import version as installed_version
from typing import Annotated

import typer

from scopa.cli.arena import arena
from scopa.cli.bot import bot
from scopa.cli.reports import reports
from scopa.cli.review import review
from scopa.cli.serve import serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (serve, bot, arena, review, reports):
    app.command()(command)


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    share: Annotated[bool, typer.Option("--share", help="Let friends on this network join.")] = False,
    version: Annotated[bool, typer.Option("--version", help="Show the version and stop.")] = False,
) -> None:
    """Play and learn Scopa. With no command, serve the game and open the browser."""
    if version:
        typer.echo(f"scopa {installed_version('scopa')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(share=share)


def main() -> None:
    app(prog_name="scopa")
