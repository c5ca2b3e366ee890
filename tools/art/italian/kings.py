"""The four kings: crowned, bearded, and cloaked to the floor."""

from ..costume import crown, ermine, fist, hand, lily, palm, shoe, sprigs, trim
from ..faces import beard, bob, curls, far_hair, full_beard, full_face, profile, profile_beard, three_quarter
from ..palette import BLUE, CHESTNUT, GOLD, GREEN, LEAF, RED, SILVER, SKY, SOOT, WHITE, WINE
from ..pen import (
    Art,
    band,
    beads,
    bold,
    cloud,
    cord,
    cuts,
    disc,
    gores,
    hatch,
    layers,
    limb,
    line,
    put,
    shape,
)
from .plinth import plinth
from .signs import club, coin, cup, sword


def coins() -> Art:
    """In scarlet and ermine, with a sceptre and his coin held high."""
    head = layers(
        far_hair(CHESTNUT),
        three_quarter(),
        curls(CHESTNUT),
        beard("square", CHESTNUT, curled=True),
        crown(5, 40, RED),
    )
    figure = bold(
        "king-coins",
        shape("92,120! 148,120! 178,170 198,260 218,358! 170,354 122,358 74,354 28,360! 44,260 60,170", RED),
        shape("96,150! 146,150! 166,250 178,354! 122,350 66,354! 78,250", WINE),
        cuts("58,220 50,290 42,350|186,230 196,296 204,350", 3),
        limb("106,260,24 106,292,16 103,312,19 105,336,11 105,350,10", WHITE),
        limb("136,260,24 137,292,16 140,312,19 139,336,11 139,350,10", WHITE),
        put(shoe(GOLD), 105, 350, flip=True),
        put(shoe(GOLD), 139, 350),
        shape("96,130! 146,130! 146,196 162,280! 122,288 82,280! 96,196", BLUE),
        sprigs("110,178 134,178 122,216 104,234 140,234 122,250 100,262 144,262", GOLD),
        trim("82,278 122,286 162,278", 13, GOLD, RED),
        trim("94,196 121,200 148,196", 10, GOLD, GREEN),
        limb("90,150,14 80,240,17 64,356,22", WHITE),
        limb("152,150,14 164,240,17 180,356,22", WHITE),
        ermine("82,230 77,258 74,286 70,312 66,340 161,204 163,230 167,258 170,286 174,312 178,340"),
        limb("158,146,26 178,172,24 190,168,19 196,148,14", BLUE),
        limb("78,150,26 64,184,23 70,198,19 84,204,14", BLUE),
        cord("102,236 70,112", GOLD, 3.6),
        put(lily(), 70, 114, 0.8, -14),
        cloud(
            "100,114 142,114 162,126 172,150 156,160 138,164 120,166 102,164 84,160 68,152 78,128",
            WHITE,
            0.22,
        ),
        ermine("86,146 100,154 96,134 146,134 156,146 142,154"),
        put(fist(), 94, 205, turn=-6),
        put(head, 122, 86, 0.58),
    )
    bearing = layers(put(palm(), 197, 142), band("196,149 197,143", 18, GOLD))
    return layers(plinth(LEAF, 104), figure, put(coin(), 198, 90, 0.74), bearing)


def cups() -> Art:
    """An old king, full face, in a long robe."""
    head = layers(
        cloud("-44,-30 44,-30 52,-4 54,22 46,46 -46,46 -54,22 -52,-4", SILVER, 0.35),
        full_face(),
        full_beard(WHITE),
        put(crown(3, 46, GREEN, flare=50), 5),
    )
    figure = bold(
        "king-cups",
        shape("94,118! 146,118! 174,150 196,250 216,358! 120,356 30,358! 46,250 66,150", GREEN),
        cuts("60,230 52,290 46,350|72,250 68,300 66,348|182,240 192,296 198,350", 3),
        put(shoe(RED), 108, 352, flip=True),
        put(shoe(RED), 134, 352),
        shape("102,124! 138,124! 148,230 162,350! 120,355 80,350! 92,230", GOLD),
        cuts("108,220 102,280 98,336|134,220 140,280 144,336", 2.6),
        trim("80,346 120,351 162,346", 13, RED, GOLD),
        band("98,200 120,204 144,200", 10, RED),
        limb("120,204,9 120,260,11 121,304,14", RED),
        hatch("113,308 129,308", 9, gap=2),
        trim("100,120 90,230 76,356", 13, RED, GOLD),
        trim("140,120 151,230 166,356", 13, RED, GOLD),
        shape("84,126! 62,150 50,196 56,250! 80,226 92,196! 82,184", BLUE),
        band("56,250 78,226 92,196", 8, GOLD),
        cuts("70,160 62,196 62,228", 2.6),
        put(hand(), 90, 200, 1.1, -24),
        shape("154,126! 174,148 182,190! 202,196! 194,254! 168,228 156,190", BLUE),
        band("201,196 200,224 193,253", 8, GOLD),
        cuts("166,170 172,204 186,234", 2.6),
        put(head, 120, 86, 0.56),
    )
    return layers(
        plinth(LEAF, 104),
        figure,
        put(cup(), 194, 128, 0.9),
        put(palm(), 191, 190),
        band("191,198 191,192", 17, GOLD),
    )


