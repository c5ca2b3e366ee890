"""The features that look ahead: what the next player may take, and what could follow.

A small network is poor at sums and chances, so they are worked out for it.
"""

from itertools import product
from math import comb
from typing import NamedTuple

import numpy as np

from scopa.bots.kernel.cards import ACES, COINS, DECK, SETTEBELLO, SEVENS, SIXES, of_value, value_of
from scopa.bots.kernel.declarations import face_up_cards, is_face_up
from scopa.bots.kernel.inputs import FIRST, note
from scopa.bots.kernel.jit import compiled, inlined
from scopa.bots.kernel.machine import count, highest, lowest
from scopa.bots.kernel.memory import Signals
from scopa.bots.kernel.position import (
    Position,
    ace_takes_all,
    cards_equalling,
    cards_making_fifteen,
    seat_after,
    sweepers,
    takers,
)
from scopa.bots.kernel.scoring import is_unsplit
from scopa.bots.search.job import DECK_SIZE
from scopa.bots.search.networks import MOST_HELD
from scopa.rules.cards import ACE, KING
from scopa.rules.categories import SHORTEST_RUN
from scopa.rules.games import FIFTEEN

# Kinds of capture. Each of the first two is followed by the same with a coin in it.
_SUM, _EQUAL, _SWEEP, _ACE_SWEEP = 0, 2, 4, 5
_MOST_COPIES = 16
_START_OF_RUN = COINS & (1 << 4 * SHORTEST_RUN) - 1
# [pool, hand, copies]: the chance that a hand drawn from the pool holds one of so many cards.
_HOLDS = np.array(
    [
        1 - comb(pool - copies, hand) / comb(pool, hand) if pool >= hand + copies else copies > 0
        for pool, hand, copies in product(range(DECK_SIZE + 1), range(MOST_HELD + 1), range(_MOST_COPIES + 1))
    ],
    np.float32,
).reshape(-1, MOST_HELD + 1, _MOST_COPIES + 1)


class _Known(NamedTuple):
    hand: int
    unseen: int
    pool: int  # those of them that the next player can hold
    likely: int  # and has not passed
    next_hand: int  # how many that player will hold
    takers: int
    coin_takers: int


@compiled
def describe_tactics(position: Position, hand: int, unseen: int, signals: Signals, size: int) -> int:
    held, pool = position.held, _pool(position, position.turn, unseen)
    likely = pool & ~position.passed[position.turn] if held else pool
    next_hand = (held + position.players - 1) // position.players if held else position.hand_size
    likely = likely if count(likely) >= next_hand else pool
    known = _Known(hand, unseen, pool, likely, next_hand, takers(position), _takers_of(position, COINS))
    size = _describe_captures(position, known, signals, size)
    size = _describe_prizes(position, known, signals, size)
    if position.collection:
        size = _describe_run_prizes(position, known, signals, size)
    if hand and position.players == 2:
        return _describe_follow_up(position, known, signals, size)
    return _describe_next_sweep(position, known, signals, size)


@inlined
def _pool(position: Position, seat: int, unseen: int) -> int:
    """The cards that another seat's next play will come from."""
    if is_face_up(position, seat) and position.hands[seat]:
        return int(position.hands[seat])
    return unseen & ~face_up_cards(position)


@inlined
def _holds(pool: int, hand: int, cards: int) -> float:
    return float(_HOLDS[count(pool), hand, min(count(pool & cards), _MOST_COPIES)])


@compiled
def _takers_of(position: Position, prizes: int) -> int:
    """Every card of the deck that could take one of these from the table."""
    table, sums, with_prize, equals, equal_prizes = position.table, 1, 0, 0, 0
    if not table & prizes:
        return 0
    while table:
        card = lowest(table)
        table &= table - 1
        value, is_prize = value_of(card), prizes >> card & 1
        with_prize = (with_prize | (sums if is_prize else with_prize) << value) & 0xFFFF
        sums = (sums | sums << value) & 0xFFFF
        equals |= of_value(value)
        equal_prizes |= of_value(value) * is_prize
    by_value = cards_equalling(position, with_prize) & ~equals | equal_prizes * position.takes_equal
    return int(by_value | cards_making_fifteen(position, with_prize) | ACES * ace_takes_all(position, ACE))


