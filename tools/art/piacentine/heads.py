"""Engraved faces, in the units of `art.faces`. The three courts of a suit have one family's features."""

from dataclasses import dataclass

from ..faces import bare_neck
from ..palette import BLUSH, BROWN, CRIMSON, INK, SKIN, WHITE
from ..pen import Art, cuts, dot, flat, hatch, layers, line, mirrored, oval, patch, put, shape, shared


@dataclass(frozen=True)
class Family:
    name: str
    brow: str
    lid: float
    """How far the eye opens."""
    nose: str
    jaw: str
    outline: str
    """The profile, from the brow to the upper lip."""
    cheek: str
    """The right half of the full face, from the temple to the chin."""


PLUMP = Family(
    name="plump",
    brow="-12,-9 -2,-15 10,-11",
    lid=5,
    nose="15,-9 14,2 20,15 18,20 11,20",
    jaw="36,16 32,35 22,48 8,52 -12,46 -27,28",
    outline="31,-3 34,7 41,17 39,22 33,24!",
    cheek="34,-8 35,18 26,41 10,52",
)
LONG = Family(
    name="long",
    brow="-13,-11 -2,-16 11,-10",
    lid=3.6,
    nose="14,-10 16,3 23,21! 17,24 11,23",
    jaw="33,12 29,32 22,51 12,57 -6,49 -24,28",
    outline="34,-2 39,10 44,21! 33,25!",
    cheek="32,-8 30,20 20,44 8,56",
)
HAWKISH = Family(
    name="hawkish",
    brow="-13,-13 -1,-13 12,-6",
    lid=3.8,
    nose="15,-6 20,2 26,14 25,24! 18,23 11,22",
    jaw="35,10 30,28 27,48 15,55 -8,49 -26,34",
    outline="31,-3! 40,5 45,17 43,25! 33,24!",
    cheek="34,-8 32,16 27,40 10,55",
)
BLUNT = Family(
    name="blunt",
    brow="-13,-8 -3,-12 11,-10",
    lid=4.4,
    nose="16,-7 15,4 23,14 22,21 11,22",
    jaw="35,13 34,33 28,49 12,55 -12,50 -28,32",
    outline="31,-1! 36,8 44,15 42,22 33,24!",
    cheek="35,-8 35,20 29,44 12,54",
)


def _eye(family: Family) -> Art:
    lid = family.lid
    return shared(
        f"face-eye-{family.name}",
        patch(f"-9,1! 0,{-lid} 9,1.5! 0,4", WHITE),
        dot(1.5, 0, 3.7),
        cuts(f"-12,2 0,{-lid} 10,2", 2.6),
        line(f"-9,{-lid} 0,{-lid - 3.4} 8,{0.5 - lid}|-6,4 0,5.2 6,4.2", BROWN, 0.9),
        cuts(family.brow, 2.8),
    )


def _mouth() -> Art:
    return shared(
        "face-mouth",
        patch("-8,0! -3,-2.8 0,-1.8! 3,-2.8 8,0! 3,4 -3,4", CRIMSON),
        cuts("-11,-1 -4,0.6 4,0.6 10,-1|-4,10 0,9 4,10", 1.4),
    )


def turned(family: Family) -> Art:
    return layers(
        bare_neck(SKIN),
        shape(f"-29,-38! 27,-40! 33,-19 32,-3 {family.jaw} -32,4", SKIN),
        flat(oval(-6, 19, 9, 7, BLUSH)),
        hatch("-19,-6 -20,14 -14,33 -2,45", 7, BLUSH, 2.8, 1.2),
        put(_eye(family), -4),
        put(_eye(family), 25, 0, 0.72, flip=True),
        line(family.nose, INK, 1.8),
        put(_mouth(), 14, 34),
    )


def profile(family: Family) -> Art:
    return layers(
        bare_neck(SKIN),
        shape(
            f"-28,-38! 24,-40! 31,-22 32,-10 {family.outline} 35,31 31,35! 33,39 30,43 31,50 24,55 6,50 "
            "-14,36 -30,12",
            SKIN,
        ),
        flat(oval(9, 19, 9, 7, BLUSH)),
        hatch("-10,4 -8,24 2,39 16,47", 7, BLUSH, 2.8, 1.2),
        put(_eye(family), 19, 0, 0.86),
        patch("24,35! 34,31! 31,35! 33,39!", CRIMSON),
        cuts("21,34 26,35 32,35|31,15 28,20 33,22", 1.7),
    )


def facing(family: Family) -> Art:
    left = " ".join(f"-{point}" for point in reversed(family.cheek.split()))
    return layers(
        put(bare_neck(SKIN), 4),
        shape(f"-30,-40! 30,-40! {family.cheek} {left}", SKIN),
        mirrored(flat(oval(19, 19, 8, 6.5, BLUSH)), put(_eye(family), -15)),
        line("4,-8 4,6 7,19! 0,23 -6,20", INK, 1.8),
        put(_mouth(), 0, 34),
    )
