"""Leaves, tendrils and ribbons, kept thin and pale so that none is taken for a pip."""

import cmath
import math
from itertools import pairwise

from ..curves import spaced
from ..palette import CRIMSON, GREEN, INK, LEAF, OLIVE, ROSE
from ..pen import Art, around, cuts, dot, flat, layers, limb, line, mirrored, oval, put, shape, shared
from .signs import HAIR, fine


def leaf(colour: str) -> Art:
    """20 units long, growing up from the origin."""
    return shared(
        f"leaf-{colour[1:]}",
        flat(shape("0,0! -4.4,-8 -3,-14 1,-21! 4.4,-9", colour)),
        line("0,0 0,-8 0.6,-15", GREEN if colour != GREEN else OLIVE, HAIR),
    )


def oak_leaf(colour: str) -> Art:
    """44 units long."""
    return shared(
        f"oak-{colour[1:]}",
        shape(
            "0,0! -8,-7 -10,-14 -5,-15! -12,-22 -11,-28 -5,-27! -7,-36 1,-45 7,-36 5,-28! 12,-28 12,-21 "
            "5,-15! 10,-13 7,-6",
            colour,
        ),
        line("0,3 0,-20 1,-37|0,-7 -6,-11|0,-7 6,-11|0,-17 -7,-23|0,-17 7,-23", INK, HAIR),
    )


def blossom() -> Art:
    return shared("sign-blossom", around(dot(0, -3.8, 2.7, ROSE), 5), dot(0, 0, 2.1, CRIMSON))


def vine(stem: str, leaves: int, size: float = 0.8, paired: bool = False) -> Art:
    """A stem with its leaves in pairs, or to left and right in turn."""
    art = line(stem, GREEN, 1.4)
    for step, (here, onward) in enumerate(pairwise(spaced(stem, leaves + 2)[1:])):
        heading = math.degrees(cmath.phase(onward - here)) + 90
        for side in (-1, 1) if paired else ((-1) ** step,):
            art += put(leaf(LEAF if side > 0 else OLIVE), here.real, here.imag, size, heading + 38 * side)
    return art


def flourish() -> Art:
    """120 units wide."""
    scroll = layers(vine("4,0 20,5 38,-1 52,-6", 3, 0.7), line("52,-6 60,-2 57,5 52,2", GREEN, 1.4))
    return shared("flourish", mirrored(scroll), blossom())


def bow() -> Art:
    half = layers(
        limb("2,2,4 14,16,7 14,32,6 24,46,1", ROSE),
        shape("0,0! 14,-14 28,-13 27,-1 14,2", ROSE),
        cuts("5,-2 14,-6 23,-7", 2.4, CRIMSON),
    )
    return fine("bow", mirrored(half), oval(0, 0, 5.5, 6.5, CRIMSON))
