"""Assembles the Piacentine sprite."""

from ..palette import CRIMSON, GOLD, MINT, PAPER, TEAL
from ..pattern import Pattern
from ..pen import Art, around, box, dot, flat, layers, line, oval, patch, put, shared
from ..stock import paper, rule
from . import aces, kings, knaves, knights, pips
from .signs import club, coin, cup, fine, sword


def _back() -> Art:
    """A fine trellis around an oval, the same either way up."""
    cell = shared(
        "trellis",
        line("0,-14! 8,-8 12,0! 8,8 0,14! -8,8 -12,0! -8,-8 0,-14!", MINT, 0.9),
        around(patch("0,-1 2,-4 0,-7.5! -2,-4", PAPER), 4),
    )
    row = shared("trellis-row", *(put(cell, 41 + 24 * column) for column in range(8)))
    studs = shared("studs", *(dot(53 + 24 * column, 0, 1.6, GOLD) for column in range(7)))
    medallion = fine(
        "medallion",
        oval(0, 0, 50, 76, GOLD),
        oval(0, 0, 45, 71, CRIMSON),
        oval(0, 0, 38, 64, PAPER),
        around(layers(patch("0,-6! 9,-26 0,-54! -9,-26", TEAL), patch("6,0! 18,-7 33,0! 18,7", TEAL)), 2),
        put(around(patch("0,-6! 5,-20 0,-34! -5,-20", CRIMSON), 4), turn=45),
        oval(0, 0, 7, 7, GOLD),
    )
    return layers(
        paper(),
        flat(box(12, 12, 226, 376, 8, TEAL)),
        rule(18, PAPER, 1.2),
        rule(23, GOLD, 2),
        *(put(row, 0, 46 + 28 * step) for step in range(12)),
        *(put(studs, 0, 60 + 28 * step) for step in range(11)),
        put(medallion, 125, 200),
    )


def entries() -> dict[str, Art]:
    return {
        "back": _back(),
        "suit-d": put(coin(), 50, 50, 0.96),
        "suit-c": put(cup(), 50, 50, 0.8),
        "suit-s": put(sword(110), 51, 49, 1.16, 45),
        "suit-b": put(club(100), 50, 50, 1.18, 42),
        **Pattern(pips, {1: aces, 8: knaves, 9: knights, 10: kings}).groups(),
    }
