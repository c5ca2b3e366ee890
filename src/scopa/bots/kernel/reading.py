"""The features that read the other seats: their signs, which rival leads, and which values are unpaired."""

from scopa.bots.kernel.cards import ACES, COINS, SETTEBELLO, SEVENS, of_value
from scopa.bots.kernel.inputs import FIRST, note
from scopa.bots.kernel.jit import compiled, inlined
from scopa.bots.kernel.machine import count, highest
from scopa.bots.kernel.memory import Signals
from scopa.bots.kernel.position import SIGNS, Position, seat_after, side_after, sweepers, takers, unseen_by
from scopa.bots.kernel.scoring import likely_primiera
from scopa.rules.cards import ACE, KING

# What a card of some value is to the table. The last three capture.
_IDLE, _IDLE_AND_HELD, _SUM, _EQUAL, _SWEEP = range(5)
# Scopone's stages, by the cards left after the seat's move. They replace those that `describe` sets.
_SCOPONE_STAGES = (0, 0, 1, 2, 3, 3, 4, 4, 5, 5)


@compiled
def describe_reading(position: Position, seat: int, side: int, signals: Signals) -> None:
    """Add to what `describe` found."""
    size = _describe_signs(position, seat, signals, signals.size) if position.held else signals.size
    if position.sides == 3:
        size = _describe_rivals(position, side, signals, size)
    if position.players == 4:
        size = _describe_parity(position, signals, size)
    if position.hand_size > 3:
        signals.stage = 2 * _SCOPONE_STAGES[count(position.hands[seat])] + position.plays_left % 2
    signals.size = size


@inlined
def _sign(position: Position, seat: int, value: int) -> int:
    """The strongest sign that a seat has given of a value, or 0."""
    return int(highest(position.signs[seat] >> 4 * (value - 1) & ACES) + 1)


@inlined
def _others_signs(position: Position, seat: int, value: int) -> int:
    signs = 0
    for _ in range(position.players - 1):
        seat = seat_after(position, seat)
        signs = SIGNS * signs + _sign(position, seat, value)
    return signs


@inlined
def _describe_signs(position: Position, seat: int, signals: Signals, size: int) -> int:
    """All values share these features, so a custom that is learnt for one holds for the rest."""
    hand, unseen = position.hands[seat], unseen_by(position, seat)
    capturing, sweeping = takers(position), sweepers(position, position.total)
    for value in range(ACE, KING + 1):
        cards = of_value(value)
        copies, held = min(count(unseen & cards), 3), min(count(hand & cards), 2)
        role = _SUM if capturing & cards else _IDLE_AND_HELD if held else _IDLE
        role = _SWEEP if sweeping & cards else _EQUAL if position.table & cards else role
        signs, own = _others_signs(position, seat, value), _sign(position, seat, value)
        # In Scopone's long hand, the lack of any sign tells too.
        told = copies > 0 and (signs > 0 or (role >= _SUM and position.hand_size > 3))
        size = note(signals, size, FIRST.signs + 15 * signs + 3 * role + copies - 1, told)
        shown = FIRST.own_sign + 24 * (own - 1) + 8 * held + 2 * copies + (role >= _SUM)
        size = note(signals, size, shown, own > 0 and held + copies > 0)
    sevens = FIRST.seven_signs + 2 * _others_signs(position, seat, 7) + (unseen & SETTEBELLO > 0)
    return note(signals, size, sevens, count(unseen & SEVENS) / 2)


@inlined
def _describe_rivals(position: Position, side: int, signals: Signals, size: int) -> int:
    """With three sides, a gift to the next player costs little in a race that the other one leads."""
    rival = side_after(position, side)
    own, second = position.piles[side], position.piles[rival]
    third = position.piles[side_after(position, rival)]
    size = note(signals, size, FIRST.three_coins + _shares(own, second, third, COINS, 6))
    size = note(signals, size, FIRST.three_sevens + _shares(own, second, third, SEVENS, 4))
    size = note(signals, size, FIRST.rivals_settebello, second & SETTEBELLO > 0)
    size = note(signals, size, FIRST.rivals_settebello + 1, third & SETTEBELLO > 0)
    cards = (count(own), count(second), count(third))
    primiere = (likely_primiera(own), likely_primiera(second), likely_primiera(third))
    for pair in range(3):
        lead = cards[pair] - cards[(pair + 1) % 3]
        size = note(signals, size, FIRST.three_cards + 21 * pair + 10 + max(-10, min(lead, 10)))
        lead = primiere[pair] - primiere[(pair + 1) % 3]
        size = note(signals, size, FIRST.three_primiere + 31 * pair + 15 + max(-15, min(lead, 15)))
    return note(signals, size, FIRST.next_captured_last, position.last_capture == rival)


@inlined
def _shares(own: int, second: int, third: int, cards: int, limit: int) -> int:
    top = limit - 1
    shares = limit * min(count(own & cards), top) + min(count(second & cards), top)
    return int(limit * shares + min(count(third & cards), top))


@inlined
def _describe_parity(position: Position, signals: Signals, size: int) -> int:
    """While a value is paired, the dealer's side takes its last card. So the other side tries to unpair."""
    out = position.piles[0] | position.piles[1]
    out ^= out >> 2
    unpaired = (out ^ out >> 1) & COINS
    place = position.plays_left % 4
    size = note(signals, size, FIRST.unpaired + 4 * min(count(unpaired), 7) + place)
    return note(signals, size, FIRST.unpaired_sevens + place, unpaired & SEVENS > 0)
