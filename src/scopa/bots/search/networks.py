"""Which network judges which game, and how one is stored.

A file is gzipped: a little-endian float for each row's scale, then a signed byte for each weight.
"""

import gzip
import struct
from array import array
from pathlib import Path

from scopa.rules.options import Rules
from scopa.rules.switches import SWITCHES

FOLDER = Path(__file__).parents[1] / "weights"
ROW_SIZE = 64


def network_name(rules: Rules) -> str:
    """Each network is trained on the games that this gives it, and on no others."""
    if not rules.game.takes_equal:
        return "fifteen"
    if rules.players == 3 or rules.hand > 3 or any(getattr(rules, switch) for switch in SWITCHES):
        return "house"
    return "duel" if rules.players == 2 else "partners"


def read_weights(name: str, folder: Path = FOLDER) -> "array[float]":
    stored = gzip.decompress((folder / f"{name}.gz").read_bytes())
    count = len(stored) // (4 + ROW_SIZE)
    scales, rows = (
        struct.unpack_from(f"<{count}f", stored),
        struct.iter_unpack(f"{ROW_SIZE}b", stored[4 * count :]),
    )
    return array("f", [scale * step for scale, row in zip(scales, rows, strict=True) for step in row])
