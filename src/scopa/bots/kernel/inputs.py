"""The network's inputs: where each family of features starts, and how one is switched on."""

from collections import namedtuple
from itertools import accumulate
from typing import Any

from scopa.bots.kernel.jit import inlined
from scopa.bots.kernel.memory import Signals
from scopa.bots.kernel.position import SIGNS

_SIZES = {
    "value": 10 * 80,
    "own_cards": 22,
    "their_cards": 22,
    "cards_lead": 25,
    "coins": 7 * 7,
    "sevens": 5 * 5,
    "best_cards": 7 * 7,
    "top_cards": 2 * 5**3,
    "primiera_lead": 41,
    "clock": 40 * 2,
    "table_size": 9,
    "table_total": 22,
    "game": 4,
    "run_reach": 7 * 7,
    "run_coin": 6 * 5,
    "added_prize": 5,
    "aces": 5 * 4,
    "threat": 10 * 6 * 4,
    "chance": 10 * 6,
    "passed": 10 * 2,
    "prize": 5 * 2 * 3,
    "outlook": 3 * 3 * 4,
    "follow_up": 10 * 2 * 2 * 2,
}
BASIC_FEATURES = sum(_SIZES.values())
# These are never on in the games of the basic networks, which have no rows for them.
_SIZES |= {
    "switch": 3,
    "settebello": 5,
    "sevens_race": 5 * 5 * 3,
    "sixes_race": 5 * 5 * 3,
    "all_coins": 2 * 11,
    "collection": 5**3,
    "run_prize": 2 * 2 * 3,
    "face_up": 4 * 3,
}
FURTHER_FEATURES = sum(_SIZES.values())
# Only the networks that have rows for these are told them.
_SIZES |= {
    "signs": SIGNS**3 * 5 * 3,
    "own_sign": (SIGNS - 1) * 3 * 4 * 2,
    "seven_signs": SIGNS**3 * 2,
    "three_coins": 6**3,
    "three_sevens": 4**3,
    "three_cards": 3 * 21,
    "three_primiere": 3 * 31,
    "next_captured_last": 1,
    "rivals_settebello": 2,
}
READING_FEATURES = sum(_SIZES.values())
_SIZES |= {"unpaired": 8 * 4, "unpaired_sevens": 4}
*_STARTS, FEATURES = accumulate(_SIZES.values(), initial=0)
# A tuple, because Numba reads its fields as constants.
FIRST: Any = namedtuple("FIRST", list(_SIZES))(*_STARTS)  # type: ignore[arg-type]


@inlined
def note(signals: Signals, size: int, feature: int, amount: float = 1.0) -> int:
    """Add a feature to the `size` so far, unless its amount is zero. That takes no branch."""
    signals.features[size], signals.amounts[size] = feature, amount
    return size + (amount > 0)
