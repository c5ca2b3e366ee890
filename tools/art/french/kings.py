"""The four kings."""

from ..costume import crown, ermine, fist, palm, sprigs, trim
from ..faces import beard, bob, curls, far_hair, full_face, profile, three_quarter, tresses
from ..palette import BLUE, BROWN, CHESTNUT, GOLD, GREEN, OCHRE, RED, SILVER, SKY, SOOT, WHITE
from ..pen import (
    Art,
    band,
    beads,
    cloud,
    cord,
    cuts,
    disc,
    gores,
    hatch,
    layers,
    limb,
    line,
    oval,
    put,
    shape,
)
from .court import court, cut, mantle, seat
from .signs import sign


def diamonds() -> Art:
    """In profile, with an axe."""
    head = layers(
        profile("hooked", stern=True),
        curls(CHESTNUT),
        put(beard("square", CHESTNUT), 8, 2, 0.9),
        crown(5, 36, RED),
    )
    return court(
        "king-diamonds",
        BLUE,
        mantle(RED, 6),
        sprigs("62,152 52,174 74,172 186,146", GOLD, 1.3),
        shape(f"100,122! 150,122! {cut(158)} {cut(96)}", GOLD),
        put(sign("d"), 128, 172, 0.38),
        limb("100,118,18 90,154,20 94,196,18", WHITE),
        limb("150,118,18 164,156,20 162,205,18", WHITE),
        ermine("94,138 90,158 92,178 160,142 165,164 164,186", 1.2),
        seat(head),
        cord("201,204 201,62", BROWN, 5),
        shape("205,76! 216,73 224,62! 231,86 224,112! 216,100 205,96!", SKY),
        shape("197,78! 182,86! 197,94!", SKY),
        cuts("224,72 226,86 223,102", 2.4, WHITE),
        band("201,72 201,100", 10, GOLD),
        limb("172,206,30 180,184,24 186,172,18", BLUE),
        band("184,177 188,170", 22, GOLD),
        put(fist(), 201, 160, 1.25, -20),
    )


def hearts() -> Art:
    """Full face, in an ermine cape, with the orb."""
    head = layers(
        cloud("-44,-30 44,-30 52,-4 54,22 46,46 -46,46 -54,22 -52,-4", SILVER, 0.35),
        full_face(),
        put(beard("forked", WHITE, curled=True), -13, 0),
        put(crown(3, 38, RED, flare=52), 5),
    )
    return court(
        "king-hearts",
        GOLD,
        mantle(RED, 6),
        shape(f"100,140! 150,140! {cut(156)} {cut(94)}", BLUE),
        trim("96,150 90,195", 12, GOLD, GREEN),
        trim("154,150 160,204", 12, GOLD, GREEN),
        cuts("60,162 52,174 48,186|76,166 72,178 70,190", 3),
        cloud(
            "100,114 150,114 180,126 200,150 176,160 150,162 125,164 100,162 74,158 48,148 70,126", WHITE, 0.2
        ),
        ermine("68,144 84,134 86,150 104,152 146,152 164,136 166,151", 1.2),
        put(sign("c", GOLD), 125, 181, 0.24),
        seat(head),
        limb("192,208,30 198,184,24 200,164,18", GREEN),
        shape(
            "197,106! 197,94! 189,94! 189,86! 197,86! 197,76! 205,76! 205,86! 213,86! 213,94! 205,94! "
            "205,106!",
            GOLD,
        ),
        disc(201, 124, 21, BLUE),
        band("201,103 201,126", 7, GOLD),
        trim("180,123 201,128 222,123", 8, GOLD, RED),
        put(palm(), 200, 160, 1.2),
        band("200,170 200,163", 21, GOLD),
    )


def spades() -> Art:
    """In armour, with a drawn sword."""
    head = layers(
        far_hair(SOOT),
        three_quarter("hooked", stern=True),
        bob(SOOT),
        beard("pointed", SOOT, curled=True),
        crown(6, 40, pearls=False),
    )
    return court(
        "king-spades",
        RED,
        mantle(BLUE, 6),
        shape(f"96,122! 154,122! 166,160 {cut(160)} {cut(88)} 84,160", SKY),
        hatch("158,152 158,176 154,200", 9),
        band("90,132 104,148 125,154 146,148 160,132", 9, GOLD),
        put(sign("s"), 124, 177, 0.3),
        gores("92,122 86,146 86,168|64,130 62,150 66,170|42,156 42,166 46,178", [GOLD, RED], 3, 3),
        seat(head, flip=True),
        shape("200,54! 209,72 208,150! 192,150! 191,72", SKY),
        line("200,62 200,148"),
        limb("168,206,28 178,188,22 185,180,17", RED),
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
        mantle(GREEN, 6),
        shape(f"96,124! 154,124! {cut(152)} {cut(98)}", RED),
        cloud("84,124 102,122 104,146 106,170 108,194 88,192 80,170 74,146", OCHRE, 0.25),
        cloud("148,122 166,124 174,148 170,176 166,202 148,200 148,172 146,146", OCHRE, 0.25),
        hatch("90,140 94,166 98,188|160,136 160,166 156,196", 8, gap=6),
        beads("66,140 84,166 125,182 166,170 186,142", "#211A16", 11, 10),
        beads("66,140 84,166 125,182 166,170 186,142", GOLD, 8, 10),
        seat(head),
        cord("196,204 204,96", GOLD, 5),
        shape("204,98! 190,88 188,74! 198,80! 206,58! 212,82! 222,76! 218,90", GOLD),
        oval(204, 100, 9, 4, RED),
        limb("212,212,22 214,190,22 212,178,18", RED),
        put(fist(), 199, 166, 1.2, 24, flip=True),
    )
