"""What every level starts a turn from."""

from random import Random

from scopa.rules.cards import card_names
from scopa.rules.errors import N_, IllegalMoveError
from scopa.rules.moves import Move
from scopa.rules.view import View


def moves_to_weigh(view: View) -> list[Move]:
    """The legal moves, in an order that does not depend on how the hand is held."""
    if not view.legal:
        raise IllegalMoveError("not_your_turn", N_("It is not this seat's turn."))
    return sorted(view.legal, key=lambda move: move.card)


def seeded_rng(view: View, seed: int) -> Random:
    """Random numbers that follow from the seed and the view, and differ from one turn to the next."""
    return Random(f"{seed} {len(view.board.plays)} {card_names(sorted((*view.hand, *view.table)))}")
