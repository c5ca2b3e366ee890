"""The cards from two to seven."""

from ..curves import knots
from ..palette import CRIMSON, GOLD, GREEN, INK, OCHRE, SILVER, STRAW, TEAL, WHITE
from ..pen import Art, band, cloud, cuts, dot, layers, line, mirrored, patch, put, shape, shared
from ..stock import upside_down
from .foliage import blossom, bow, flourish, vine
from .signs import HAIR, club, coin, cup, fine, rim, sword

# For each rank, the sign's scale and where its centres lie.
COIN_LAYOUTS = {
    2: (1.3, "125,108 125,292"),
    3: (1.08, "164,86 125,200 86,314"),
    4: (0.9, "70,126 180,126 70,332 180,332"),
    5: (0.86, "68,124 182,124 68,326 182,326"),
    6: (0.9, "73,125 177,125 73,228 177,228 73,331 177,331"),
    7: (0.77, "72,118 178,118 125,182 72,246 178,246 72,338 178,338"),
}
CUP_LAYOUTS = {
    2: (1.42, "125,108 125,292"),
    3: (1.36, "125,116 70,292 180,292"),
    4: (1.16, "76,138 174,138 76,306 174,306"),
    5: (1.04, "56,150 194,150 125,230 56,314 194,314"),
    6: (1.04, "54,152 125,152 196,152 54,310 125,310 196,310"),
    7: (0.96, "90,82 160,82 55,202 125,202 195,202 90,322 160,322"),
}


def _round_pips(sign: Art, layout: tuple[float, str]) -> Art:
    scale, centres = layout
    return layers(*(put(sign, at.real, at.imag, scale) for at, _ in knots(centres)))


def _shield() -> Art:
    """The arms of Piacenza: a silver square on red, and the she-wolf, under a crown of towers."""
    wolf = patch(
        "3,-7! 6,-9! 7,-14! 9,-10! 12,-6 21,-6 24,-2! 25,8! 23,2! 22,12! 20,12! 19,2! 12,2! 11,12! 9,12! "
        "8,-2! 4,-4!",
        TEAL,
    )
    half = "0,-28! 28,-28! 28,6 20,27 0,40!"
    return layers(
        mirrored(vine("28,4 52,12 78,2 100,8", 5, 0.85), put(blossom(), 102, 8)),
        fine(
            "shield",
            shape(half, WHITE),
            put(shape(half, CRIMSON), flip=True),
            shape("-21,-8! -7,-8! -7,6! -21,6!", SILVER),
            wolf,
            shape(
                "-18,-31! -22,-47! -13,-47! -12,-41! -5,-41! -5,-49! 5,-49! 5,-41! 12,-41! 13,-47! 22,-47! "
                "18,-31!",
                GOLD,
            ),
            line("-19,-36 19,-36", INK, HAIR),
        ),
    )


def _medal() -> Art:
    """The middle coin of the five bears a head."""
    head = layers(
        shape("-10,-14 4,-19 12,-11 13,-4! 18,4! 13,6! 14,9! 12,11! 12,16 4,17! 6,25! -14,22! -9,8", STRAW),
        cloud("-16,-12 -8,-21 3,-23 12,-16 3,-12 -2,-4 -6,6 -15,8 -19,-2", OCHRE),
        band("-17,0 -7,-12 8,-19", 4, CRIMSON),
        cuts("5,-6 8,-7.5 12,-6|8,10 13,10", 1.2),
        dot(8.5, -3.5, 1.3),
    )
    return fine(
        "sign-medal",
        rim(),
        put(head, 1, 0, 1.3),
    )


def coins(rank: int) -> Art:
    crest = put(flourish(), 132, 48)
    spray = shared("spray", vine("0,0 -4,-22 6,-46 24,-60", 5), put(blossom(), 25, -61))
    extras = {
        2: put(flourish(), 125, 200, 1.4),
        3: layers(put(spray, 44, 190), upside_down(put(spray, 44, 190))),
        4: layers(crest, put(_shield(), 125, 228, 0.9)),
        5: layers(crest, put(_medal(), 125, 225, 1.08)),
    }
    return layers(_round_pips(coin(), COIN_LAYOUTS[rank]), extras.get(rank, crest))


def cups(rank: int) -> Art:
    stalk = mirrored(vine("52,70 72,30 68,-20 76,-64", 7), put(blossom(), 76, -66))
    extras = {
        2: put(stalk, 125, 200),
        4: put(flourish(), 132, 42),
        5: put(flourish(), 132, 48),
        6: put(flourish(), 132, 48),
    }
    return layers(_round_pips(cup(), CUP_LAYOUTS[rank]), extras.get(rank, ()))


def _meshed(sign: Art, rank: int, rise: float) -> Art:
    """Six or seven: two rows that mesh like the teeth of combs. The sign is given as in the lower row."""
    upper, lower = ((88, 146, 204), (46, 104, 162)) if rank == 6 else ((82, 133, 184), (56, 107, 158, 209))
    return layers(
        *(put(sign, x, 200 - rise, turn=180) for x in upper), *(put(sign, x, 200 + rise) for x in lower)
    )


def _tendrils() -> Art:
    curl = line("0,0 8,-8 16,-4 14,4 8,2", GREEN, 1.4)
    shoot = layers(vine("0,-92 8,-112 -6,-136 4,-164", 7, 0.8), put(blossom(), 4, -168))
    side = layers(vine("16,0 44,2 72,-2 88,-24 86,-56", 8, 0.75), put(curl, 86, -56), put(blossom(), 88, 8))
    half = shared("tendrils", shoot, side, vine("72,-2 88,22 86,52", 3, 0.75), put(curl, 86, 52, turn=110))
    return put(layers(half, put(half, turn=180)), 125, 200)


def swords(rank: int) -> Art:
    long, short = sword(330), sword(170)
    if rank == 2:
        return layers(
            put(long, 86, 212),
            put(long, 164, 212),
            put(vine("0,90 -5,30 5,-30 0,-90", 9), 125, 190),
            put(blossom(), 125, 98),
        )
    if rank == 3:
        fan = layers(put(long, 125, 220, 0.96, -27), put(long, 125, 220, 0.96, 27), put(long, 125, 200, 1.08))
        return layers(fan, put(bow(), 125, 220))
    if rank in (4, 5):
        apart = 40 if rank == 4 else 50
        pair = layers(put(short, 125 - apart, 102), put(short, 125 + apart, 102))
        middle = put(flourish(), 125, 200, 1.2) if rank == 4 else layers(_tendrils(), put(short, 125, 200))
        return layers(middle, pair, upside_down(pair))
    return _meshed(sword(190), rank, 86)


def clubs(rank: int) -> Art:
    long, short = club(330), club(156)
    if rank == 2:
        return layers(
            put(long, 125, 224, turn=-22, flip=True), put(long, 125, 224, turn=22), put(bow(), 125, 222)
        )
    if rank == 3:
        return layers(put(long, 62, 234, 0.9), put(long, 125, 176, 0.94), put(long, 188, 234, 0.9))
    if rank in (4, 5):
        apart = 42 if rank == 4 else 46
        pair = layers(put(short, 125 - apart, 100, flip=True), put(short, 125 + apart, 100))
        middle = put(flourish(), 125, 200, 1.2) if rank == 4 else put(short, 125, 200, turn=90)
        return layers(middle, pair, upside_down(pair))
    return _meshed(put(club(190), turn=180), rank, 86)