@inlined
def _describe_captures(position: Position, known: _Known, signals: Signals, size: int) -> int:
    """Each value that could capture now: how, and who may hold it."""
    capturing, sweeping = known.takers & (known.unseen | known.hand), sweepers(position, position.total)
    while capturing:
        value = value_of(lowest(capturing))
        cards = of_value(value)
        capturing &= ~cards
        kind = _EQUAL if position.table & cards and position.takes_equal else _SUM
        kind = _SWEEP if sweeping & cards else kind + (known.coin_takers & cards > 0)
        kind = _ACE_SWEEP if ace_takes_all(position, value) else kind
        capture, unseen, passed = 6 * (value - 1) + kind, known.unseen & cards, not known.likely & cards
        chance = _holds(known.pool if passed else known.likely, known.next_hand, cards)
        has_coin = known.pool & cards & COINS > 0
        size = note(signals, size, FIRST.threat + 4 * capture + 2 * passed + has_coin, 2 * chance)
        size = note(signals, size, FIRST.chance + capture, known.hand & cards > 0)
        later = position.turn
        for distance in range(position.players - 2 if position.held else 0):
            later = seat_after(position, later)
            has_passed = position.passed[later] & unseen > 0
            size = note(signals, size, FIRST.passed + 2 * (value - 1) + distance, has_passed)
    return size


@inlined
def _describe_prizes(position: Position, known: _Known, signals: Signals, size: int) -> int:
    """The chance that the next player brings home one of the cards that count, or leaves it for this seat."""
    for index, prizes in enumerate((SETTEBELLO, SEVENS, SIXES, COINS, DECK)):
        from_table = _takers_of(position, prizes) if index < 3 else known.coin_takers * (prizes == COINS)
        winning = from_table | known.takers & prizes
        first = FIRST.prize + 6 * index + 3 * (position.table & prizes > 0)
        size, lost = _note_prize(known, winning, signals, size, first)
        if position.table & prizes == SETTEBELLO and index == 0:
            size = note(signals, size, first + 2, 2 * (1 - lost) * _holds(known.unseen, 2, winning))
    return size


@inlined
def _describe_run_prizes(position: Position, known: _Known, signals: Signals, size: int) -> int:
    """The same for the cards without which a run scores nothing, while one side may yet have them all."""
    for index, prizes in enumerate((_START_OF_RUN, position.collection)):
        if is_unsplit(position, prizes):
            winning = _takers_of(position, prizes) | known.takers & prizes
            first = FIRST.run_prize + 6 * index + 3 * (position.table & prizes > 0)
            size, _ = _note_prize(known, winning, signals, size, first)
    return size


@inlined
def _note_prize(known: _Known, winning: int, signals: Signals, size: int, first: int) -> tuple[int, float]:
    """Also gives the chance that the next player holds one of the `winning` cards."""
    lost = _holds(known.likely, known.next_hand, winning)
    size = note(signals, size, first, 2 * lost)
    return note(signals, size, first + 1, (1 - lost) * (known.hand & winning > 0)), lost


# A tally counts the next player's likely cards in two halves: those laid down, and those that capture.
_HALF = 16


@inlined
def _sum_sought(position: Position, value: int, total: int, sums: int) -> int:
    """What a card would take on such a table. Given the choice, it sweeps, or else makes 15."""
    if position.takes_equal and position.makes_fifteen:
        return FIFTEEN - value if total != value and sums >> FIFTEEN - value & 1 else value
    return value if position.takes_equal else FIFTEEN - value


