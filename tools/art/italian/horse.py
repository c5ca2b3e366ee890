"""A horse in profile, facing left, and the gaits that the knights ride it in."""

import cmath
import math
from dataclasses import dataclass

from ..curves import knots
from ..palette import GOLD, HORSE, INK, SOOT, WHITE
from ..pen import Art, band, cord, cuts, disc, dot, hatch, layers, limb, line, put, shade, shape

# Legs run from the body to the hoof.
FORE_STANDING = "88,246,36 87,280,23 87,304,12 87,314,14 87,324,9 87,341,9 86,348,12 83,355,10"
FORE_BACK = "100,250,30 103,282,20 106,304,12 107,313,13 109,323,9 112,340,9 112,347,12 110,354,10"
FORE_RAISED = "86,250,32 64,264,22 44,271,13 35,277,14 36,289,9 41,304,9 45,311,12 51,316,10"
FORE_REACHING = "84,250,32 70,280,21 60,301,12 56,311,14 53,321,9 49,340,9 47,347,12 43,354,10"
HIND_BACK = "190,230,48 189,264,40 198,290,21 209,307,16 210,320,10 210,341,9 209,348,12 206,355,10"
HIND_UNDER = "180,240,40 170,272,32 174,295,18 181,309,15 177,321,10 169,340,9 166,347,12 162,354,10"


@dataclass(frozen=True)
class Coat:
    hide: str
    mane: str
    harness: str


def leg(spine: str, coat: Coat, far: bool = False) -> Art:
    (fetlock, _), (foot, _) = knots(spine)[-2:]
    turn = math.degrees(cmath.phase(foot - fetlock)) - 114
    hoof = put(shape("-5.5,-2! 5.5,0! 6,9! -10,9!", SOOT), foot.real, foot.imag, turn=turn)
    shadow = hatch(" ".join(spine.split()[1:4]), 9) if far else ()
    return layers(limb(spine, coat.hide, joined=True), shadow, hoof)


def head(coat: Coat) -> Art:
    """From the poll at the origin. The bit is at -24,50."""
    return layers(
        shape("-8,2! -12,-10 -9,-21! -2,-11 0,0!", coat.hide),
        shape(
            "M10,2 Q0,-7 -12,0 C-22,10 -28,30 -40,47 C-46,56 -40,65 -33,64 Q-27,68 -22,61 Q-18,50 -8,45 "
            "C8,43 16,30 13,16",
            coat.hide,
        ),
        shape("0,4! -1,-9 5,-20! 10,-8 8,5!", coat.hide),
        cuts("4,1 4,-6 5,-13|-8,44 -11,34 -6,26|-34,63 -29,58 -25,53", 1.8),
        cuts("-38,55 -37,50 -32,49", 3.2),
        shape("-18,21! -14,15 -7,15! -11,21", WHITE),
        dot(-13, 18, 2.7),
        cuts("-19,15 -14,11 -7,12", 1.4),
        shape("2,-3! -10,-4 -20,4 -23,15! -14,7 -5,5", coat.mane),
        cord("7,6 -4,28 -23,48|-34,38 -26,44 -19,52", coat.harness, 2.6),
        disc(-23, 49, 3.2, GOLD),
        disc(5, 10, 3.6, GOLD),
    )


def body(coat: Coat) -> Art:
    return layers(
        shape(
            "62,138! 84,140 102,162 114,196 135,208 165,204 192,202 211,217 215,244 204,272 180,277 "
            "160,281 130,287 100,285 76,277 63,256 62,230 66,202 60,170!",
            coat.hide,
        ),
        shade("62,172! 76,176! 73,204 69,232 70,262! 63,250 62,230 66,202", 0.15),
        shade("100,274! 134,276 172,264! 170,279! 130,287 100,285!", 0.18),
    )


def mane(coat: Coat) -> Art:
    return layers(
        shape(
            "64,133! 86,132 106,150 118,180 122,204! 110,198 104,188! 102,198! 94,184 93,172! 88,180! "
            "83,166 83,156! 77,161! 73,146",
            coat.mane,
        ),
        cuts("78,138 90,150 94,166|94,144 104,164 106,182|108,164 113,180 116,196", 1.6, _strand(coat)),
    )


def tail(coat: Coat) -> Art:
    return layers(
        shape(
            "200,208! 217,204 228,220 229,256 225,286 229,316! 218,304 215,292! 212,302! 209,272 214,244 "
            "210,224",
            coat.mane,
        ),
        cuts("215,211 222,232 221,262 219,288", 1.8, _strand(coat)),
    )


def _strand(coat: Coat) -> str:
    return HORSE if coat.mane == SOOT else INK


def breast_strap(coat: Coat) -> Art:
    return layers(
        band("63,238 86,236 112,220", 8, coat.harness),
        *(disc(x, y, 3.6, GOLD) for x, y in ((70, 246), (84, 244), (98, 238))),
        line("66,238 86,236 108,223", GOLD, 1.6),
    )


def horse(coat: Coat, far: tuple[str, str], near: tuple[str, str], nod: float = 0) -> Art:
    return layers(
        tail(coat),
        *(leg(spine, coat, far=True) for spine in far),
        body(coat),
        *(leg(spine, coat) for spine in near),
        mane(coat),
        put(head(coat), 63, 140, turn=nod),
        breast_strap(coat),
    )
