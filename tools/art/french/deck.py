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
    4: (0.66, "90,88 160,88 90,312 160,312"),
    5: (0.66, "90,88 160,88 125,200 90,312 160,312"),
    6: (0.66, "90,88 160,88 90,200 160,200 90,312 160,312"),
    7: (0.62, "90,72 160,72 125,136 90,200 160,200 90,328 160,328"),
}


def _corner(rank: int, suit: str) -> Art:
    text = LETTERS.get(rank, str(rank))
    corner = layers(
        put(lettering(text, COLOURS[suit]), 34 - width_of(text) * 0.45, 16, 0.9),
        put(sign(suit), 34, 100, 0.38) if rank in COURTS else put(sign(suit), 33, 91, 0.25),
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
