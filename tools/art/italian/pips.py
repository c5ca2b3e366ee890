"""The cards from two to seven."""

from ..curves import knots
from ..palette import BLUE, BLUSH, BROWN, GOLD, GREEN, HORSE, INK, LEAF, RED, SKIN, WHITE
from ..pen import (
    Art,
    band,
    bold,
    cloud,
    cuts,
    dot,
    flat,
    layers,
    limb,
    line,
    mirrored,
    oval,
    put,
    shape,
    shared,
)
from .signs import club, coin, cup, sun_face, sword

# For each rank, the sign's scale and where its centres lie.
COIN_LAYOUTS = {
    2: (1.44, "125,119 125,285"),
    3: (1.04, "125,124 69,276 181,276"),
    4: (0.96, "73,128 177,128 73,314 177,314"),
    5: (0.92, "73,122 177,122 125,212 73,302 177,302"),
    6: (0.9, "75,120 175,120 75,220 175,220 75,320 175,320"),
    7: (0.78, "74,110 176,110 125,179 74,248 176,248 74,335 176,335"),
}
CUP_LAYOUTS = {
    2: (1.5, "125,117 125,287"),
    3: (1.16, "125,118 69,284 181,284"),
    4: (1.1, "72,142 178,142 72,302 178,302"),
    5: (0.92, "66,126 184,126 125,222 66,320 184,320"),
    6: (0.92, "76,126 174,126 76,228 174,228 76,330 174,330"),
    7: (0.79, "60,123 190,123 125,182 60,241 190,241 60,338 190,338"),
}


def _round_pips(sign: Art, layout: tuple[float, str]) -> Art:
    scale, centres = layout
    return layers(*(put(sign, at.real, at.imag, scale) for at, _ in knots(centres)))


def _garland(rank: int) -> Art:
    """Balances a card whose pips sit low to clear the index."""
    if rank < 4:
        return ()
    blade = flat(shape("0,0! -3.4,-7 0,-16! 3.4,-7", LEAF))
    spray = layers(
        line("3,2 22,0 42,-6", GREEN, 1.6),
        *(put(blade, x, y, 0.9, turn) for x, y in ((8, 2), (20, 0), (31, -2)) for turn in (46, 116)),
        put(blade, 40, -5, 0.9, 70),
    )
    return put(shared("garland", mirrored(spray), dot(0, 2, 3.4, RED)), 125, 48)


def _bay() -> Art:
    """Vesuvius from the water, where a pack's maker would put his mark."""
    return layers(
        line("M8,-19 C2,-26 14,-28 22,-26 C30,-24 34,-31 44,-28", HORSE, 2.4),
        shape("-62,10! -32,1 -16,-10! -7,-6! 4,-17! 13,-17! 32,-1 62,10!", LEAF),
        cuts("10,-13 18,-2 30,6|5,-12 4,-2 8,7|-16,-6 -20,2 -30,7", 1.6),
        line("-76,11 76,11", BLUE, 2.6),
        line("-58,17 -30,17|-20,17 14,17|24,17 56,17|-34,23 -6,23|4,23 32,23", BLUE, 1.8),
    )


def coins(rank: int) -> Art:
    extras = {2: _round_pips(sun_face(), COIN_LAYOUTS[2]), 4: put(_bay(), 125, 220)}
    return layers(_round_pips(coin(), COIN_LAYOUTS[rank]), extras.get(rank, ()), _garland(rank))


def cups(rank: int) -> Art:
    return layers(_round_pips(cup(), CUP_LAYOUTS[rank]), _garland(rank))


def _ribbon() -> Art:
    """Ties the two of swords together."""
    half = layers(
        band("0,0 30,-1 62,-8", 10, RED),
        limb("2,2,6 12,20,9 9,40,8 15,58,1", RED),
        shape("0,0! 8,-18 20,-28 24,-16 14,-4", RED),
        cuts("5,-5 12,-13 18,-21"),
    )
    return put(bold("ribbon", mirrored(half), oval(0, 0, 6, 7, GOLD)), 125, 196)


def _gatto_mammone() -> Art:
    """The moustached mask that ties the three of clubs in every Neapolitan pack."""
    return bold(
        "mask",
        cloud("-34,-8 -31,-26 -17,-38 0,-42 17,-38 31,-26 34,-8 28,14 -28,14", GOLD),
        shape("0,-27 20,-22 25,-2 20,20 0,36 -20,20 -25,-2 -20,-22", SKIN),
        oval(0, 21, 9, 6, RED),
        line("-6,21.5 0,22.5 6,21.5"),
        mirrored(
            dot(15, 5, 5, BLUSH),
            shape("4,-6! 11,-10 18,-6! 11,-3", WHITE),
            dot(10.5, -6.5, 2.6),
            cuts("2,-10 11,-17 22,-13", 3.6),
            shape("0,10! 12,9 26,14 38,10 42,0! 44,14 30,24 12,20 0,16!", BROWN),
        ),
        shape("M-3,-1 C-9,8 -7,12 0,12 C7,12 9,8 3,-1", SKIN),
        line("-9,-21 0,-22 9,-21", INK),
    )


def _long_pips(outer: Art, inner: Art, rank: int) -> Art:
    """Four to seven. The lower row is the upper one turned round, heel to heel."""
    if rank == 4:
        row = layers(put(outer, -33, -89, 1.04, -10), put(inner, 33, -89, 1.04, 10))
    elif rank == 5:
        row = layers(put(outer, -42, -104, 0.97), put(outer, 42, -104, 0.97))
    else:
        rise, scale = (-92, 1) if rank == 6 else (-104, 0.97)
        row = layers(*(put(s, x, rise, scale) for s, x in ((outer, -50), (inner, 0), (outer, 50))))
    lying = put(inner, 125, 200, 1.0, 90) if rank % 2 else ()
    return layers(put(row, 125, 200), put(row, 125, 200, turn=180), lying)


def swords(rank: int) -> Art:
    long = sword(230)
    if rank == 2:
        return layers(put(long, 84, 204, 1.4), put(long, 166, 204, 1.4), _ribbon())
    if rank == 3:
        return layers(put(long, 62, 226, 1.22), put(long, 125, 174, 1.22), put(long, 188, 226, 1.22))
    return _long_pips(sword(152), sword(152), rank)


def clubs(rank: int) -> Art:
    red, green = club(250), club(250, GREEN)
    if rank == 2:
        return layers(put(red, 86, 210, 1.24, flip=True), put(green, 166, 210, 1.24))
    if rank == 3:
        return layers(
            put(red, 104, 226, 1.12, -24, flip=True),
            put(red, 146, 226, 1.12, 24),
            put(green, 125, 200, 1.32),
            put(_gatto_mammone(), 125, 262, 1.14),
        )
    return _long_pips(club(152), club(152, GREEN), rank)
