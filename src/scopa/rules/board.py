"""The part of a deal that everyone at the table knows."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from scopa.rules.cards import Card, Cards
from scopa.rules.moves import Move
from scopa.rules.options import Rules, Seat, Side
from scopa.rules.scoring import Score, score


class Play(NamedTuple):
    seat: Seat
    move: Move
    scopa: bool


@dataclass(frozen=True, slots=True)
class Board:
    """The opening cards, the plays so far, and what follows from them. Piles and scope are by side.

    After the last play, `table` holds the leftovers, and `final_piles` has them where they belong.
    """

    rules: Rules
    dealer: Seat
    opening: tuple[Card, ...]
    plays: tuple[Play, ...]
    table: tuple[Card, ...]
    piles: tuple[Cards, ...]
    scope: tuple[int, ...]
    last_capture: Side | None

    @staticmethod
    def start(rules: Rules, dealer: Seat, opening: Iterable[Card]) -> "Board":
        table = tuple(opening)
        return Board(rules, dealer, table, (), table, (frozenset(),) * rules.sides, (0,) * rules.sides, None)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(play.move for play in self.plays)

    @property
    def plays_left(self) -> int:
        return self.rules.plays - len(self.plays)

    @property
    def is_over(self) -> bool:
        return len(self.plays) == self.rules.plays

    @property
    def turn(self) -> Seat:
        return (self.dealer + 1 + len(self.plays)) % self.rules.players

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        players, hand = self.rules.players, self.rules.hand
        if self.is_over:
            return (0,) * players
        rounds, extra = divmod(len(self.plays) % (players * hand), players)
        return tuple(hand - rounds - ((seat - self.dealer - 1) % players < extra) for seat in range(players))

    @property
    def stock(self) -> int:
        return self.plays_left - sum(self.hand_sizes)

    @property
    def seen(self) -> Cards:
        return frozenset(self.table).union(*self.piles)

    def is_scopa(self, move: Move) -> bool:
        clears = len(move.taken) == len(self.table) > 0
        return clears and self.rules.game.is_scopa(move.card, self.table, self.plays_left)

    def after(self, move: Move) -> "Board":
        """The board once the seat to play has made `move`, which the caller knows to be legal."""
        seat = self.turn
        side, scopa = self.rules.side(seat), self.is_scopa(move)
        piles, scope, last_capture = list(self.piles), list(self.scope), self.last_capture
        if move.taken:
            table = tuple([card for card in self.table if card not in move.taken])
            piles[side] |= move.taken | {move.card}
            scope[side] += scopa
            last_capture = side
        else:
            table = (*self.table, move.card)
        plays = (*self.plays, Play(seat, move, scopa))
        return Board(
            self.rules, self.dealer, self.opening, plays, table, tuple(piles), tuple(scope), last_capture
        )

    @property
    def final_piles(self) -> tuple[Cards, ...]:
        """The piles, with the leftovers given to the side that captured last once the deal is over."""
        return tuple(
            pile.union(self.table) if self.is_over and side == self.last_capture else pile
            for side, pile in enumerate(self.piles)
        )

    def score(self) -> Score:
        """The deal's score, or how it stands so far."""
        return score(self.final_piles, self.scope, self.rules)
