"""Hands that are shown for points, and then lie face up."""

from scopa.bots.kernel.cards import MATTA, value_of
from scopa.bots.kernel.jit import compiled, inlined
from scopa.bots.kernel.machine import count, highest, lowest
from scopa.bots.kernel.position import Position, deal_if_due
from scopa.rules.cards import ACE
from scopa.rules.cirulla import HIGHEST_LOW_HAND, LOW_HAND_POINTS, THREE_OF_A_KIND_POINTS


@compiled
def declaration(hand: int) -> int:
    """What three cards score by being shown."""
    plain = hand & ~MATTA
    low, high = value_of(lowest(plain)), value_of(highest(plain))
    if low == high:
        return THREE_OF_A_KIND_POINTS
    middle = ACE if hand & MATTA else value_of(lowest(plain & plain - 1))
    return LOW_HAND_POINTS if low + middle + high <= HIGHEST_LOW_HAND else 0


@inlined
def may_declare(position: Position) -> bool:
    """Whether the seat to play is about to make its first play from a hand, in a game where that matters."""
    return bool(position.declares and count(position.hands[position.turn]) == position.hand_size)


@inlined
def declare_if_due(position: Position) -> None:
    if may_declare(position) and not is_face_up(position, position.turn):
        points = declaration(position.hands[position.turn])
        position.declared[position.side] += points
        position.face_up |= (points > 0) << position.turn


@compiled
def start_turn(position: Position) -> None:
    """All that happens by itself between two plays."""
    deal_if_due(position)
    declare_if_due(position)


@inlined
def is_face_up(position: Position, seat: int) -> bool:
    return bool(position.face_up >> seat & 1)


@inlined
def face_up_cards(position: Position) -> int:
    cards, seats = 0, int(position.face_up)
    while seats:
        cards |= position.hands[lowest(seats)]
        seats &= seats - 1
    return cards
