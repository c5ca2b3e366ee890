"""Seeded matches between players of known strength, with every choice searched as the coach searches it."""

import pickle
from collections.abc import Iterator
from itertools import count, islice, permutations, product
from pathlib import Path
from random import Random
from typing import NamedTuple

from rich.console import Console
from rich.progress import track

from benchmarks import strength
from scopa import Move, View, hops, play_match
from scopa.bots.evaluation import Evaluation
from scopa.bots.levels import LEVELS
from scopa.coach.judgement import evaluate
from scopa.coach.review import decisions
from scopa.rules.deal import Deal
from scopa.rules.match import Bot

PLAYERS = ("random", *LEVELS)


class Searched(NamedTuple):
    """A deal, who sat in each seat, and each play that offered a choice."""

    deal: Deal
    players: tuple[str, ...]
    choices: list[tuple[View, Move, list[Evaluation]]]


def _bot(player: str, rng: Random) -> Bot:
    # Hard must not share the coach's seed, or it would always find the very move that it is held against.
    seed = rng.randrange(2, 2**32)
    return hops(player, seed) if player in LEVELS else lambda view: rng.choice(view.legal)


def _matches(game: str, purpose: str) -> Iterator[Searched]:
    """Whole matches, so that some deals are played to the score. Every seating comes up once in a round."""
    rules = strength.GAMES[game]
    # At a larger table no player sits twice, so that a few matches show them all.
    seatings = list(
        product(PLAYERS, repeat=2) if rules.players == 2 else permutations(PLAYERS, rules.players)
    )
    Random(f"{game} {purpose}").shuffle(seatings)
    for number in count():
        rng, players = Random(f"{game} {purpose} {number}"), seatings[number % len(seatings)]
        match = play_match([_bot(player, rng) for player in players], rules, rng)
        for index, deal in enumerate(match.deals):
            choices = [(view, move) for view, move in decisions(match, index) if len(view.legal) > 1]
            yield Searched(deal, players, [(view, move, evaluate(view)) for view, move in choices])


def searched(game: str, purpose: str, deals: int, cache: Path | None) -> list[Searched]:
    """Each `purpose` has shuffles of its own."""
    kept = cache and cache / f"{game}, {purpose}, {deals}.pickle"
    if kept and kept.exists():
        found: list[Searched] = pickle.loads(kept.read_bytes())
        return found
    wanted = islice(_matches(game, purpose), deals)
    found = list(track(wanted, f"{game}, {purpose}", deals, console=Console(stderr=True)))
    if kept:
        kept.write_bytes(pickle.dumps(found))
    return found
