"""Which network judges which game, and how one is stored.

A file is gzipped: a little-endian float for each row's scale, then a signed byte for each weight.
"""

import gzip
import struct
from array import array
from pathlib import Path
from typing import NamedTuple

from scopa.rules.board import Board
from scopa.rules.options import Rules
from scopa.rules.switches import SWITCHES

FOLDER = Path(__file__).parents[1] / "weights"
ROW_SIZE = 64
# The longest hand, that of Scopone scientifico.
MOST_HELD = 10
# The networks with only the basic features know these house rules, and no others.
BASIC_SWITCHES = {"napola", "re_bello", "ace_sweeps", "fifteen"}


class Pace(NamedTuple):
    """A side's points in a deal, and the variance that each play adds to the difference between two sides."""

    points_a_deal: float
    variance_a_play: float


# Measured in Hard's two-player games. Those of the other networks are taken to go as standard Scopa does.
STANDARD_PACE = Pace(2.3, 0.22)
PACES = {"escoba": Pace(2.7, 0.25), "cirulla": Pace(9.2, 2.1)}


def network_name(rules: Rules) -> str:
    """Each network is trained on the games that this gives it."""
    game, switches = rules.game, {switch for switch in SWITCHES if getattr(rules, switch)}
    if game.declares:
        return "cirulla"
    if switches - BASIC_SWITCHES:
        return "family" if game.takes_equal else "escoba"
    if not game.takes_equal:
        return "fifteen"
    if switches:
        return "house"
    return "scopone" if rules.hand > 3 else {2: "duel", 3: "three", 4: "partners"}[rules.players]


def mixes_rivals_up(rules: Rules) -> bool:
    """Whether the network is told two rivals' piles as one, and so knows only the viewer's own margin."""
    return rules.sides == 3 and network_name(rules) != "three"


def is_read(rules: Rules) -> bool:
    """Whether Hard expects the others to draw conclusions from its plays. If not, it gives no signs."""
    return network_name(rules) in ("partners", "scopone")


def trust(board: Board, held: int) -> float:
    """How far a network's word on a move counts, up to 1, for a seat that holds one card or more.

    In four players' last hand, the fewer cards a good player holds, the more they work out, and the less
    a network predicts their play. Hard's own plays there fit a straight line.
    """
    return held / MOST_HELD if board.rules.players == 4 and not board.stock else 1


def pace(rules: Rules) -> Pace:
    return PACES.get(network_name(rules), STANDARD_PACE)


def read_weights(name: str, folder: Path = FOLDER) -> "array[float]":
    stored = gzip.decompress((folder / f"{name}.gz").read_bytes())
    count = len(stored) // (4 + ROW_SIZE)
    scales, rows = (
        struct.unpack_from(f"<{count}f", stored),
        struct.iter_unpack(f"{ROW_SIZE}b", stored[4 * count :]),
    )
    return array("f", [scale * step for scale, row in zip(scales, rows, strict=True) for step in row])
