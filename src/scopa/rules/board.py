"""The part of a deal that everyone at the table knows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scopa.rules.cards import DECK, Card, Cards
from scopa.rules.categories import coins
from scopa.rules.moves import Move
from scopa.rules.options import Rules, Seat, Side
from scopa.rules.scoring import Score, score


class Play(NamedTuple):
    seat: Seat
    move: Move
    scopa: bool


class Declaration(NamedTuple):
    """A hand that was shown for points, once `play` plays had been made."""

    play: int
    seat: Seat
    cards: tuple[Card, ...]
    points: int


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
    declared: tuple[Declaration, ...] = ()

    @staticmethod
    def start(rules: Rules, dealer: Seat, opening: Iterable[Card]) -> "Board":
        cards = tuple(opening)
        piles: list[Cards] = [frozenset()] * rules.sides
        scope, side = [0] * rules.sides, rules.side(dealer)
        scope[side] = rules.game.opening_scope(cards)
        if not scope[side]:
            return Board(rules, dealer, cards, (), cards, tuple(piles), tuple(scope), None)
        piles[side] = frozenset(cards)
        return Board(rules, dealer, cards, (), (), tuple(piles), tuple(scope), side)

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
        return frozenset(self.table).union(*self.piles, *(each.cards for each in self.declared))

    def face_up(self, seat: Seat) -> tuple[Card, ...]:
        """What a seat still holds of a hand that it declared."""
        shown = [card for each in self.declared if each.seat == seat for card in each.cards]
        return tuple(card for card in shown if all(card != move.card for move in self.moves))

    def declaring(self, hand: Sequence[Card]) -> "Board":
        """The board once the seat to play has shown its hand, if that is whole and scores."""
        points = len(hand) == self.rules.hand and self.rules.game.declaration(hand)
        if not points:
            return self
        declaration = Declaration(len(self.plays), self.turn, tuple(hand), points)
        return replace(self, declared=(*self.declared, declaration))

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
        outcome = table, tuple(piles), tuple(scope), last_capture
        return Board(self.rules, self.dealer, self.opening, plays, *outcome, self.declared)

    @property
    def final_piles(self) -> tuple[Cards, ...]:
        """The piles, with the leftovers given to the side that captured last once the deal is over."""
        return tuple(
            pile.union(self.table) if self.is_over and side == self.last_capture else pile
            for side, pile in enumerate(self.piles)
        )

    def score(self) -> Score:
        """The deal's score, or how it stands so far."""
        found = score(self.final_piles, self.scope, self.rules)
        if not self.rules.game.declares:
            return found
        declared = [0] * self.rules.sides
        for each in self.declared:
            declared[self.rules.side(each.seat)] += each.points
        return replace(found, declared=tuple(declared))

    @property
    def outright_winner(self) -> Side | None:
        """The side that has all ten coins, where that wins the match."""
        if not self.rules.game.all_coins_win:
            return None
        return next((side for side, pile in enumerate(self.final_piles) if coins(pile) == coins(DECK)), None)
