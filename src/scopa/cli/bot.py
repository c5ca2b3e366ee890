"""`scopa bot`: Hops behind the bot protocol."""

import sys
from typing import Annotated

import typer

from scopa.bots.arena.protocol import answer, read_lines
from scopa.bots.levels import Level, hops


def bot(
    level: Annotated[Level, typer.Argument(help="How well Hops plays.")],
    seed: Annotated[int, typer.Option(help="With the same seed, a request gets the same answer.")] = 0,
) -> None:
    """Speak the bot protocol: read a position a line as JSON, and answer each with a move."""
    player = hops(level, seed)
    for line in read_lines(sys.stdin.buffer):
        print(answer(player, line), flush=True)
