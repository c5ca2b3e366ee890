"""Easy: a beginner who grabs as many cards as possible, and never thinks of the reply."""

from collections.abc import Sequence
from random import Random

from scopa.rules.moves import Move

# How often a card is played without a proper look at the table.
DISTRACTED = 0.15


def choose(legal: Sequence[Move], rng: Random) -> Move:
    if rng.random() < DISTRACTED:
        return rng.choice(legal)
    most = max(len(move.taken) for move in legal)
    return rng.choice([move for move in legal if len(move.taken) == most])
