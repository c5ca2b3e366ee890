"""What one seat may know. Bots, the coach and the wire get nothing else."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from scopa.rules.board import Board
from scopa.rules.cards import DECK, Card, Cards
from scopa.rules.errors import N_, RulesError
from scopa.rules.moves import Move, check_capture, legal_moves
from scopa.rules.options import Rules, Seat, Side


@dataclass(frozen=True, slots=True)
class View:
    """The public board, one seat's hand, and the match's scores before this deal."""

    board: Board
    seat: Seat
    hand: tuple[Card, ...]
    scores: tuple[int, ...]

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def side(self) -> Side:
        return self.rules.side(self.seat)

    @property
    def table(self) -> tuple[Card, ...]:
        return self.board.table

    @property
    def legal(self) -> list[Move]:
        """Empty unless it is this seat's turn."""
        return legal_moves(self.hand, self.table, self.rules) if self.seat == self.board.turn else []

    @property
    def unseen(self) -> Cards:
        """The cards in the stock, and those face down in the other hands."""
        return frozenset(DECK).difference(self.board.seen, self.hand)


def replay_view(
    rules: Rules,
    dealer: Seat,
    opening: Sequence[Card],
    moves: Iterable[Move],
    hand: Sequence[Card],
    scores: Sequence[int],
    declared: Mapping[int, Sequence[Card]] | None = None,
) -> View:
    """The view of the seat to play, rebuilt from what it was told, which is checked.

    A card laid down earlier is taken as told even if it could have captured: the position still stands.
    `declared` has the hands that were shown, by the number of plays made before each.
    """
    check_dealer(dealer, rules)
    _expect(len(opening), rules.opening_size, N_("The deal opens with {expected} cards, not {found}."))
    _expect(len(scores), rules.sides, N_("There must be {expected} scores, one a side, not {found}."))
    moves = tuple(moves)
    check_distinct([*opening, *(move.card for move in moves), *hand])
    if len(moves) >= rules.plays:
        raise RulesError("deal_over", N_("The deal is over."))
    board = Board.start(rules, dealer, opening)
    shown = dict(declared or {})
    for move in moves:
        if len(board.plays) in shown:
            board = _declared(board, shown.pop(len(board.plays)))
        _check_face_up(board, [move.card])
        if move.taken:
            check_capture(move, board.table, rules)
        board = board.after(move)
    _expect(len(hand), board.hand_sizes[board.turn], N_("The hand must hold {expected} cards, not {found}."))
    board = _declared(board, shown.pop(len(moves))) if len(moves) in shown else board.declaring(hand)
    if shown:
        raise _bad_declaration(min(shown))
    _check_face_up(board, hand)
    return View(board, board.turn, tuple(hand), tuple(scores))


def _declared(board: Board, hand: Sequence[Card]) -> Board:
    check_distinct([*board.seen, *hand])
    after = board.declaring(hand)
    if after is board or board.hand_sizes[board.turn] != len(hand):
        raise _bad_declaration(len(board.plays))
    return after


def _bad_declaration(plays: int) -> RulesError:
    return RulesError("bad_declaration", N_("That hand can't be declared after {plays} plays."), plays=plays)


def _check_face_up(board: Board, held: Sequence[Card]) -> None:
    """The seat to play holds its own declared cards if it has any, and nobody else's."""
    if not board.declared:
        return
    own = board.face_up(board.turn)
    for card in held:
        if card not in own and (own or card in board.seen):
            raise RulesError("bad_declaration", N_("{card} does not fit the hands declared."), card=card)


def check_dealer(dealer: Seat, rules: Rules) -> None:
    if dealer not in range(rules.players):
        last = rules.players - 1
        raise RulesError("bad_dealer", N_("The dealer must be a seat from 0 to {last}."), last=last)


def check_distinct(cards: Sequence[Card]) -> None:
    if len(set(cards)) < len(cards):
        twice = next(card for index, card in enumerate(cards) if card in cards[:index])
        raise RulesError("repeated_card", N_("{card} appears twice."), card=twice)


def _expect(found: int, expected: int, sentence: str) -> None:
    if found != expected:
        raise RulesError("bad_position", sentence, found=found, expected=expected)
