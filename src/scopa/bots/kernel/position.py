"""A deal in one small record, and the rules that change it."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from scopa.bots.kernel.cards import ACES, COINS, DECK, SETTEBELLO, SEVENS, card_played, of_value, value_of
from scopa.bots.kernel.jit import inlined
from scopa.bots.kernel.machine import count, highest, lowest
from scopa.bots.search import job
from scopa.bots.search.job import DECK_SIZE, NOBODY
from scopa.rules.board import Board
from scopa.rules.cards import ACE, KING
from scopa.rules.games import FIFTEEN
from scopa.rules.options import Rules

Position: TypeAlias = Any
Positions: TypeAlias = NDArray[np.void]
Moves: TypeAlias = NDArray[np.int64]

POSITION: np.dtype[Any] = np.dtype(job.Position)

# What a play says of a value, weakest first: the seat laid one down, passed up a capture with it, or passed
# up a scopa or the settebello. Each sign is a bit among the value's four. With none, there are four cases.
_LAID, _PASSED, _MISSED, SIGNS = COINS, COINS << 1, COINS << 2, 4

# For each set of ten values, the cards that have them: ascending, then descending for Scopa a 15.
_CARDS_OF = np.array(
    [
        [
            sum(ACES << 4 * value for place, value in enumerate(order) if bits >> place & 1)
            for bits in range(1024)
        ]
        for order in (range(KING), range(KING)[::-1])
    ]
)


def blank_position(rules: Rules, dealer: int) -> Positions:
    """An array of one position, before any card is dealt."""
    return np.frombuffer(memoryview(job.encode_start(Board.start(rules, dealer, ()))), POSITION)


@inlined
def set_table(position: Position, table: int) -> None:
    position.table = table
    sums, total = 1, 0
    while table:
        value = value_of(lowest(table))
        sums, total = (sums | sums << value) & 0xFFFF, total + value
        table &= table - 1
    position.sums, position.total = sums, total


@inlined
def lay_opening(position: Position) -> None:
    """Turn up the cards of a full stock that nobody will play."""
    table = 0
    for place in range(position.plays_left, DECK_SIZE):
        table |= 1 << position.stock[place]
    set_table(position, table)


@inlined
def seat_after(position: Position, seat: int) -> int:
    return seat + 1 if seat + 1 < position.players else 0


@inlined
def side_after(position: Position, side: int) -> int:
    return side + 1 if side + 1 < position.sides else 0


@inlined
def deal_if_due(position: Position) -> None:
    if position.held or not position.plays_left:
        return
    seat, top = position.turn, position.plays_left
    for _ in range(position.players):
        hand = 0
        for _ in range(position.hand_size):
            top -= 1
            hand |= 1 << position.stock[top]
        position.hands[seat], position.passed[seat], position.signs[seat] = hand, 0, 0
        seat = seat_after(position, seat)
    position.held, position.face_up = position.players * position.hand_size, 0


@inlined
def unseen_by(position: Position, seat: int) -> int:
    """The cards of the stock and of the other hands, even those that lie face up."""
    piles = position.piles
    return DECK ^ int(position.hands[seat] | position.table | piles[0] | piles[1] | piles[2])


@inlined
def ace_takes_all(position: Position, value: int) -> bool:
    return position.ace_sweeps and value == ACE and not position.table & ACES


@inlined
def cards_equalling(position: Position, sums: int) -> int:
    """Every card of the deck that captures one of these sums by having that value."""
    return int(_CARDS_OF[0, sums >> ACE & 1023]) if position.takes_equal else 0


@inlined
def cards_making_fifteen(position: Position, sums: int) -> int:
    return int(_CARDS_OF[1, sums >> FIFTEEN - KING & 1023]) if position.makes_fifteen else 0


@inlined
def cards_taking(position: Position, sums: int) -> int:
    """Every card of the deck that captures one of these sums, in either way."""
    return cards_equalling(position, sums) | cards_making_fifteen(position, sums)


@inlined
def takers(position: Position) -> int:
    """Every card of the deck that would capture on this table."""
    aces = ACES if position.ace_sweeps and position.table else 0
    return cards_taking(position, position.sums) | aces


@inlined
def sweepers(position: Position, total: int) -> int:
    """Every card of the deck that would clear a table of this total."""
    return cards_taking(position, 1 << min(total, FIFTEEN))


@inlined
def list_moves(position: Position, moves: Moves) -> int:
    """Write the legal moves and say how many there are. No more are written than fit."""
    hand, table, capturing, found = position.hands[position.turn], position.table, takers(position), 0
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        move, first = card << DECK_SIZE, found
        if not capturing >> card & 1:
            found = _add(moves, found, move)
        elif ace_takes_all(position, value_of(card)):
            found = _add(moves, found, move | table)
        else:
            found = _add_captures(position, moves, found, card)
            found = _keep_fewest(moves, first, found) if position.takes_fewest else found
    return found


@inlined
def _add_captures(position: Position, moves: Moves, found: int, card: int) -> int:
    move, value = card << DECK_SIZE, value_of(card)
    equals = position.table & of_value(value) if position.takes_equal else 0
    # A bit for each sum to look for. An equal card rules out the sums of its value, but not those to 15.
    by_value = int(position.takes_equal and not equals) << value
    sought = (by_value | int(position.makes_fifteen) << FIFTEEN - value) & position.sums
    while equals:
        found = _add(moves, found, move | equals & -equals)
        equals &= equals - 1
    while sought:
        found = _add_sums(moves, found, move, position.table, lowest(sought))
        sought &= sought - 1
    return found


@inlined
def _keep_fewest(moves: Moves, first: int, found: int) -> int:
    """Of one card's captures, which start at `first`, keep those that take the fewest cards."""
    fewest, kept = DECK_SIZE, first
    for index in range(first, found):
        size = count(moves[index] & DECK)
        if size <= fewest:
            kept = _add(moves, kept if size == fewest else first, moves[index])
            fewest = size
    return kept


