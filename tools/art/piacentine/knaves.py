"""The four knaves: slim, beardless and narrow at the waist."""

from ..costume import hand, palm, plume, puff, sprigs, trim
from ..faces import bob, cropped, curls, far_hair
from ..palette import (
    BLUE,
    BROWN,
    CHESTNUT,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    MINT,
    OCHRE,
    OLIVE,
    ROSE,
    SKY,
    SOOT,
    STRAW,
    TEAL,
    WHITE,
)
from ..pen import Art, band, beads, cuts, disc, gores, layers, line, mirrored, put, shape
from .court import akimbo, court, doublet, engraved, grip, ruff, seat, sleeve
from .heads import BLUNT, HAWKISH, LONG, PLUMP, facing, profile, turned
from .signs import HAIR, club, coin, cup, sword


def coins() -> Art:
    """A page, who shows off his coin."""
    head = layers(
        far_hair(GOLD, 34),
        turned(PLUMP),
        bob(GOLD),
        plume("14,-52 -4,-80 -38,-86 -66,-62", 24, WHITE),
        gores("-42,-26 -4,-32 34,-28|-60,-38 -8,-48 50,-46|-36,-58 -4,-68 30,-64", [TEAL, MINT], 7),
        band("-46,-24 -4,-31 37,-28", 10, CRIMSON),
        disc(16, -32, 7, GOLD),
    )
    return court(
        "knave-coins",
        112,
        TEAL,
        doublet(ROSE),
        shape("-13,116! 15,116! 9,160 2,190! -6,160", WHITE),
        line("-10,130! 11,137! -7,145! 9,153! -5,161! 6,168! -2,175!", CRIMSON),
        trim("-24,187 0,192 25,187", 7, TEAL, GOLD),
        akimbo(TEAL),
        put(coin(), 80, 82, 0.76),
        put(palm(), 76, 134, 0.9),
        sleeve("30,130 54,168 75,136", TEAL),
        put(puff(ROSE, STRAW), -27, 122, 0.86, 34),
        put(puff(ROSE, STRAW), 28, 122, 0.86, -30),
        seat(head),
        ruff(),
    )


def cups() -> Art:
    """A cupbearer in profile, in a short cape."""
    head = layers(
        profile(LONG),
        curls(CHESTNUT),
        shape("-46,-22! -50,-52 -40,-80 -10,-92 24,-88! 24,-60 32,-30!", CRIMSON),
        cuts("-34,-40 -32,-62 -18,-80|8,-44 6,-62 12,-80", 2),
        trim("-50,-20 -8,-30 35,-31", 14, GOLD, TEAL),
    )
    return court(
        "knave-cups",
        152,
        CRIMSON,
        shape("-10,114! -32,120 -46,150 -56,188! -40,184 -22,192! 0,150!", CRIMSON),
        engraved("-36,140 -43,162 -48,182"),
        sleeve("24,132 40,172 68,163", STRAW, CRIMSON),
        doublet(TEAL),
        gores("-23,150 0,154 29,150|-21,186 24,186|-25,200 26,200", [TEAL, MINT], 7),
        trim("-24,184 0,186 25,184", 7, CRIMSON, GOLD),
        beads("13,126 17,138 17,150", GOLD, 3.6, 7),
        put(cup(), 82, 130, 0.92),
        grip(82, 160, -10),
        put(hand(), 8, 168, 0.8, -22),
        sleeve("-20,132 -22,170 8,168", STRAW, CRIMSON),
        put(puff(CRIMSON, STRAW), -20, 123, 0.8, 4),
        seat(head),
        trim("-15,114 0,119 14,115", 7, WHITE, CRIMSON),
        flip=True,
    )


def swords() -> Art:
    """A sentry in a morion, full face."""
    head = layers(
        mirrored(shape("24,-30 42,-20 44,6 38,26! 24,20", SOOT)),
        facing(HAWKISH),
        plume("0,-66 -16,-88 -44,-90 -64,-68", 22, CRIMSON),
        shape("-7,-60! 0,-88! 7,-60!", GOLD),
        shape("-36,-26! -32,-54 0,-72! 32,-54 36,-26!", SKY),
        cuts("-24,-36 -21,-51 -8,-62", 5, WHITE),
        engraved("14,-60 24,-48 28,-32", 10),
        shape("-60,-42! -36,-33 0,-36 36,-33 60,-42! 42,-20 0,-23 -42,-20", GOLD),
    )
    return court(
        "knave-swords",
        116,
        BLUE,
        doublet(SKY),
        line("1,120 2,160 1,186", INK, HAIR),
        cuts("12,130 18,142 15,158", 3.4, WHITE),
        band("26,120 4,156 -23,184", 10, CRIMSON),
        gores("-23,187 0,190 24,187|-29,200 30,200", [CRIMSON, GOLD], 7),
        akimbo(CRIMSON),
        sleeve("30,130 46,168 70,166", CRIMSON),
        mirrored(*(shape(f"20,{y}! 36,{y} 47,{y + 16}! 28,{y + 20}!", SKY) for y in (127, 118))),
        put(sword(170), 84, 105),
        grip(84, 167),
        put(seat(head), -2),
        mirrored(shape("0,117! 12,107! 23,118! 9,129!", WHITE)),
    )


def clubs() -> Art:
    """A woodsman in a dagged hood, who looks behind him."""
    head = layers(
        far_hair(BROWN, 22),
        turned(BLUNT),
        cropped(BROWN),
        shape("-24,-46! -52,-66 -66,-96! -36,-80 -14,-52!", CRIMSON),
        line("-20,-48 -42,-72 -60,-90"),
        shape("-38,-32! -32,-62 -10,-78 14,-70 30,-36!", OCHRE),
        band("-37,-42 -4,-47 28,-44", 9, GREEN),
        shape("-64,-16! -44,-36 0,-41 40,-40 62,-30! 30,-25 -14,-25", OCHRE),
    )
    return court(
        "knave-clubs",
        112,
        GREEN,
        doublet(WHITE),
        mirrored(
            shape("11,114! 28,120! 27,146 24,180 27,200! 7,200! 5,160", CRIMSON),
            beads("11,150 11,182", GOLD, 3.4, 9),
        ),
        band("-25,189 0,191 26,189", 8, BROWN),
        shape("-5,185! 6,185! 6,196! -5,196!", GOLD),
        put(hand(), -18, 160, 0.85, -24),
        sleeve("-31,131 -46,174 -18,160", WHITE, GREEN),
        sleeve("31,131 42,172 64,166", WHITE, GREEN),
        seat(head, flip=True),
        shape(
            "-14,110! 0,116 14,110! 34,122! 36,134! 25,131! 21,143! 10,136! 0,147! -10,136! -21,143! "
            "-25,131! -36,134! -34,122!",
            OLIVE,
        ),
        sprigs("-18,126 0,130 18,126", GREEN, 0.7),
        put(club(170), 79, 105, 1, 3),
        grip(76, 164, -8),
    )
