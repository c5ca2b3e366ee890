"""The four kings."""

from ..costume import crown, ermine, fist, lily, palm, trim
from ..faces import (
    beard,
    bob,
    curls,
    far_hair,
    full_beard,
    full_face,
    profile,
    profile_beard,
    three_quarter,
    tresses,
)
from ..palette import BLUE, BROWN, CHESTNUT, GOLD, GREEN, INK, RED, SILVER, SKY, SOOT, WHITE
from ..pen import (
    Art,
    band,
    beads,
    cloud,
    cord,
    cuts,
    disc,
    hatch,
    layers,
    limb,
    put,
    shape,
)
from .court import banded, court, cut, forearm, mantle, plated, seat
from .signs import sign


def diamonds() -> Art:
    """In profile, with an axe."""
    head = layers(
        profile("hooked", stern=True),
        curls(CHESTNUT),
        profile_beard(CHESTNUT, 80),
        crown(5, 36, RED),
    )
    return court(
        "king-diamonds",
        BLUE,
        mantle(RED),
        banded(RED, GOLD, BLUE),
        shape(f"100,122! 150,122! {cut(158)} {cut(96)}", GOLD),
        put(sign("d"), 128, 172, 0.38),
        limb("100,118,18 90,154,20 94,196,18", WHITE),
        limb("150,118,18 164,156,20 162,205,18", WHITE),
        ermine("94,138 90,158 92,178 160,142 165,164 164,186", 1.2),
        trim("102,130 124,138 148,130", 12, BLUE, GOLD),
        seat(head),
        cord("201,204 201,62", BROWN, 5),
        shape("205,76! 216,73 224,62! 231,86 224,112! 216,100 205,96!", SKY),
        shape("197,78! 182,86! 197,94!", SKY),
        cuts("224,72 226,86 223,102", 2.4, WHITE),
        band("201,72 201,100", 10, GOLD),
        forearm("172,206,30 180,184,24 186,172,18", BLUE, GOLD),
        put(fist(), 201, 160, 1.25, -20),
    )


def hearts() -> Art:
    """Full face, in an ermine cape, with the orb."""
    head = layers(
        cloud("-44,-30 44,-30 52,-4 54,22 46,46 -46,46 -54,22 -52,-4", SILVER, 0.35),
        full_face(),
        full_beard(WHITE, forked=True),
        put(crown(3, 38, RED, flare=52), 5),
    )
    return court(
        "king-hearts",
        GOLD,
        mantle(RED),
        shape(f"100,140! 150,140! {cut(156)} {cut(94)}", BLUE),
        trim("96,150 90,195", 12, GOLD, GREEN),
        trim("154,150 160,204", 12, GOLD, GREEN),
        banded(RED, GOLD, GREEN),
        cloud(
            "100,114 150,114 184,124 208,150 178,160 150,162 125,164 100,162 72,158 42,148 66,124", WHITE, 0.2
        ),
        ermine("68,144 84,134 86,150 104,152 146,152 164,136 166,151", 1.2),
        put(sign("c", GOLD), 125, 181, 0.24),
        seat(head),
        forearm("192,208,30 198,184,24 200,164,18", GREEN, GOLD),
        shape(
            "197,106! 197,94! 189,94! 189,86! 197,86! 197,76! 205,76! 205,86! 213,86! 213,94! 205,94! "
            "205,106!",
            GOLD,
        ),
        disc(201, 124, 21, BLUE),
        band("201,103 201,126", 7, GOLD),
        trim("180,123 201,128 222,123", 8, GOLD, RED),
        put(palm(), 200, 160, 1.2),
    )


def spades() -> Art:
    """In armour, with a drawn sword."""
    head = layers(
        far_hair(SOOT),
        three_quarter("hooked", stern=True),
        bob(SOOT),
        beard("pointed", SOOT, curled=True),
        crown(5, 42, pearls=False),
    )
    return court(
        "king-spades",
        RED,
        mantle(BLUE),
        shape(f"96,122! 154,122! 166,160 {cut(160)} {cut(88)} 84,160", GOLD),
        hatch("158,152 158,176 154,200", 9),
        shape("92,122! 158,122! 146,148 125,154 104,148", RED),
        trim("90,126 104,148 125,154 146,148 160,126", 9, GOLD, RED),
        put(sign("s"), 124, 177, 0.3),
        plated(),
        seat(head, flip=True),
        shape("200,58! 209,76 208,150! 192,150! 191,76", WHITE),
        shape("200,58! 209,76 208,150! 200,150!", BLUE),
        forearm("168,206,28 178,188,22 185,180,17", RED, GOLD),
        cord("200,156 200,190", RED, 6),
        shape("176,142! 186,148 200,146 214,148 224,142! 222,156 200,157 178,156", GOLD),
        disc(200, 193, 6, GOLD),
        put(fist(), 200, 173, 1.2, -10),
    )


def clubs() -> Art:
    """An old lawgiver with a chain of office and a sceptre."""
    head = layers(
        far_hair(SILVER, 50), three_quarter(), tresses(SILVER), beard("long", WHITE), crown(4, 38, GREEN)
    )
    return court(
        "king-clubs",
        GOLD,
        mantle(GREEN),
        banded(GREEN, RED, GOLD),
        shape(f"96,124! 154,124! {cut(152)} {cut(98)}", RED),
        cloud("84,124 102,122 104,146 106,170 108,194 88,192 80,170 74,146", WHITE, 0.25),
        cloud("148,122 166,124 174,148 170,176 166,202 148,200 148,172 146,146", WHITE, 0.25),
        ermine("88,142 92,162 97,181 162,140 161,162 158,186", 1.2),
        beads("102,140 108,168 125,182 144,170 149,140", INK, 9.4, 8),
        beads("102,140 108,168 125,182 144,170 149,140", GOLD, 6.6, 8),
        seat(head),
        cord("196,204 204,96", GOLD, 5),
        put(lily(), 204, 102, 1.05, 4),
        forearm("208,211,22 211,190,20 211,178,16", RED, WHITE),
        put(fist(), 199, 166, 1.2, 24, flip=True),
    )
