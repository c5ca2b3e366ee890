"""Assembles the Neapolitan sprite."""

from ..pattern import Pattern
from ..pen import Art, put
from ..stock import back
from . import aces, kings, knaves, knights, pips
from .signs import club, coin, cup, sword

NEAPOLITAN = Pattern(pips, {1: aces, 8: knaves, 9: knights, 10: kings})


def entries() -> dict[str, Art]:
    return {
        "back": back(),
        "suit-d": put(coin(), 50, 50, 0.96),
        "suit-c": put(cup(), 50, 50, 0.94),
        "suit-s": put(sword(116), 51, 49, 1.04, 45),
        "suit-b": put(club(110), 49, 51, 1.0, 42),
        **NEAPOLITAN.groups(),
    }
