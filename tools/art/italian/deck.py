"""Assembles the Italian sprite."""

from ..lettering import lettering
from ..pen import Art, layers, put
from ..stock import SUITS, back, paper
from . import aces, kings, knaves, knights, pips
from .signs import club, coin, cup, sword

SUIT_NAMES = dict(zip(SUITS, ("coins", "cups", "swords", "clubs"), strict=True))
ONE_OF_A_KIND = {1: aces, 8: knaves, 9: knights, 10: kings}


def card(rank: int, suit: str) -> Art:
    name = SUIT_NAMES[suit]
    face = getattr(ONE_OF_A_KIND[rank], name)() if rank in ONE_OF_A_KIND else getattr(pips, name)(rank)
    return layers(paper(settebello=(rank, suit) == (7, "d")), face)


def index(rank: int) -> Art:
    return put(lettering(str(rank)), 17, 18, 0.94)


def entries() -> dict[str, Art]:
    groups = {
        "back": back(),
        "suit-d": put(coin(), 50, 50, 0.96),
        "suit-c": put(cup(), 50, 50, 0.94),
        "suit-s": put(sword(116), 51, 49, 1.04, 45),
        "suit-b": put(club(110), 49, 51, 1.0, 42),
    }
    for suit in SUITS:
        for rank in range(1, 11):
            groups[f"card-{rank}{suit}"] = card(rank, suit)
            groups[f"index-{rank}{suit}"] = index(rank)
    return groups
