"""The four aces, each one large emblem."""

from ..palette import BLUE, BROWN, GOLD, GREEN, LEAF, RED, SKY, WHITE, WINE
from ..pen import (
    Art,
    band,
    beads,
    bold,
    box,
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
    star,
)
from .signs import coin, leaf, sun_face


def _feather(colour: str, vane: str) -> Art:
    return layers(
        shape("-5,0! -8,-34 -5,-54 2,-66! 8,-48 8,-28 5,0!", colour), cuts("0,-14 1,-56", 2.4, vane)
    )


def coins() -> Art:
    flight = shared("flight", _feather(GREEN, LEAF))
    wing = (
        (64, 128, 30),
        (66, 138, 48),
        (64, 148, 66),
        (60, 158, 84),
        (58, 168, 102),
        (56, 178, 118),
        (54, 188, 133),
        (50, 198, 146),
    )
    half = layers(
        *(
            put(_feather(colour, GOLD), 2, 268, size, turn)
            for colour, size, turn in ((GREEN, 1.15, 153), (RED, 1.42, 166))
        ),
        cord("70,308 84,303 93,311|70,308 83,318 84,330|70,308 65,319 69,331", GOLD, 4.4),
        limb("46,278,14 62,300,10 72,309,11", GOLD),
        hatch("56,292 68,306", 9),
        shape("20,250! 44,244! 54,264 66,282! 58,282! 60,293! 50,288! 46,298! 38,286! 30,290! 24,272", GOLD),
        cuts("44,262 50,274 56,282|35,268 40,278 46,288", 1.8),
        *(put(flight, x, y, 0.66 + 0.002 * turn, turn) for x, y, turn in wing[::-1]),
        put(flight, 66, 126, 0.7, 14),
        cloud("30,160 46,134 62,114 76,112 82,128 82,146 78,164 76,182 70,202 60,220 40,226", RED, 0.35),
        cuts("60,130 68,128 74,120|58,148 68,148 76,140|58,166 66,168 74,160", 2.4, GOLD),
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
    eagle = bold(
        "eagle",
        mirrored(shared("eagle-half", half)),
        put(_feather(GOLD, RED), 0, 270, 1.55, 180),
        cloud("-26,250 26,250 22,282 10,296 -10,296 -22,282", RED),
        shape("-17,58! -24,32! -11,43! 0,24! 11,43! 24,32! 17,58!", GOLD),
        band("-18,58 18,58", 6, RED),
    )
    return layers(put(eagle, 125, 26, 0.91), put(coin(), 125, 212, 1.22), put(sun_face(), 125, 212, 1.22))


def cups() -> Art:
    urn = bold(
        "urn",
        mirrored(
            cord("44,232 70,214 92,180 96,146 82,130 68,138 70,153 80,152", GOLD, 8),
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
    def strap(text: str, colour: str) -> Art:
        return layers(band(text, 19, GOLD), band(text, 11, colour))

    hilt = layers(
        shape("-16,94! 0,94! 0,112! -16,112!", SKY),
        shape("16,94! 0,94! 0,112! 16,112!", BLUE),
        limb("0,42,13 0,64,19 0,88,14", BLUE),
        hatch("0,52 0,84", 15, GOLD, 4.5, 2),
        mirrored(
            shape("0,82! 20,84 38,78 51,81 54,94 44,102 35,96 18,95 0,99!", GOLD), dot(44, 89, 3.6, RED)
        ),
        disc(0, 90, 11, GOLD),
        dot(0, 90, 5, RED),
        disc(0, 38, 12, GOLD),
        dot(0, 38, 5, RED),
    )
    scabbard = bold(
        "scabbard",
        strap("0,150 40,138 72,146", LEAF),
        strap("-72,228 -30,236 20,238 66,252", LEAF),
        limb("0,112,42 3,200,44 0,280,38 -12,340,24 -26,372,2", RED),
        shade("12,114! 21,114! 25,200 19,282 0,342! -6,340! 9,280 15,200"),
        cuts("-12,152 -11,164 -11,180|-10,220 -10,240 -11,262", 3, GOLD),
        shape("-23,316! -6,306! 10,322! -4,352 -26,372! -26,346", GOLD),
        line("-7,320 -12,340 -20,358"),
        shape("-22,110! 22,110! 23,140! 0,152! -22,140!", GOLD),
        put(star(4, 12, 5, GREEN), 0, 129),
        strap("72,146 46,178 0,196 -44,204 -72,228", GREEN),
        beads("60,164 40,181 0,196 -44,204 -64,218", GOLD, 3.6, 11),
        strap("66,252 36,274 -10,282 -50,290 -66,320", GREEN),
        shape("-77,316! -56,322! -56,346! -84,340!", RED),
        hatch("-81,335 -57,340", 10, gap=3),
        put(
            layers(box(-11, -14, 22, 28, 6, GOLD), box(-5, -8, 10, 16, 2, GREEN), cord("-4,0 12,0", GOLD, 2)),
            38,
            273,
            turn=-22,
        ),
        hilt,
    )
    return put(scabbard, 129, 0)


def clubs() -> Art:
    def stub(x: float, y: float, turn: float, colour: str) -> Art:
        lopped = layers(
            limb("0,8,36 0,-6,22 0,-20,19", colour, joined=True),
            oval(0, -20, 10, 5, GOLD),
            dot(0, -20, 2, BROWN),
        )
        return put(lopped, x, y, turn=turn)

    def spray(x: float, y: float, turn: float) -> Art:
        leaves = shared(
            "spray",
            cord("0,10 0,-26", BROWN, 3),
            put(leaf(GREEN), 0, -10, 1, -50),
            put(leaf(LEAF), 0, -10, 1, 50),
            put(leaf(GOLD), 0, -22, 1.1),
        )
        return put(leaves, x, y, turn=turn)

    sawn = layers(
        oval(0, 0, 42, 17, GOLD),
        line("M-30,0 C-28,-14 30,-14 30,0 C30,13 -18,13 -19,1 C-18,-7 17,-7 17,0 C16,5 -6,6 -6,0"),
    )
    return bold(
        "bough",
        spray(84, 170, -48),
        spray(152, 212, 62),
        spray(82, 286, -52),
        spray(134, 316, 66),
        shape(
            "128,44! 204,80! 190,108 178,134 160,160 150,190 138,226! 78,232! 80,200 90,170 94,136 "
            "110,102 116,72",
            RED,
        ),
        shape(
            "78,222! 92,204! 102,222! 118,204! 124,224! 142,212! 130,256 130,296 142,326 156,350! "
            "124,372! 104,338 86,300 83,266 77,244",
            GREEN,
        ),
        shade(
            "190,76! 204,80! 178,134 160,160 150,190 130,256 130,296 142,326 156,350! 146,356! 118,300 "
            "116,254 134,186 164,128"
        ),
        put(sawn, 166, 62, turn=25),
        put(oval(0, 0, 19.5, 7, GOLD), 140, 361, turn=-34),
        stub(110, 116, -46, RED),
        stub(166, 140, 82, RED),
        stub(124, 268, 76, GREEN),
        stub(86, 238, -72, GREEN),
        cuts("132,72 126,92 120,106|104,150 98,176 92,196", 5, GOLD),
        cuts("96,262 98,290 110,322", 4, LEAF),
        cuts(
            "172,90 164,108 154,124|150,84 144,100 138,112|142,152 132,172 128,196|118,162 112,180 "
            "110,198|108,232 105,268 114,304|120,320 128,338 136,350",
            2.8,
        ),
        put(layers(oval(0, 0, 8, 13, GOLD), flat(oval(0, 0, 3, 7, WINE))), 132, 134, turn=22),
    )
