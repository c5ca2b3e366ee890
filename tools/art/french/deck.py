"""Assembles the French sprite."""

from ..curves import knots
from ..lettering import lettering, width_of
from ..palette import BLUE, GOLD, NAVY, OCHRE
from ..pen import Art, dot, layers, line, mirrored, patch, put, shared
from ..stock import SUITS, back, paper, upside_down
from . import jacks, kings, queens
from .signs import COLOURS, sign

SUIT_NAMES = dict(zip(SUITS, ("diamonds", "hearts", "spades", "clubs"), strict=True))
COURTS = {8: jacks, 9: queens, 10: kings}
LETTERS = {1: "A", 8: "J", 9: "Q", 10: "K"}
LAYOUTS = {
    2: (0.94, "125,108 125,292"),
    3: (0.86, "125,90 125,200 125,310"),
    4: (0.72, "87,128 163,128 87,272 163,272"),
    5: (0.7, "88,110 162,110 125,200 88,290 162,290"),
    6: (0.68, "88,96 162,96 88,200 162,200 88,304 162,304"),
    7: (0.64, "88,78 162,78 125,139 88,200 162,200 88,322 162,322"),
}
LAYOUTS[4] = (0.7, "88,110 162,110 88,290 162,290")


def _corner(rank: int, suit: str) -> Art:
    text = LETTERS.get(rank, str(rank))
    corner = layers(
        put(lettering(text, COLOURS[suit]), 34 - width_of(text) * 0.45, 16, 0.9),
        put(sign(suit), 33, 97, 0.4 if rank in COURTS else 0.32),
    )
    return layers(corner, upside_down(corner))


def _ace(suit: str) -> Art:
    scroll = shared(
        "scroll",
        mirrored(
            line("M0,0 C14,-2 24,-20 42,-16 C56,-12 52,4 42,2 C37,1 37,-6 42,-6", OCHRE, 2.6),
            patch("4,-6! 10,-20 24,-27! 18,-14", GOLD),
            patch("14,0! 24,-2 33,8! 22,8", GOLD),
        ),
        patch("0,-8! -6,-24 0,-42! 6,-24", OCHRE),
        dot(0, 0, 4.5, OCHRE),
    )
    crest = put(scroll, 125, 104)
    return layers(crest, upside_down(crest), put(sign(suit), 125, 200, 1.56))


def _face(rank: int, suit: str) -> Art:
    if rank == 1:
        return _ace(suit)
    if rank in COURTS:
        court: Art = getattr(COURTS[rank], SUIT_NAMES[suit])()
        return court
    scale, centres = LAYOUTS[rank]
    return layers(
        *(put(sign(suit), at.real, at.imag, scale, 180 * (at.imag > 200)) for at, _ in knots(centres))
    )


def _value(rank: int) -> Art:
    """What a court counts for in Scopa."""
    if rank not in COURTS:
        return ()
    return put(lettering(str(rank)), 234 - width_of(str(rank)) * 0.56, 16, 0.56)


def entries() -> dict[str, Art]:
    groups = {"back": back(NAVY, BLUE)}
    for suit in SUITS:
        groups[f"suit-{suit}"] = put(sign(suit), 50, 50)
        for rank in range(1, 11):
            sheet = paper(settebello=(rank, suit) == (7, "d"))
            groups[f"card-{rank}{suit}"] = layers(sheet, _face(rank, suit), _corner(rank, suit))
            groups[f"index-{rank}{suit}"] = _value(rank)
    return groups
