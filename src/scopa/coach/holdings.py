"""What another player may hold, for all that the seat to play can know."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations
from math import comb

from scopa.rules.cards import Card
from scopa.rules.moves import Move
from scopa.rules.options import Seat
from scopa.rules.view import View


class Holding:
    """A seat's hand once the mover has played: `size` of these `cards`, every possible hand being as likely.

    A declared hand `is_shown`. One that was played from undeclared can't be any that would have scored.
    """

    def __init__(self, view: View, seat: Seat) -> None:
        board, rules = view.board, view.rules
        self.size = board.after(Move(view.hand[0])).hand_sizes[seat]
        self.is_shown = bool(board.face_up(seat))
        self.cards = sorted(board.face_up(seat) or view.unseen)
        self._hands: list[tuple[Card, ...]] = []
        if rules.game.declares and not self.is_shown and 0 < self.size < rules.hand:
            played = [play.move.card for play in board.plays if play.seat == seat][self.size - rules.hand :]
            hands = combinations(self.cards, self.size)
            self._hands = [hand for hand in hands if not rules.game.declaration([*played, *hand])]
            # A position that was typed in may leave a declaration out.
            self.cards = sorted(set().union(*self._hands)) or self.cards

    def chance(self, wanted: Iterable[Card]) -> Fraction:
        """That the hand has at least one of these cards."""
        outs = set(wanted).intersection(self.cards)
        if self._hands:
            return Fraction(sum(not outs.isdisjoint(hand) for hand in self._hands), len(self._hands))
        return 1 - Fraction(comb(len(self.cards) - len(outs), self.size), comb(len(self.cards), self.size))


def next_seat(view: View) -> Seat:
    return (view.seat + 1) % view.rules.players


def shown_next(view: View) -> tuple[Card, ...]:
    """The next player's hand, if it lies face up."""
    return view.board.face_up(next_seat(view))


def to_come(view: View) -> frozenset[Card]:
    """The cards that are neither played nor in this seat's hand: the unseen ones, and others' face up."""
    shown = map(view.board.face_up, range(view.rules.players))
    return view.unseen.union(*shown).difference(view.hand)
