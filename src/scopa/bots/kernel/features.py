"""What the network is told: one seat's view, just after its move, as a few dozen features.

No feature names cups, swords or clubs, so what is learnt of one suit holds for all three.
"""

from itertools import product

import numpy as np

from scopa.bots.kernel.cards import (
    ACES,
    COINS,
    RANK_POINTS,
    SETTEBELLO,
    SEVENS,
    SIXES,
    best_rank,
    by_primiera,
)
from scopa.bots.kernel.declarations import is_face_up
from scopa.bots.kernel.inputs import FIRST, note
from scopa.bots.kernel.jit import compiled, inlined
from scopa.bots.kernel.machine import count, lowest
from scopa.bots.kernel.memory import Signals
from scopa.bots.kernel.position import Position, seat_after, side_after, unseen_by
from scopa.bots.kernel.scoring import coin_run, is_unsplit, sevens_standing
from scopa.bots.kernel.tactics import describe_tactics
from scopa.rules.cards import ACE, KING

# By the cards left in the seat's hand, early or late in the deal, and an odd or even play.
STAGES = 3 * 2 * 2


def _number_value_states() -> list[int]:
    """Number the ways that one value's cards lie on the table, in hand and unseen, plain suits alike."""
    numbers: dict[tuple[tuple[int, int], ...], int] = {}
    states = [0] * 16**3
    for index, (table, hand, unseen) in enumerate(product(range(16), repeat=3)):
        if not (table & hand or table & unseen or hand & unseen):
            alike = tuple((cards & 1, (cards >> 1).bit_count()) for cards in (table, hand, unseen))
            states[index] = numbers.setdefault(alike, len(numbers))
    return states


_VALUE_STATES = np.array(_number_value_states(), np.int8)
# The ranks of a primiera, with courts, twos and threes as one.
_RANK_CLASSES = np.array([0, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6])


@compiled
def describe(position: Position, seat: int, side: int, signals: Signals) -> None:
    """Fill `signals` from the public cards and this seat's hand. No hidden hand is read."""
    hand, unseen, own = position.hands[seat], unseen_by(position, seat), position.piles[side]
    rival = side_after(position, side)
    second = position.piles[rival]
    third = position.piles[side_after(position, rival)] if position.sides == 3 else 0
    size = _describe_values(position, hand, unseen, signals)
    size = _describe_piles(own, second, third, signals, size)
    if position.counts_sevens:
        size = _describe_sevens(position, hand, own, second, third, signals, size)
    else:
        size = _describe_primiera(position, hand, own, second, third, signals, size)
    size = note(signals, size, FIRST.clock + 2 * position.plays_left + (position.last_capture == side))
    size = note(signals, size, FIRST.table_size + min(count(position.table), 8))
    size = note(signals, size, FIRST.table_total + min(position.total, 21))
    size = _describe_house_rules(position, hand, own, second, third, signals, size)
    size = _describe_further_rules(position, hand, own, second, third, signals, size)
    size = _describe_face_up(position, seat, signals, size)
    signals.size = describe_tactics(position, hand, unseen, signals, size)
    late = position.plays_left < 12 + (position.players == 2)
    signals.stage = 4 * min(count(hand), 2) + 2 * late + position.plays_left % 2


@inlined
def _place(card: int, table: int, hand: int, own: int, theirs: int) -> int:
    """0 for a card unseen, and 1 to 4 for one that is in these."""
    return (table >> card & 1) + 2 * (hand >> card & 1) + 3 * (own >> card & 1) + 4 * (theirs >> card & 1)


@inlined
def _describe_values(position: Position, hand: int, unseen: int, signals: Signals) -> int:
    table = position.table
    for index in range(KING):
        state = _VALUE_STATES[(table & ACES) << 8 | (hand & ACES) << 4 | unseen & ACES]
        note(signals, index, FIRST.value + 80 * index + state)
        table, hand, unseen = table >> 4, hand >> 4, unseen >> 4
    return KING


@inlined
def _describe_piles(own: int, second: int, third: int, signals: Signals, size: int) -> int:
    cards, their_cards = count(own), max(count(second), count(third))
    coins, their_coins = count(own & COINS), max(count(second & COINS), count(third & COINS))
    size = note(signals, size, FIRST.own_cards + min(cards, 21))
    size = note(signals, size, FIRST.their_cards + min(their_cards, 21))
    size = note(signals, size, FIRST.cards_lead + 12 + max(-12, min(cards - their_cards, 12)))
    size = note(signals, size, FIRST.coins + 7 * min(coins, 6) + min(their_coins, 6))
    their_sevens = max(count(second & SEVENS), count(third & SEVENS))
    return note(signals, size, FIRST.sevens + 5 * count(own & SEVENS) + their_sevens)


