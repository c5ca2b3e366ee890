"""The four aces, each one large emblem."""

from ..palette import BLUE, BROWN, GOLD, GREEN, INK, LEAF, OCHRE, RED, SKY, WHITE, WINE
from ..pen import (
    Art,
    band,
    beads,
    bold,
    cloud,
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
    put,
    shade,
    shape,
    shared,
)
from .signs import coin, leaf, sun_face


def _feather(colour: str, vane: str) -> Art:
    return layers(
        shape("-5,0! -8,-34 -5,-54 2,-66! 8,-48 8,-28 5,0!", colour), cuts("0,-14 1,-56", 2.4, vane)
    )


def coins() -> Art:
    flight = _feather(GREEN, LEAF)
    half = layers(
        *(put(_feather(RED, GOLD), 4, 280, 1.2 - step * 0.14, 162 - step * 19) for step in (1, 0)),
        limb("44,282,10 62,302,7 70,312,8", GOLD),
        cord("70,312 84,309 91,316|70,312 80,322 80,332|70,312 64,322 66,331", GOLD, 3.4),
        cloud("22,250 44,246 56,264 58,282 52,292 40,288 28,276", OCHRE),
        *(
            put(flight, 56 - 2 * step, 142 + 12 * step, 0.76 + 0.03 * step, 62 + 14 * step)
            for step in range(7)
        ),
        put(flight, 58, 142, 0.86, 44),
        cloud("30,160 48,134 66,116 80,114 84,132 84,150 80,168 76,186 70,204 60,222 40,226", RED, 0.35),
        cuts("62,130 70,128 76,120|60,148 70,148 78,140|60,166 68,168 76,160", 2.2, GOLD),
        shape("0,170! 0,128! 7,108 9,88 19,73 36,71 48,78! 46,94! 36,98 34,114 42,136 40,170!", GOLD),
        shape("14,80! 5,72! 16,73! 12,63! 24,71!", RED),
        shape("45,77! 58,79 65,88 62,99! 57,90 48,89! 56,97! 41,94!", RED),
        disc(35, 82, 3.8, WHITE),
        dot(35.6, 82, 2),
        cuts("27,78 35,77 44,81", 2.6),
        line(
            "13,102 18,107 23,102! 28,107 32,103|9,116 15,122 20,116! 26,122 32,116|5,131 12,137 18,130! "
            "26,137 35,130"
        ),
    )
    crown = shape("-17,60! -24,34! -11,45! 0,26! 11,45! 24,34! 17,60!", GOLD)
    eagle = bold(
        "eagle",
        mirrored(shared("eagle-half", half)),
        put(_feather(GOLD, RED), 0, 270, 1.5, 180),
        cloud("-26,250 26,250 22,282 10,296 -10,296 -22,282", GREEN),
        crown,
        band("-18,60 18,60", 6, RED),
    )
    return layers(put(eagle, 125, 6), put(coin(), 125, 210, 1.26), put(sun_face(), 125, 210, 1.26))


def cups() -> Art:
    urn = bold(
        "urn",
        mirrored(
            cord("44,232 70,214 92,180 96,146 82,130 68,138 70,153 80,152", GOLD, 8),
            put(leaf(LEAF), 72, 214, 0.75, 130),
        ),
        shape("-10,262! 10,262! 10,300 24,324! -24,324! -10,300", GOLD),
        gores("-18,316 18,316|-36,334 0,338 36,334|-56,346 0,352 56,346", [RED], 7),
        band("-60,350 0,356 60,350", 12, GOLD),
        beads("-52,351 0,356 54,351", GREEN, 4.5, 10.4),
        oval(0, 292, 21, 10, GREEN),
        cuts("-14,291 -7,287 3,286", 2.6, LEAF),
        gores("-64,200 64,200|-55,240 0,246 55,240|-16,272 16,272", [GREEN, LEAF], 9),
        oval(0, 273, 24, 6, RED),
        shape("-60,146! 60,146! 58,172 64,200! 0,210 -64,200! -58,172", GOLD),
        hatch("53,158 52,176 56,197", 9),
        mirrored(put(leaf(GREEN), 20, 181, 0.7, 84)),
        put(sun_face(), 0, 180, 1.15),
        band("-67,200 0,209 67,200", 10, RED),
        beads("-60,201 0,209 62,201", GOLD, 4, 10),
        gores("-10,84 10,84|-38,104 0,102 38,104|-58,138 58,138", [RED, RED, RED], 7),
        cuts("-16,94 -34,112 -44,132", 3.4, GOLD),
        band("-68,141 0,148 68,141", 13, GREEN),
        beads("-60,142 0,148 62,142", GOLD, 5, 10),
        oval(0, 83, 17, 6, GOLD),
        shape("0,40! 10,56 12,68 0,78 -12,68 -10,56", GREEN),
        line("-9,57 8,72|9,57 -8,72|-4,48 11,64|4,48 -11,64", GOLD),
    )
    return put(urn, 125)