@inlined
def _ace_scores(position: Position, value: int, total: int, sums: int) -> bool:
    return bool(value == ACE and position.ace_sweep_scores and total and not sums >> ACE & 1)


@inlined
def _reply(position: Position, known: _Known, value: int) -> tuple[int, int, int]:
    """A reply's tally, and the total and roughly the sums of the table that it leaves."""
    cards, sums = of_value(value), position.sums
    takes, needed = known.takers & cards > 0, _sum_sought(position, value, position.total, sums)
    tally = int(count(known.likely & cards)) << _HALF * takes
    if _ace_scores(position, value, position.total, sums):
        return tally, 0, 1
    total = max(0, position.total - needed) if takes else position.total + value
    return tally, total, sums & sums >> needed if takes else sums | sums << value


@inlined
def _note_tally(signals: Signals, size: int, first: int, tally: int, scale: float) -> int:
    size = note(signals, size, first, scale * (tally & (1 << _HALF) - 1))
    return note(signals, size, first + 1, scale * (tally >> _HALF))


@inlined
def _outlook(known: _Known) -> int:
    return int(FIRST.outlook + 4 * (3 * (min(known.next_hand, 3) - 1) + min(count(known.hand), 2)))


@inlined
def _copies_scale(pool: int) -> float:
    """Makes a count of unseen copies follow the chance that a hand holds one."""
    return min(1.0, 10 / max(1, count(pool)))


@inlined
def _describe_next_sweep(position: Position, known: _Known, signals: Signals, size: int) -> int:
    """How often the reply leaves a scopa to the player after it, whose hand is unknown."""
    later = seat_after(position, position.turn)
    pool, sweeps = _pool(position, later, known.unseen), 0
    likely = pool & ~position.passed[later] if position.held > 1 else pool
    for value in range(ACE, KING + 1):
        tally, total, _ = _reply(position, known, value)
        sweeps += tally * count(likely & sweepers(position, total))
    return _note_tally(signals, size, _outlook(known), sweeps, 2 / count(known.likely) * _copies_scale(pool))


@inlined
def _describe_follow_up(position: Position, known: _Known, signals: Signals, size: int) -> int:
    """With two players: how often each card kept can capture after the reply, sweep, or must risk a sweep."""
    low, high = lowest(known.hand), highest(known.hand)
    lows = highs = sweeps = risks = 0
    for value in range(ACE, KING + 1):
        tally, total, sums = _reply(position, known, value)
        low_takes, after_low = _follow(position, value_of(low), total, sums)
        high_takes, after_high = _follow(position, value_of(high), total, sums)
        lows += tally * low_takes
        highs += tally * high_takes
        sweeps += tally * ((after_low == 0) | (after_high == 0))
        low_risk = count(known.pool & sweepers(position, after_low))
        risks += tally * min(low_risk, count(known.pool & sweepers(position, after_high)))
    share = 2 / count(known.likely)
    size = _note_tally(signals, size, _outlook(known), sweeps, 2 * share)
    size = _note_tally(signals, size, _outlook(known) + 2, risks, share * _copies_scale(known.pool))
    size = _note_tally(signals, size, _follow_up(known, low), lows, share)
    differ = value_of(high) != value_of(low)
    return _note_tally(signals, size, _follow_up(known, high), highs, share * differ)


@inlined
def _follow(position: Position, value: int, total: int, sums: int) -> tuple[int, int]:
    """Whether a card of this value captures on such a table, and the total that it leaves."""
    if _ace_scores(position, value, total, sums):
        return 1, 0
    needed = _sum_sought(position, value, total, sums)
    takes = sums >> needed & 1
    return takes, max(0, total - needed) if takes else total + value


@inlined
def _follow_up(known: _Known, card: int) -> int:
    kind = 2 * (value_of(card) - 1) + (COINS >> card & 1)
    return int(FIRST.follow_up + 4 * kind + 2 * (known.next_hand > 1))