@inlined
def _add(moves: Moves, found: int, move: int) -> int:
    place = min(found, len(moves) - 1)
    moves[place] = move
    return place + 1


@inlined
def _add_sums(moves: Moves, found: int, move: int, table: int, needed: int) -> int:
    """Backtrack from the high cards down. The cards taken so far are their own stack.

    The open cards are those under the last one tried, and of no higher value than is still needed.
    """
    taken, open_cards = 0, table & (1 << 4 * needed) - 1
    while open_cards or taken:
        if open_cards:
            card = highest(open_cards)
            needed -= value_of(card)
        else:
            card = lowest(taken)
            needed += value_of(card)
        taken ^= 1 << card
        if needed == 0:
            found = _add(moves, found, move | taken)
        open_cards = table & (1 << min(card, 4 * needed)) - 1
    return found


@inlined
def _is_scopa(position: Position, value: int) -> bool:
    in_time = position.plays_left > 0 or position.last_play_scores
    return bool(in_time and (position.ace_sweep_scores or not ace_takes_all(position, value)))


@inlined
def _notice(position: Position, value: int, taken: int) -> None:
    """What the others learn from a play that is about to be made."""
    seat, table = position.turn, position.table
    missed = 0 if taken == table else sweepers(position, position.total)
    passed = missed if taken else takers(position)
    position.passed[seat] |= passed
    if taken != table and not taken & SEVENS:
        passed |= SEVENS if table & SEVENS else 0
        missed |= SEVENS if table & SETTEBELLO else 0
    signs = (position.signs[seat] | passed & _PASSED | missed & _MISSED) & ~of_value(value)
    position.signs[seat] = signs if taken else signs | of_value(value) & _LAID


@inlined
def play(position: Position, move: int) -> None:
    """Make a legal move. New hands and declarations wait, so that a move can be judged without them."""
    seat, side, card, taken = position.turn, position.side, card_played(move), move & DECK
    value = value_of(card)
    if not position.unread >> seat & 1:
        _notice(position, value, taken)
    position.hands[seat] ^= 1 << card
    position.plays_left -= 1
    position.held -= 1
    if taken:
        if taken == position.table and _is_scopa(position, value):
            position.scope[side] += 1
        position.piles[side] |= taken | 1 << card
        position.last_capture = side
        set_table(position, position.table ^ taken)
    else:
        position.table |= 1 << card
        position.sums = (position.sums | position.sums << value) & 0xFFFF
        position.total += value
    position.turn, position.side = seat_after(position, seat), side_after(position, side)
    if not position.plays_left and position.last_capture != NOBODY:
        position.piles[position.last_capture] |= position.table
