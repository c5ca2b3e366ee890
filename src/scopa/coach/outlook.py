"""What one move leaves behind, and the next player's exact chances against it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import comb

from scopa.rules.board import Board
from scopa.rules.cards import Card, Cards, total
from scopa.rules.moves import FIFTEEN, Move, captures
from scopa.rules.view import View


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
    def kept(self) -> list[Card]:
        return [card for card in self.view.hand if card != self.move.card]

    def chance(self, outs: int) -> Fraction:
        """That the next player, always an opponent, holds at least one of `outs` unseen cards."""
        held = self.board.hand_sizes[self.board.turn]
        return 1 - Fraction(comb(len(self.unseen) - outs, held), comb(len(self.unseen), held))

    @property
    def sweeping_value(self) -> int:
        """The value that would take the whole table, whether or not a card has it."""
        left = total(self.board.table)
        return FIFTEEN - left if self.view.rules.fifteen else left

    @cached_property
    def scopa_risk(self) -> Fraction:
        value, table = self.sweeping_value, frozenset(self.board.table)
        sweepers = [card for card in self.unseen if card.value == value]
        return self.chance(sum(self.board.is_scopa(Move(card, table)) for card in sweepers))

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
