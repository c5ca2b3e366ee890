"""The four knights, each behind the head and neck of his horse."""

from ..costume import palm, plume, puff, trim
from ..curves import polar
from ..faces import bob, curls, far_hair, moustache
from ..palette import (
    BLUE,
    BROWN,
    CHESTNUT,
    CRIMSON,
    GOLD,
    GREEN,
    HORSE,
    INK,
    MINT,
    OCHRE,
    ROSE,
    SILVER,
    SKY,
    SOOT,
    STRAW,
    TAN,
    TEAL,
    WHITE,
)
from ..pen import (
    Art,
    band,
    beads,
    cuts,
    disc,
    dot,
    gores,
    layers,
    line,
    mirrored,
    patch,
    put,
    shape,
)
from .court import court, doublet, engraved, grip, ruff, seat, sleeve
from .heads import BLUNT, HAWKISH, LONG, PLUMP, profile, turned
from .signs import club, coin, cup, sword


def _horse_head(hide: str, mane: str, harness: str, *markings: Art) -> Art:
    """From the poll at the origin. The bit is at 19,58."""
    return layers(
        shape("3,2! 6,-10 13,-19! 14,-7 11,6!", hide),
        shape(
            "M-9,4 Q2,-5 12,4 C22,14 26,34 37,54 C43,63 38,72 31,71 Q25,76 19,69 Q15,55 6,48 C-10,46 "
            "-17,32 -14,18",
            hide,
        ),
        *markings,
        shape("-8,6! -9,-8 -3,-22! 3,-9 2,5!", hide),
        cuts("-3,2 -4,-6 -3,-14|6,47 8,36 2,27|32,70 27,65 22,59", 1.5),
        cuts("36,62 35,57 30,55", 3.2),
        engraved("-9,24 -6,36 3,43", 6),
        shape("7,20! 12,18 17,25! 11,25", WHITE),
        dot(12.5, 22, 2.7),
        cuts("6,15 12,14 18,20", 1.3),
        shape("0,-2! 12,-1 21,8 23,20! 14,10 6,7", mane),
        band("-7,8 2,32 19,57", 4, harness),
        band("31,44 22,48 14,55", 4, harness),
        disc(19, 58, 3.4, GOLD),
        disc(-6, 11, 4, GOLD),
    )


def _horse(hide: str, mane: str, harness: str, poll: float, nod: float, *markings: Art) -> Art:
    """In the rider's units, with its poll on y = `poll`. The head is tucked in by `nod` degrees."""
    lock = layers(
        shape("4,-3! -10,-8 -22,-3 -28,8 -36,14! -24,16 -14,10 2,8!", mane),
        cuts("-2,-1 -16,2 -26,12", 1.2, HORSE if mane == SOOT else INK),
    )
    crest = ((-44, 76, -50), (-42, 58, -44), (-37, 41, -36), (-29, 25, -24), (-18, 12, -10), (-4, 3, 12))
    base = 200 - poll
    bit = (17 + 52j) * polar(1, nod + 90)
    return put(
        layers(
            shape(f"2,0! -20,8 -38,32 -48,70 -54,{base}! 26,{base}! 21,94 6,72 -4,50 -2,30!", hide),
            engraved(f"-8,50 0,72 13,92 18,{base}", 9),
            cuts("-22,36 -22,58 -14,78", 1.3),
            trim(f"-51,{base - 22} -16,{base - 10} 21,{base - 16}", 9, harness, GOLD),
            *(put(lock, x, y, 0.85, turn) for x, y, turn in crest),
            put(_horse_head(hide, mane, harness, *markings), scale=0.9, turn=nod),
            band(f"{bit.real},{bit.imag} -14,74 -50,76", 3, harness),
        ),
        86,
        poll,
    )


def _rider(colour: str, sleeves: str) -> Art:
    """His far arm goes behind the horse's neck, to the reins."""
    return layers(sleeve("26,131 34,166 60,170", sleeves), doublet(colour))


def coins() -> Art:
    """A courtier on a white horse."""
    head = layers(
        profile(PLUMP),
        bob(GOLD),
        plume("-6,-58 -26,-80 -54,-74 -70,-44", 24, ROSE),
        shape("-42,-28! -40,-58 -8,-70 22,-60 28,-32!", TEAL),
        shape("-54,-14! -50,-44! -10,-42 54,-28! 20,-24 -16,-22", STRAW),
        beads("-42,-30 -10,-32 22,-30", CRIMSON, 5, 12),
    )
    return court(
        "knight-coins",
        106,
        TEAL,
        _rider(CRIMSON, STRAW),
        trim("-20,124 0,146 22,124", 6, GOLD, TEAL),
        beads("2,156 2,196", GOLD, 3.6, 8),
        put(palm(), -56, 166, 0.85, flip=True),
        sleeve("-26,132 -30,186 -54,169", STRAW, TEAL),
        put(puff(TEAL, STRAW), -25, 122, 0.8, 4),
        put(coin(), -55, 118, 0.7),
        seat(head, 73),
        ruff(),
        _horse(WHITE, GOLD, CRIMSON, 78, -6),
    )


