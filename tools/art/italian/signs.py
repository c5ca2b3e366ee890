"""The four suit signs, upright and centred on the origin."""

import re

from ..palette import BLUE, GOLD, GREEN, INK, LEAF, OCHRE, RED, SKY, WHITE, WINE
from ..pen import (
    Art,
    around,
    band,
    beads,
    bold,
    cord,
    cuts,
    disc,
    dot,
    flat,
    gores,
    hatch,
    layers,
    limb,
    line,
    mirrored,
    oval,
    patch,
    put,
    shade,
    shape,
    star,
)


def sun_face() -> Art:
    """The grave face of a large coin, 34 units across."""
    return layers(
        disc(0, 0, 17, GOLD),
        mirrored(
            cuts("2,-5 7,-8 12,-5.5", 1.2),
            cuts("3.5,-2.4 7,-4.2 11,-2.2", 1.2),
            dot(7, -2.4, 1.4),
            dot(9.5, 4.5, 2.8, OCHRE),
        ),
        line("2.2,-5 2,0 3.2,4! 0,5.2 -2.6,4.2", INK, 0.8),
        patch("-5,9! -1.5,7.6 0,8.2! 1.5,7.6 5,9! 0,11.4", RED),
    )


def coin() -> Art:
    """100 units across."""
    return bold(
        "sign-coin",
        disc(0, 0, 49, GOLD),
        flat(disc(0, 0, 44, INK)),
        around(patch("-5.6,-29! -6.6,-37 0,-43.5! 6.6,-37 5.6,-29!", GOLD), 16),
        around(line("0,-31 0,-37", OCHRE, 1.8), 16),
        disc(0, 0, 30, GOLD),
        put(flat(star(8, 24, 11, OCHRE)), turn=22.5),
        flat(star(8, 27.5, 10, RED)),
        disc(0, 0, 10.5, GOLD),
        dot(0, 0, 4, OCHRE),
    )


def cup() -> Art:
    """100 units tall and 88 wide."""
    return bold(
        "sign-cup",
        mirrored(cord("17,6 29,0 39,-11 41,-22 35,-27 30,-23", GOLD, 3.6)),
        shape("-5,12! 5,12! 5,28 12,37! -12,37! -5,28", GOLD),
        shape("-25,46! -19,39 -8,34! 8,34! 19,39 25,46! 0,48", RED),
        band("-26,46 0,48 26,46", 5, GOLD),
        gores("-29,-19 29,-19|-25,0 0,2 25,0|-7,16 7,16", [GREEN, LEAF], 7),
        oval(0, 17, 11, 3.5, RED),
        oval(0, 25, 8.5, 4, GOLD),
        shape("-27,-34! 27,-34! 28,-26 31,-18! 0,-13 -31,-18! -28,-26", GOLD),
        beads("-21,-23 0,-20.5 22,-23", RED, 4, 7),
        shape("-35,-43! 35,-43! 30,-37 27,-31! 0,-27.5 -27,-31! -30,-37", RED),
        oval(0, -43, 35, 6.5, RED),
        flat(oval(0, -43, 28, 3.4, WINE)),
        cuts("-24,-35 -17,-32.5 -8,-32", 2, WHITE),
    )


def sword(length: int) -> Art:
    """Point up. The hilt is the same size whatever the length."""
    tip, guard = -length / 2, length / 2 - 44
    hilt = layers(
        limb("0,2,9 0,18,12 0,33,8", RED),
        hatch("0,10 0,31", 10, gap=4),
        disc(0, 37, 7, GOLD),
        mirrored(shape("0,-5! 9,-4 14,-8 20,-6 21,2 16,6 9,4 0,7!", GOLD), dot(16, -1, 1.8, RED)),
        shape("0,-15! 8,-7 8,3 0,11! -8,3 -8,-7", GOLD),
        dot(0, -2, 3, RED),
    )
    edge = f"0,{tip}! 10,{tip + 20} 13,{tip + 48} 10.5,{guard}! 0,{guard}!"
    return bold(
        f"sign-sword-{length}",
        shape(edge, BLUE),
        put(shape(edge, SKY), flip=True),
        cuts(f"5.5,{tip + 24} 6.5,{tip + 50} 5,{guard - 14}", 1.8, SKY),
        put(hilt, 0, guard),
    )


def scimitar() -> Art:
    """Gripped at the origin."""
    return bold(
        "sign-scimitar",
        shape("-8,-20! -4,-56 -10,-94 -36,-130! -4,-118 16,-90 18,-56 8,-20!", SKY),
        patch("-7,-20! -3,-56 -9,-94 -33,-127! -4,-104 7,-62 0,-20!", BLUE),
        limb("0,-14,9 0,16,9", RED),
        disc(0, 17, 6, GOLD),
        shape("-22,-12! -16,-22 0,-24 14,-23 22,-28! 17,-17 0,-14 -13,-15", GOLD),
        dot(0, -19, 2.6, RED),
    )


def leaf(colour: str = GOLD) -> Art:
    """40 units long, growing up from the origin."""
    return layers(
        shape("0,0! -8,-9 -10,-19! -7,-19! -6,-29 2,-41! 7,-29 7,-21! 10,-21! 8,-9", colour),
        line("0,-1 0,-16 1,-31|0,-9 -5,-15|0,-13 5,-18"),
    )


def club(length: int, colour: str = RED) -> Art:
    """A knotted cudgel, heavy end up, with lopped twigs and a leaf."""
    stretch = length / 160
    girth = stretch**0.4
    other = GREEN if colour == RED else RED

    def fit(text: str) -> str:
        return re.sub(r"(-?\d+),(-?\d+)", lambda at: f"{int(at[1]) * girth},{int(at[2]) * stretch}", text)

    def twig(x: float, y: float, turn: float, bark: str) -> Art:
        stub = layers(limb("0,3,15 0,-3,10 0,-8,9", bark, joined=True), oval(0, -8, 4.6, 2.6, GOLD))
        return put(stub, x * girth, y * stretch, girth * 0.9, turn)

    return bold(
        f"sign-club-{length}-{colour[1:]}",
        put(leaf(), 5 * girth, 22 * stretch, 0.86 * girth, 28),
        shape(
            fit(
                "-11,-77! 14,-72! 17,-58 13,-42 13,-24 9,-6 8,14! -9,22! -12,2 -11,-16 -16,-36 -15,-52 "
                "-16,-66"
            ),
            colour,
        ),
        shape(fit("-9,22! -4,11! 1,20! 8,6! 8,30 6,52 7,77! 0,80 -7,78! -6,62 -9,42"), other),
        shade(fit("8,-73! 14,-72! 17,-58 13,-42 13,-24 8,10 8,30 6,52 7,77! 2,79! 2,30 6,-22 9,-56"), 0.24),
        put(oval(0, 0, 13.4, 5, GOLD), 1.5 * girth, -74.5 * stretch, girth, 11 * stretch),
        put(line("-6,0 0,-1.6 6,0 1,1.6"), 1.5 * girth, -74.5 * stretch, girth, 11 * stretch),
        twig(-12, -38, -48, colour),
        twig(10, -24, 48, colour),
        twig(-8, 0, -50, colour),
        cuts(fit("-8,-67 -9,-56 -7,-44"), 3, GOLD),
        cuts(fit("2,-64 4,-52 1,-38|-4,-32 -2,-18 -3,2|0,28 -2,44 0,66"), 1.9),
    )