@inlined
def _describe_primiera(
    position: Position, hand: int, own: int, second: int, third: int, signals: Signals, size: int
) -> int:
    own_ranked, second_ranked, third_ranked = by_primiera(own), by_primiera(second), by_primiera(third)
    over_second = over_third = 0
    for suit in range(4):
        best = best_rank(own_ranked, suit)
        seconds, thirds = best_rank(second_ranked, suit), best_rank(third_ranked, suit)
        classes = 7 * _RANK_CLASSES[best] + _RANK_CLASSES[max(seconds, thirds)]
        size = note(signals, size, FIRST.best_cards + classes)
        # A suit that is lacking will most likely be filled, with a court card at worst.
        points = RANK_POINTS[max(best, 1)]
        over_second += points - RANK_POINTS[max(seconds, 1)]
        over_third += points - RANK_POINTS[max(thirds, 1)]
        places = int(suit == 0)
        for value in (7, 6, ACE):
            places = 5 * places + _place(4 * (value - 1) + suit, position.table, hand, own, second | third)
        size = note(signals, size, FIRST.top_cards + places)
    return note(signals, size, FIRST.primiera_lead + 20 + max(-20, min(over_second, over_third, 20)))


@inlined
def _describe_sevens(
    position: Position, hand: int, own: int, second: int, third: int, signals: Signals, size: int
) -> int:
    """The race against the nearest rival: for sevens, and for the sixes that break a tie."""
    rival = third if third and sevens_standing(third) > sevens_standing(second) else second
    place = _place(lowest(SETTEBELLO), position.table, hand, own, second | third)
    size = note(signals, size, FIRST.settebello + place)
    for first, cards in ((FIRST.sevens_race, SEVENS), (FIRST.sixes_race, SIXES)):
        # Who is ahead apart from these cards.
        lead = sevens_standing(own & ~cards) - sevens_standing(rival & ~cards)
        counts = 5 * count(own & cards) + count(rival & cards)
        size = note(signals, size, first + 3 * counts + 1 + max(-1, min(lead, 1)))
    return size


@inlined
def _describe_house_rules(
    position: Position, hand: int, own: int, second: int, third: int, signals: Signals, size: int
) -> int:
    table, theirs = position.table, second | third
    if position.players > 2:
        size = note(signals, size, FIRST.game + position.players - 3 + max(0, position.hand_size - 8))
    if position.longest_run:
        reach = coin_run(~theirs)
        their_reach = max(coin_run(~(own | third)), coin_run(~(own | second)) if position.sides == 3 else 0)
        size = note(signals, size, FIRST.run_reach + 7 * _run_class(reach) + _run_class(their_reach))
        longest = max(reach, their_reach)
        for index in range(min(longest, 6) if longest >= 3 else 0):
            place = _place(4 * index, table, hand, own, theirs)
            size = note(signals, size, FIRST.run_coin + 5 * index + place)
    prizes = position.prizes & ~SETTEBELLO
    while prizes:
        size = note(signals, size, FIRST.added_prize + _place(lowest(prizes), table, hand, own, theirs))
        prizes &= prizes - 1
    if position.ace_sweeps:
        unseen = count(ACES & ~(table | hand | own | theirs))
        size = note(signals, size, FIRST.aces + 4 * unseen + 2 * (hand & ACES > 0) + (table & ACES > 0))
    return size


@inlined
def _describe_further_rules(
    position: Position, hand: int, own: int, second: int, third: int, signals: Signals, size: int
) -> int:
    size = note(signals, size, FIRST.switch, position.takes_fewest)
    size = note(signals, size, FIRST.switch + 1, position.ace_sweep_scores)
    size = note(signals, size, FIRST.switch + 2, position.last_play_scores and position.plays_left < 12)
    if position.all_coins_win and is_unsplit(position, COINS):
        coins = (own | second | third) & COINS
        size = note(signals, size, FIRST.all_coins + 2 * count(coins) + (own & COINS > 0))
    cards, places = position.collection, 0
    if cards and is_unsplit(position, cards):
        while cards:
            places = 5 * places + _place(lowest(cards), position.table, hand, own, second | third)
            cards &= cards - 1
        size = note(signals, size, FIRST.collection + places)
    return size


@inlined
def _describe_face_up(position: Position, seat: int, signals: Signals, size: int) -> int:
    for distance in range(position.players if position.face_up else 0):
        if is_face_up(position, seat) and position.hands[seat]:
            size = note(signals, size, FIRST.face_up + 3 * distance + count(position.hands[seat]) - 1)
        seat = seat_after(position, seat)
    return size


@inlined
def _run_class(run: int) -> int:
    return max(0, min(run - 2, 6))
