"""The four queens."""

from ..costume import crown, fist, sprigs, trim
from ..faces import far_hair, lady, profile, tresses
from ..palette import BLUE, BROWN, CHESTNUT, GOLD, GREEN, INK, LEAF, RED, SKIN, SKY, SOOT, WHITE
from ..pen import (
    Art,
    around,
    band,
    beads,
    cloud,
    cord,
    cuts,
    disc,
    gores,
    layers,
    mirrored,
    oval,
    put,
    shape,
)
from .court import banded, court, cut, forearm, mantle, seat, slashed, sleeves
from .signs import sign


def _pearls(text: str) -> Art:
    return layers(beads(text, INK, 6.4, 5.4), beads(text, WHITE, 4.2, 5.4))


def _coronet(spikes: int, lining: str | None = None) -> Art:
    return put(crown(spikes, 34, lining), -2, -20, 0.72)


def diamonds() -> Art:
    """With loose golden hair and a rose."""
    head = layers(far_hair(GOLD, 70), lady(), tresses(GOLD), _coronet(5))
    return court(
        "queen-diamonds",
        GREEN,
        mantle(RED),
        shape(f"96,124! 156,124! {cut(152)} {cut(98)}", BLUE),
        shape("98,122! 114,118! 138,118! 154,122! 150,150! 125,154 100,150!", SKIN),
        trim("96,152 125,157 154,152", 9, GOLD, RED),
        put(sign("d", GOLD), 125, 179, 0.3),
        slashed(RED, WHITE, BLUE, slender=True),
        seat(head),
        _pearls("108,128 122,140 138,130"),
        cord("196,190 200,140 203,104", GREEN, 2),
        shape("200,140! 206,126 222,120! 218,134", LEAF),
        shape("201,128! 188,124 180,112! 196,114", LEAF),
        put(around(disc(0, -12, 10, RED), 5), 203, 88),
        disc(203, 88, 13, RED),
        put(cuts("-11,-3 -5,7 7,8|11,4 7,-7 -4,-9|-6,-4 -2,3 5,2|5,0 2,-5 -3,-4", 2.2), 203, 88),
        forearm("166,206,26 176,186,18 184,174,13", WHITE, GOLD),
        put(fist(), 197, 166, 1.05, -26),
    )


def hearts() -> Art:
    """Full face, in a standing lace collar, with a fan."""
    head = layers(
        cloud("-36,-40 0,-54 36,-40 50,-16 50,10 40,30 -40,30 -50,10 -50,-16", CHESTNUT, 0.3),
        lady(full=True),
        mirrored(
            shape("0,-34! 14,-22 30,-14 36,6! 44,-14 34,-42 0,-50!", CHESTNUT),
            cuts("8,-38 26,-28 37,-12"),
            disc(37, 26, 5, WHITE),
        ),
        put(_coronet(3, RED), 6, -4),
    )
    return court(
        "queen-hearts",
        BLUE,
        gores("108,146 104,128 125,120 146,128 142,146|76,130 70,92 125,70 180,92 174,130", [WHITE], 15, 4),
        mantle(GOLD),
        banded(GOLD, RED, WHITE, slender=True),
        shape(f"94,126! 156,126! {cut(146)} {cut(104)}", RED),
        shape("100,122! 150,122! 146,148 125,158! 104,148", SKIN),
        band("97,122 102,148 125,161", 6, WHITE),
        band("153,122 148,148 125,161", 6, WHITE),
        put(sign("c", WHITE), 125, 180, 0.22),
        seat(head),
        _pearls("108,130 125,142 143,130"),
        gores("192,168 198,168|160,134 176,116 202,112 226,128", [BLUE, WHITE], 7, 3),
        forearm("202,211,26 200,196,18 198,186,14", RED, WHITE),
        put(fist(), 195, 172, 1.05, -96),
    )


def spades() -> Art:
    """In profile and veiled, with a sceptre."""
    head = layers(
        profile("snub"),
        shape("28,-32! 10,-22 -4,-4 -8,20 -22,26! -30,-40!", SOOT),
        shape("24,-42! -4,-28 -18,4 -22,44 -14,84! -44,78 -74,92! -62,40 -54,-14 -34,-46 0,-52", WHITE),
        cuts("-26,-24 -34,20 -32,70|-42,-10 -48,34 -56,76", 2.6),
        _coronet(4, BLUE),
    )
    return court(
        "queen-spades",
        GOLD,
        mantle(BLUE),
        shape(f"104,122! 146,122! {cut(150)} {cut(92)}", GOLD),
        put(sign("s"), 121, 170, 0.34),
        trim("102,122 92,158 90,195", 12, RED, GOLD),
        trim("148,122 152,160 152,203", 12, RED, GOLD),
        sleeves(BLUE, sprigs("-14,14 -24,32 -2,30 -12,48", WHITE, 1.2), slender=True),
        seat(head, flip=True),
        trim("107,130 121,135 138,133", 10, RED, WHITE),
        cord("196,200 206,92", GOLD, 3.6),
        put(
            layers(
                disc(0, 0, 15, GOLD),
                put(sign("s"), scale=0.2),
                disc(0, -19, 4, RED),
                oval(0, 18, 8, 3.5, RED),
            ),
            207,
            82,
            turn=5,
        ),
        forearm("170,206,26 178,186,18 186,174,13", RED, WHITE),
        put(fist(), 199, 166, 1.05, -20),
    )


def clubs() -> Art:
    """With a long plait and a looking glass."""
    head = layers(
        disc(-44, 0, 22, BROWN),
        lady(),
        shape("14,-34! 0,-22 -18,-10 -24,14 -32,30! -46,10 -46,-26 -22,-48 14,-48", BROWN),
        shape("14,-34! 26,-24 35,-10! 39,-26 30,-42 14,-48!", BROWN),
        cuts("0,-34 -24,-20 -33,10"),
        *(
            put(shape("0,-12! 11,-2 0,14! -11,-2", BROWN), -42 - 2 * step, 124 - 17 * step)
            for step in range(7)
        ),
        disc(-25, 26, 5, GOLD),
        _coronet(4),
    )
    return court(
        "queen-clubs",
        RED,
        mantle(GREEN),
        gores(f"100,140 150,140|{cut(104)} {cut(148)}", [GOLD, RED], 5),
        shape("102,120! 148,120! 154,144! 125,156 96,144!", SKIN),
        trim("94,146 125,157 156,146", 9, GOLD, GREEN),
        slashed(GREEN, LEAF, RED, slender=True),
        seat(head),
        _pearls("112,128 124,138 137,128"),
        cord("198,186 202,126", GOLD, 4),
        oval(203, 100, 22, 29, GOLD),
        oval(203, 100, 15, 22, SKY),
        cuts("194,102 200,92 208,84|198,110 205,102 212,94", 3, WHITE),
        disc(203, 68, 4.5, RED),
        forearm("210,212,22 212,190,18 210,176,13", WHITE, GOLD),
        put(fist(), 199, 164, 1.05, 30, flip=True),
    )