def cups() -> Art:
    """He turns in the saddle to raise a toast."""
    head = layers(
        far_hair(CHESTNUT, 40),
        turned(LONG),
        bob(CHESTNUT),
        moustache(CHESTNUT, curled=True),
        shape("-30,-56! -58,-52 -70,-20 -68,20! -58,10! -52,22! -46,-20", CRIMSON),
        shape("-34,-44! -26,-72 4,-78 26,-66 28,-44!", CRIMSON),
        gores("-46,-48 -6,-58 36,-50|-54,-36 -6,-44 44,-38|-44,-22 -6,-28 36,-24", [TEAL, STRAW], 7),
    )
    return court(
        "knight-cups",
        104,
        CRIMSON,
        _rider(MINT, TEAL),
        gores("-16,122 18,122|-14,160 16,160|-12,200 14,200", [TEAL, STRAW], 5),
        sleeve("-26,132 -30,180 -46,168", TEAL),
        put(puff(ROSE, CRIMSON), -25, 122, 0.8, 6),
        put(cup(), -59, 136, 0.86),
        grip(-59, 164, 12, flip=True),
        seat(head, 73, flip=True),
        trim("-16,113 0,119 16,113", 7, WHITE, CRIMSON),
        _horse(CHESTNUT, SOOT, TEAL, 84, 8, patch("14,10! 22,22 35,53! 29,48 19,28", WHITE)),
    )


def swords() -> Art:
    """In armour, on a grey with a steel face-plate."""
    head = layers(
        profile(HAWKISH),
        shape("34,26! 38,33! 24,36 8,32 4,22! 14,28 26,26", SOOT),
        plume("-10,-58 -24,-84 -54,-80 -72,-46", 26, CRIMSON),
        shape("32,-24! 2,-20! -4,10 6,44! -14,52 -46,56! -38,30 -48,-10 -38,-50 -6,-64 22,-52", SKY),
        engraved("-30,-40 -38,-10 -30,30", 12),
        shape("-14,-18! 0,-44 30,-58! 52,-36! 30,-22", GOLD),
        cuts("16,-42 22,-30|26,-46 32,-32|35,-45 40,-35", 3),
        disc(-12, -18, 7, GOLD),
    )
    return court(
        "knight-swords",
        148,
        BLUE,
        _rider(SKY, SKY),
        band("-24,122 0,154 22,186", 11, CRIMSON),
        gores("-23,186 24,186|-28,200 28,200", [BLUE, GOLD], 7),
        sleeve("-27,132 -34,172 -47,166", SKY, GOLD),
        disc(-34, 173, 7, GOLD),
        shape("-14,120! -32,118 -43,130 -44,144! -20,142!", SKY),
        band("-44,143 -32,140 -19,142", 4, GOLD),
        put(sword(170), -63, 105, 1, -3),
        grip(-60, 166, flip=True),
        seat(head, 73),
        band("-20,113 0,119 16,113", 8, GOLD),
        _horse(SILVER, SOOT, CRIMSON, 98, 0, shape("10,4! 20,12 35,49! 27,50! 19,26! 18,14!", BLUE)),
        flip=True,
    )


def clubs() -> Art:
    """A huntsman in a cocked hat, on a dun that tosses its head."""
    head = layers(
        far_hair(BROWN, 26),
        turned(BLUNT),
        curls(BROWN),
        moustache(BROWN),
        plume("18,-50 22,-72 8,-90 -16,-92", 16, CRIMSON),
        shape("-38,-32! -38,-60 -22,-74 12,-72 26,-58 28,-34!", GREEN),
        trim("-39,-42 -4,-47 28,-44", 10, GOLD, CRIMSON),
        shape("-66,-44! -44,-36 -4,-40 32,-42 56,-54! 42,-28 -4,-25 -48,-22", GREEN),
    )
    return court(
        "knight-clubs",
        152,
        GREEN,
        _rider(CRIMSON, OCHRE),
        line("-10,134 16,134|-10,144 16,144|-9,154 15,154|-8,164 14,164|-8,174 14,174", GOLD, 2.4),
        band("-24,188 0,190 25,188", 8, GOLD),
        sleeve("-27,132 -30,174 -45,170", OCHRE, GREEN),
        put(puff(GREEN, GOLD), -26, 122, 0.8, 4),
        put(club(170), -60, 106, 1, -2),
        grip(-58, 168, flip=True),
        seat(head, 73),
        mirrored(shape("0,118! 12,108! 24,119! 10,130!", WHITE)),
        _horse(TAN, BROWN, GREEN, 96, -18),
        flip=True,
    )
