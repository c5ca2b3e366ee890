"""What one move leaves behind, and the next player's exact chances against it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import comb

from scopa.rules.board import Board
from scopa.rules.cards import Card, Cards, total
from scopa.rules.moves import Move, captures
from scopa.rules.view import View


def sweeping_value(board: Board) -> int:
    """The value that would take the whole table, whether or not a card has it."""
    return board.rules.game.sum_taken(total(board.table))


def can_sweep(card: Card, board: Board) -> bool:
    return card.value == sweeping_value(board) and board.is_scopa(Move(card, frozenset(board.table)))


@dataclass(frozen=True)
class Outlook:
    view: View
    move: Move

    @cached_property
    def board(self) -> Board:
        return self.view.board.after(self.move)

    @cached_property
    def unseen(self) -> list[Card]:
        return sorted(self.view.unseen)

    @property
    def won(self) -> Cards:
        """What the move puts into the pile."""
        return self.move.taken | {self.move.card} if self.move.taken else frozenset()

    @property
    def prizes(self) -> list[Card]:
        """The cards won that are a point by themselves."""
        return [card for card in self.view.rules.game.prizes if card in self.won]

    @property
    def sweeps(self) -> bool:
        return self.view.board.is_scopa(self.move)

    @property
    def kept(self) -> list[Card]:
        return [card for card in self.view.hand if card != self.move.card]

    def chance(self, outs: int) -> Fraction:
        """That the next player, always an opponent, holds at least one of `outs` unseen cards."""
        held = self.board.hand_sizes[self.board.turn]
        return 1 - Fraction(comb(len(self.unseen) - outs, held), comb(len(self.unseen), held))

    @cached_property
    def sweepers(self) -> int:
        """How many unseen cards would make a scopa."""
        return sum(can_sweep(card, self.board) for card in self.unseen)

    @cached_property
    def scopa_risk(self) -> Fraction:
        return self.chance(self.sweepers)

    @cached_property
    def replies(self) -> dict[Card, list[Cards]]:
        """The unseen cards that could capture, each with its choices."""
        one_of_each = {card.value: card for card in self.unseen}
        choices = {
            value: captures(card, self.board.table, self.view.rules) for value, card in one_of_each.items()
        }
        return {card: choices[card.value] for card in self.unseen if choices[card.value]}

    def chance_of_capture(self, wanted: Callable[[Cards], bool]) -> Fraction:
        return self.chance(sum(any(map(wanted, choices)) for choices in self.replies.values()))

    def chance_to_lose(self, card: Card) -> Fraction:
        return self.chance_of_capture(lambda taken: card in taken)