def swords() -> Art:
    """In armour, with sword raised and a hand on his shield."""
    head = layers(
        far_hair(SOOT),
        three_quarter("hooked", stern=True),
        bob(SOOT),
        beard("pointed", SOOT, curled=True),
        crown(5, 48, pearls=False),
    )
    figure = bold(
        "king-swords",
        shape("92,118! 150,118! 178,160 198,260 220,358! 170,352 122,356 74,352 28,358! 46,260 64,160", BLUE),
        shape("96,150! 148,150! 172,250 192,353! 122,354 60,353! 76,250", RED),
        band("152,160 173,250 193,354", 7, GOLD),
        cuts("160,260 168,304 172,346", 3),
        limb("108,240,26 107,288,17 104,310,20 106,336,12 106,350,11", SKY),
        limb("137,240,26 141,288,17 145,310,20 145,336,12 146,350,11", SKY),
        hatch("149,302 150,318 148,342|111,302 110,318 109,342", 5),
        put(shoe(SKY), 106, 350, flip=True),
        put(shoe(SKY), 146, 350),
        disc(107, 288, 9, GOLD),
        disc(141, 288, 9, GOLD),
        gores("98,204 146,204|86,256 122,264 160,256", [GREEN], 6, 3),
        gores("98,198 146,198|90,230 122,238 154,230", [GOLD, RED], 7, 4),
        limb("156,138,22 166,176,19 174,190,17 186,196,13", SKY),
        shape("98,120! 146,120! 152,156 146,198! 122,206 98,198! 92,156", SKY),
        cuts("102,154 102,166 106,176", 3.4, WHITE),
        line("122,140 122,200"),
        trim("146,148 124,174 98,192", 11, RED, GOLD),
        trim("96,197 122,204 148,197", 9, RED, GOLD),
        limb("84,138,22 68,180,19 66,196,17 66,222,13", SKY),
        disc(66, 186, 9, GOLD),
        shape("104,114! 78,122 66,152! 92,150 122,136! 152,150 176,150! 164,122 140,114!", BLUE),
        line("71,147 92,145 118,133|128,134 152,145 171,145", GOLD, 2.6),
        shape("28,244! 64,236 100,244! 98,300 64,352! 30,300", GOLD),
        shape("35,250! 64,243 93,250! 91,298 64,341! 37,298", RED),
        band("37,296 92,262", 16, WHITE),
        ermine("48,289 64,279 80,270"),
        put(hand(), 66, 222, 1.1, 90),
        put(head, 122, 86, 0.56),
    )
    return layers(plinth(LEAF, 104), figure, put(sword(176), 199, 125, 1.14), put(fist(), 199, 199, 1.05))


def clubs() -> Art:
    """In profile, with a train of gold and a club as tall as his shoulder."""
    head = layers(
        profile("hooked", stern=True),
        bob(SILVER),
        profile_beard(SILVER, 96),
        crown(4, 44, BLUE),
    )
    figure = bold(
        "king-clubs",
        shape("130,126! 152,150 176,230 196,300 220,357! 186,354 150,356!", BLUE),
        cuts("170,250 180,300 190,346", 2.6),
        band("166,196 181,248 196,300 217,355", 9, GOLD),
        put(shoe(RED), 152, 351),
        shape("104,120! 138,122! 152,160 152,210 168,350! 130,356 90,352!", GREEN),
        cuts("140,220 146,280 152,336|128,230 130,290 132,338", 2.6),
        trim("100,348 134,351 168,345", 13, RED, GOLD),
        band("110,200 134,204 154,200", 10, RED),
        beads("144,160 146,178 146,194", GOLD, 4.4, 9),
        shape("108,114! 80,130 64,190 50,280 24,358! 70,362 118,356! 124,280 122,200 130,130!", GOLD),
        sprigs("86,212 76,246 100,246 86,274 68,298 100,298 82,320 56,340 94,343", RED, 1.2),
        cuts("74,180 62,260 40,344", 2.6),
        limb("126,140,13 120,210,15 120,280,17 114,358,20", WHITE),
        ermine("120,226 121,254 120,282 118,310 115,340"),
        shape("96,140! 120,144 130,174 170,186! 168,206! 150,232 130,240! 104,200 92,170", RED),
        cuts("108,164 116,192 134,222|128,186 144,198 152,214", 2.6),
        band("171,184 168,207 152,231", 8, GOLD),
        cloud("104,112 134,116 146,132 142,152 124,158 104,158 86,156 70,152 78,128", WHITE, 0.25),
        ermine("86,146 102,148 96,130 118,148"),
        put(head, 122, 86, 0.56),
    )
    return layers(plinth(LEAF, 104), figure, put(club(250), 194, 134, 0.86, 5), put(fist(), 188, 196, 1.1))
