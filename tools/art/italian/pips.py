"""The cards from two to seven."""

from ..curves import knots
from ..palette import BLUSH, BROWN, GOLD, GREEN, INK, LEAF, RED, SKIN, WHITE
from ..pen import Art, bold, cloud, cord, cuts, dot, layers, limb, line, mirrored, oval, put, shape
from .signs import club, coin, cup, leaf, sun_face, sword

# For each rank, the sign's scale and where its centres lie.
ROUND_LAYOUTS = {
    2: (1.44, "125,119 125,285"),
    3: (1.06, "125,122 69,272 181,272"),
    4: (1.0, "72,126 178,126 72,286 178,286"),
    5: (0.92, "74,116 176,116 125,206 74,296 176,296"),
    6: (0.88, "76,114 174,114 76,214 174,214 76,314 174,314"),
    7: (0.8, "72,108 178,108 125,174 72,240 178,240 72,331 178,331"),
}


def _round_pips(sign: Art, rank: int) -> Art:
    scale, centres = ROUND_LAYOUTS[rank]
    return layers(*(put(sign, at.real, at.imag, scale) for at, _ in knots(centres)))


def coins(rank: int) -> Art:
    faces = _round_pips(sun_face(), rank) if rank == 2 else ()
    return layers(_round_pips(coin(), rank), faces)


def cups(rank: int) -> Art:
    return _round_pips(cup(), rank)


def _bow() -> Art:
    return bold(
        "bow",
        mirrored(
            limb("2,2,5 12,16,8 12,32,7 20,46,1", RED),
            shape("0,0! 12,-13 26,-14 28,-2 16,4", RED),
            cuts("6,-2 14,-6 22,-7"),
        ),
        oval(0, 0, 5, 6, GOLD),
    )


def _gatto_mammone() -> Art:
    """The moustached mask that ties the three of clubs in every Neapolitan pack."""
    return bold(
        "mask",
        cloud("-30,-8 -27,-26 -13,-37 0,-39 13,-37 27,-26 30,-8 24,14 -24,14", GOLD),
        shape("0,-27 20,-22 25,-2 20,20 0,36 -20,20 -25,-2 -20,-22", SKIN),
        oval(0, 21, 9, 6, RED),
        line("-6,20 6,20", WHITE, 2.4),
        mirrored(
            dot(15, 5, 5, BLUSH),
            shape("4,-6! 11,-10 18,-6! 11,-3", WHITE),
            dot(10.5, -6.5, 2.6),
            cuts("2,-10 11,-17 22,-13", 3.6),
            shape("0,10! 12,9 26,14 38,10 42,0! 44,14 30,24 12,20 0,16!", BROWN),
        ),
        shape("-2,-8! -4,2 -7,8 0,12 7,8 4,2 2,-8!", SKIN),
        line("-9,-21 0,-22 9,-21", INK),
    )


def _sprig() -> Art:
    return layers(
        cord("0,12 0,-12", BROWN, 1),
        *(put(leaf(LEAF), 0, y, 0.5, t) for y, t in ((4, -55), (4, 55), (-8, 0))),
    )


def _long_pips(short: Art, other: Art, rank: int) -> Art:
    """Four to seven. The lower row is the upper one turned round, heel to heel."""
    if rank == 4:
        row = layers(put(short, -43, -92, 1.06, -13), put(other, 43, -92, 1.06, 13))
    elif rank == 5:
        row = layers(put(short, -42, -103), put(short, 42, -103))
    else:
        rise, scale = (-94, 1.04) if rank == 6 else (-103, 1)
        row = layers(*(put(s, x, rise, scale) for s, x in ((short, -53), (other, 1), (short, 55))))
    lying = put(other, 125, 200, 1.1, 90) if rank % 2 else ()
    return layers(put(row, 125, 200), put(row, 125, 200, turn=180), lying)


def swords(rank: int) -> Art:
    long = sword(230)
    if rank == 2:
        return layers(put(long, 84, 204, 1.4), put(long, 166, 204, 1.4))
    if rank == 3:
        return layers(put(long, 62, 226, 1.22), put(long, 125, 174, 1.22), put(long, 188, 226, 1.22))
    return _long_pips(sword(152), sword(152), rank)


def clubs(rank: int) -> Art:
    red, green = club(250), club(250, GREEN)
    if rank == 2:
        return layers(put(red, 88, 208, 1.26, flip=True), put(green, 164, 208, 1.26))
    if rank == 3:
        return layers(
            put(red, 109, 220, 1.14, -23, flip=True),
            put(red, 141, 220, 1.14, 23),
            put(green, 125, 200, 1.32),
            put(_gatto_mammone(), 125, 250, 1.1),
        )
    return _long_pips(club(152), club(152, GREEN), rank)
