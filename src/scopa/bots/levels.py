"""The three levels of Hops. Only Hard loads NumPy and Numba, and only once it is asked to move."""

from typing import Literal, TypeAlias, get_args

from scopa.bots import easy, hard, medium
from scopa.bots.evaluation import Evaluation
from scopa.bots.turn import moves_to_weigh, seeded_rng
from scopa.rules.errors import N_, ScopaError, quoted
from scopa.rules.match import Bot
from scopa.rules.moves import Move
from scopa.rules.view import View

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def hops(level: Level, seed: int = 0) -> Bot:
    """Hops as a bot for `play_match`. With the same seed, the same view gets the same move."""
    _check_level(level)
    return lambda view: choose(level, view, seed)


def analyse(view: View, seed: int = 0) -> list[Evaluation]:
    """Every legal move with what Hard expects of it: its choice first, then the rest by their points."""
    if not isinstance(view, View):
        raise TypeError(f"analyse needs a View, not {quoted(view)}. read_request makes one from a request.")
    return hard.evaluate(view, seed)


def choose(level: Level, view: View, seed: int, effort: float = 1.0) -> Move:
    """A move for the seat to play. With `effort` below 1, Hard thinks less."""
    _check_level(level)
    legal = moves_to_weigh(view)
    if len(legal) == 1:
        return legal[0]
    if level == "easy":
        return easy.choose(legal, seeded_rng(view, seed))
    if level == "medium":
        return medium.choose(legal, view)
    return hard.evaluate(view, seed, effort)[0].move


def _check_level(level: str) -> None:
    if level not in LEVELS:
        raise ScopaError(
            "bad_level", N_("Hops plays easy, medium or hard, not {level}."), level=quoted(level)
        )