def swords() -> Art:
    scabbard = bold(
        "scabbard",
        limb("8,146,13 44,150,14 66,176,14 44,204,14 0,216,14", LEAF),
        limb("0,216,14 -46,228,14 -66,256,14 -44,280,14 0,284,13", LEAF),
        limb("0,112,34 2,200,36 0,280,31 -10,340,20 -22,368,2", RED),
        shade("9,114! 17,114! 20,200 15,282 0,342! -5,340! 7,280 11,200"),
        line("-6,152 6,164 -5,178 7,192|-5,236 6,248 -6,262", GOLD, 2.6),
        shape("-20,316! -5,308! 8,322! -2,350 -22,372! -23,346", GOLD),
        shape("-18,108! 18,108! 19,140! 0,150! -18,140!", GOLD),
        dot(0, 128, 5.5, GREEN),
        limb(
            "-18,150,13 -48,152,13 -62,172,14 -40,194,14 0,208,15 44,226,14 64,254,14 50,284,14 52,312,14"
            " 68,328,14",
            GREEN,
        ),
        beads("-26,150 -48,152 -62,172 -40,194 0,208 44,226 64,254 50,284 52,312 66,326", GOLD, 4.4, 11),
        put(shape("-9,0! 9,0! 9,10 0,22! -9,10", GOLD), 66, 326, turn=-48),
        band("-19,282 16,286", 12, GOLD),
        shape("-13,94! 0,94! 0,108! -13,108!", SKY),
        shape("13,94! 0,94! 0,108! 13,108!", BLUE),
        limb("0,42,12 0,64,18 0,88,13", BLUE),
        hatch("0,52 0,84", 15, GOLD, 4.5, 2),
        mirrored(
            shape("0,83! 20,85 36,80 48,82 51,94 42,101 34,96 18,95 0,99!", GOLD), dot(42, 90, 3.4, RED)
        ),
        disc(0, 91, 11, GOLD),
        dot(0, 91, 5, RED),
        disc(0, 38, 12, GOLD),
        dot(0, 38, 5, RED),
    )
    return put(scabbard, 130, 0)


def clubs() -> Art:
    def stub(x: float, y: float, turn: float, colour: str) -> Art:
        return put(
            layers(limb("0,10,26 0,-14,17", colour), oval(0, -14, 9, 5, GOLD), dot(0, -14, 2, BROWN)),
            x,
            y,
            turn=turn,
        )

    def spray(x: float, y: float, turn: float) -> Art:
        leaves = shared(
            "spray",
            cord("0,6 0,-26", BROWN, 2.6),
            put(leaf(GREEN), 0, -12, 0.85, -52),
            put(leaf(LEAF), 0, -12, 0.85, 52),
            put(leaf(GOLD), 0, -22),
        )
        return put(leaves, x, y, turn=turn)

    return bold(
        "bough",
        spray(94, 176, -58),
        spray(152, 206, 68),
        spray(88, 276, -66),
        spray(124, 300, 84),
        stub(108, 120, -52, RED),
        stub(182, 134, 92, RED),
        stub(138, 248, 80, GREEN),
        shape("160,38 190,50 198,84 182,128 158,180 144,224! 90,230! 95,180 108,120 120,72 134,46", RED),
        shape(
            "91,220! 104,204! 112,222! 127,204! 132,224! 147,212! 130,262 122,306 134,352! 104,362! "
            "90,316 87,266",
            GREEN,
        ),
        shade(
            "186,48! 197,80 182,128 158,180 130,262 122,306 133,350! 124,354! 110,306 118,256 144,176 "
            "170,122 186,82"
        ),
        put(layers(oval(0, 0, 16, 7, GOLD), line("-8,0 0,-2.5 8,0 0,2.5")), 119, 357, turn=-18),
        cuts("144,54 130,80 120,120|112,150 105,176 102,196", 5, GOLD),
        cuts("100,240 97,280 102,320", 4, LEAF),
        cuts(
            "164,58 166,80 158,104|146,72 142,92 134,114|158,130 146,160 138,192|122,160 118,180 "
            "116,198|116,236 108,272 108,300",
            2.6,
        ),
        put(layers(oval(0, 0, 8, 13, GOLD), flat(oval(0, 0, 3, 7, WINE))), 139, 136, turn=20),
        hatch("190,92 176,130 152,182", 9, INK),
    )
