"""The three levels of Hops. Only Hard loads NumPy and Numba, and only once it is asked to move."""

from random import Random
from typing import Literal, TypeAlias, get_args

from scopa.bots import easy, medium
from scopa.rules.cards import card_names
from scopa.rules.errors import N_, IllegalMoveError, ScopaError, quoted
from scopa.rules.match import Bot
from scopa.rules.moves import Move
from scopa.rules.view import View

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def hops(level: Level, seed: int = 0) -> Bot:
    """Hops as a bot for `play_match`. With the same seed, the same view gets the same move."""
    _check_level(level)
    return lambda view: choose(level, view, seed)


def choose(level: Level, view: View, seed: int, effort: float = 1.0) -> Move:
    """A move for the seat to play. With `effort` below 1, Hard thinks less."""
    _check_level(level)
    legal = moves_to_weigh(view)
    if len(legal) == 1:
        return legal[0]
    if level == "easy":
        return easy.choose(legal, luck(view, seed))
    if level == "medium":
        return medium.choose(legal, view)
    from scopa.bots import hard

    return hard.evaluate(view, seed, effort)[0].move


def moves_to_weigh(view: View) -> list[Move]:
    """The legal moves, in an order that does not depend on how the hand is held."""
    if not view.legal:
        raise IllegalMoveError("not_your_turn", N_("It is not this seat's turn."))
    return sorted(view.legal, key=lambda move: move.card)


def luck(view: View, seed: int) -> Random:
    """Random numbers that follow from the seed and the view, and differ from one turn to the next."""
    return Random(f"{seed} {len(view.board.plays)} {card_names(sorted((*view.hand, *view.table)))}")


def _check_level(level: str) -> None:
    if level not in LEVELS:
        raise ScopaError(
            "bad_level", N_("Hops plays easy, medium or hard, not {level}."), level=quoted(level)
        )
