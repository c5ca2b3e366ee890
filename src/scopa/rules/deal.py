"""One deal with its hidden cards."""

from collections.abc import Iterable
from dataclasses import dataclass

from scopa.rules.board import Board
from scopa.rules.cards import Card
from scopa.rules.deck import check_deck, seal
from scopa.rules.errors import N_, IllegalMoveError
from scopa.rules.moves import Move, check_move, legal_moves
from scopa.rules.options import Rules, Seat
from scopa.rules.view import check_dealer

Hands = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class Deal:
    """The board, the deck that it came from and every hand. A sealed deal has a salt."""

    board: Board
    deck: tuple[Card, ...]
    hands: Hands
    salt: str | None = None

    @staticmethod
    def start(rules: Rules, dealer: Seat, deck: Iterable[Card], salt: str | None = None) -> "Deal":
        cards = tuple(deck)
        check_dealer(dealer, rules)
        check_deck(cards, rules)
        board = Board.start(rules, dealer, cards[: rules.opening_size])
        hands = _next_hands(board, cards)
        return Deal(board.declaring(hands[board.turn]), cards, hands, salt)

    @property
    def seal(self) -> str | None:
        return None if self.salt is None else seal(self.salt, self.deck)

    @property
    def legal(self) -> list[Move]:
        return legal_moves(self.hands[self.board.turn], self.board.table, self.board.rules)

    def play(self, move: Move) -> "Deal":
        seat = self.board.turn
        if self.board.is_over:
            raise IllegalMoveError("deal_over", N_("The deal is over."))
        check_move(move, self.hands[seat], self.board.table, self.board.rules)
        board = self.board.after(move)
        kept = tuple([card for card in self.hands[seat] if card != move.card])
        hands = (*self.hands[:seat], kept, *self.hands[seat + 1 :])
        hands = hands if any(hands) else _next_hands(board, self.deck)
        return Deal(board.declaring(hands[board.turn]), self.deck, hands, self.salt)


def _next_hands(board: Board, deck: tuple[Card, ...]) -> Hands:
    """A whole hand to each seat in turn, starting after the dealer. They are empty when the stock is."""
    rules = board.rules
    stock = deck[rules.opening_size + len(board.plays) :]
    places = ((seat - board.dealer - 1) % rules.players for seat in range(rules.players))
    return tuple(stock[place * rules.hand : (place + 1) * rules.hand] for place in places)
