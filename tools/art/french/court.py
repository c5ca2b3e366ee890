"""Makes a double-headed court from its upper half, which ends on a slanting sash."""

from ..costume import sprigs, trim
from ..curves import knots, unit
from ..palette import BLUE, GOLD, INK, RED, SKY, WHITE
from ..pen import CONTOUR, INNER, Art, Use, band, beads, cuts, gores, layers, limb, put, shape
from ..stock import upside_down


def cut(x: float) -> str:
    """The corner where a garment meets the sash."""
    return f"{x},{200 + (x - 125) * 0.14}!"


def mantle(colour: str) -> Art:
    """The trunk, from the neck to the sash."""
    return shape(f"106,116! 84,124 72,136! {cut(56)} {cut(194)} 178,136! 166,124 144,116!", colour)


def _both_arms(sleeve: Art, slender: bool) -> Art:
    """The sash slopes, so the right sleeve hangs lower than the left."""
    if slender:
        return layers(put(sleeve, 86, 133, 0.92, 22), put(sleeve, 164, 133, 1.06, -18, flip=True))
    return layers(put(sleeve, 76, 127, turn=8), put(sleeve, 174, 127, 1.04, -4, flip=True))


def sleeves(colour: str, *decoration: Art, slender: bool = False) -> Art:
    """Two upper arms. The decoration is drawn on the left one, from the top of the shoulder."""
    top = shape("8,0! -14,2 -29,16 -34,42 -34,68! 8,68! 12,32", colour)
    lower = shape(f"168,184! 207,184! {cut(216)} {cut(168)}", colour)
    return layers(lower, _both_arms(layers(top, *decoration), slender))


def slashed(first: str, second: str, cuff: str, slender: bool = False) -> Art:
    puffs = gores("-14,3 -4,-2 8,0|-37,30 -12,26 13,26|-31,54 6,54", [first, second], 7)
    return sleeves(first, puffs, trim("-34,56 -12,58 9,56", 9, cuff, GOLD), slender=slender)


def banded(colour: str, ribbon: str, studs: str, slender: bool = False) -> Art:
    return sleeves(
        colour,
        trim("-27,13 -10,13 11,20", 9, ribbon, studs),
        trim("-34,46 -12,46 11,51", 9, ribbon, studs),
        sprigs("-21,30 -3,33", ribbon, 1.1),
        slender=slender,
    )


def plated() -> Art:
    lames = (
        shape(f"-36,{y}! -14,{y - 12} 12,{y - 8}! 11,{y + 8}! -14,{y + 6} -37,{y + 15}!", SKY)
        for y in (44, 31)
    )
    return sleeves(
        BLUE,
        *lames,
        shape("10,-2! -14,-1 -31,12 -37,32! -14,24 13,25!", SKY),
        band("-37,31 -14,23 13,24", 5, GOLD),
        cuts("-24,14 -14,7 0,5", 3.4, WHITE),
        beads("6,33 5,47", INK, 3, 13),
    )


def forearm(spine: str, colour: str, cuff: str) -> Art:
    """It ends in a cuff, at the last point of its spine."""
    *_, (before, _), (wrist, _) = knots(spine)
    top = wrist - unit(wrist - before) * 7
    width = float(spine.rsplit(",", 1)[1])
    flare = f"{top.real},{top.imag},{width + 7} {wrist.real},{wrist.imag},{width + 3}"
    return layers(limb(spine, colour), limb(flare, cuff))


def seat(head: Art, flip: bool = False) -> Art:
    return put(head, 125, 80, 0.7, flip=flip)


def court(name: str, sash: str, *parts: Art) -> Art:
    art = layers(*parts)
    heavy, fine = (Use(name, art, CONTOUR),), (Use(name, art, INNER),)
    return layers(
        heavy,
        upside_down(heavy),
        fine,
        upside_down(fine),
        trim("26,186.1 125,200 224,213.9", 13, sash, GOLD if sash != GOLD else RED),
    )
