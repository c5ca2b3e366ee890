"""The four knaves: slim, on foot, in soft caps."""

from ..costume import fist, hand, palm, plume, puff, shoe, sprigs, trim
from ..faces import bob, cropped, curls, far_hair, moustache, profile, three_quarter
from ..palette import BLUE, BROWN, CHESTNUT, GOLD, GREEN, LEAF, OCHRE, RED, SKIN, SKY, SOOT, WHITE, WINE
from ..pen import (
    Art,
    arm,
    band,
    beads,
    bold,
    cuts,
    disc,
    gores,
    hatch,
    layers,
    limb,
    line,
    put,
    shade,
    shape,
)
from .plinth import plinth
from .signs import club, coin, cup, sword


def coins() -> Art:
    """A page, hand on hip, who shows off his coin."""
    head = layers(
        far_hair(OCHRE),
        three_quarter("snub", soft=True),
        bob(OCHRE),
        plume("-10,-56 -40,-82 -72,-72 -86,-40", 26, WHITE),
        shape("-48,-26! -62,-42 -46,-62 -4,-72 38,-62 52,-44 36,-30!", RED),
        cuts("-40,-54 -34,-44 -32,-36|-10,-64 -8,-50 -8,-38|26,-58 22,-46 18,-38", 3),
        band("-49,-24 -6,-32 37,-29", 11, GREEN),
        disc(-26, -31, 7, GOLD),
    )
    figure = bold(
        "knave-coins",
        limb("129,222,27 135,256,23 139,284,15 141,306,18 144,330,11 146,348,9", RED),
        limb("103,222,27 103,256,24 104,285,15 101,307,19 102,331,11 103,349,9", RED),
        shade("108,240! 115,240! 111,285 110,308 107,346! 104,346! 104,308 106,284"),
        band("95,292 112,292", 5, GOLD),
        band("131,292 148,290", 5, GOLD),
        put(shoe(SOOT), 146, 348),
        put(shoe(SOOT), 103, 350, flip=True),
        limb("146,130,18 168,160,16 176,162,16 186,152,13 192,140,11", GOLD),
        put(puff(RED, GOLD), 138, 118, turn=-38),
        gores("99,186 135,186|88,212 146,212|80,238 116,246 154,238", [GREEN, GOLD], 7, 4),
        shape("104,112! 128,112! 142,120 142,150 135,188! 99,188! 91,150 88,122", GREEN),
        shape("108,114! 130,114! 128,150 121,186! 113,150", RED),
        line("111,128 128,136! 113,144! 127,152! 116,160! 124,168!", GOLD, 1.6),
        cuts("98,150 101,166 104,182|137,146 135,164 131,182"),
        trim("97,187 117,191 137,187", 9, BROWN, GOLD),
        limb("82,132,18 64,160,16 63,170,16 74,181,13 84,187,11", GOLD),
        cuts("66,164 71,166 76,164"),
        put(hand(), 84, 187, 0.95, 18),
        band("81,185 86,188", 14, WHITE),
        put(puff(RED, GOLD), 94, 118, turn=36),
        put(head, 117, 76, 0.54),
        gores("104,109 117,114 129,109|96,117 117,126 137,117", [WHITE], 6, 2),
    )
    bearing = layers(put(palm(), 192, 136), band("191,142 193,137", 15, WHITE))
    return layers(plinth(LEAF), figure, put(coin(), 193, 80, 0.8), bearing)


def cups() -> Art:
    """A cupbearer in profile, stepping out with his cape behind him."""
    head = layers(
        profile(),
        curls(BROWN),
        plume("-20,-44 -48,-72 -78,-80", 20, RED),
        shape("-50,-20! -52,-48 -30,-70 2,-68 24,-44!", GREEN),
        shape("-58,-14! -52,-42! -10,-42 54,-34! 10,-26", GOLD),
        cuts("-30,-62 -22,-54 -20,-46", 3),
    )
    figure = bold(
        "knave-cups",
        shape("112,112! 88,120 70,160 52,222! 72,218 90,232! 110,200!", RED),
        cuts("88,134 74,176 66,212|94,160 88,192 86,220", 2.6),
        band("53,221 72,219 90,231", 6, GOLD),
        limb("108,222,27 104,256,23 98,284,15 86,303,18 76,325,11 69,341,9", GOLD),
        put(shoe(RED), 69, 341, turn=22),
        limb("122,222,28 134,254,24 142,283,15 141,306,19 145,331,11 147,349,9", WHITE),
        hatch("128,250 136,284 135,306 142,340", 4),
        band("133,292 151,290", 5, RED),
        put(shoe(RED), 147, 349),
        limb("130,128,18 150,152,15 164,156,13 176,150,11", RED),
        shape("98,184! 134,184! 146,212 156,238! 120,248 84,240! 90,210", BLUE),
        cuts("106,194 101,214 99,234|117,196 118,218 119,238|128,194 135,214 140,234", 2.6),
        trim("84,239 120,246 156,237", 10, GOLD, RED),
        shape("104,110! 126,112! 139,130 141,156 134,186! 98,186! 95,150 94,124", BLUE),
        beads("131,126 136,144 135,162 131,180", GOLD, 4, 8),
        band("96,185 116,188 136,185", 8, RED),
        shape("100,192! 114,193! 117,208 107,215 97,208", GOLD),
        line("100,199 107,202 114,199"),
        limb("110,130,20 116,160,17 124,172,16 144,180,14 168,184,11", RED),
        put(puff(GOLD, BLUE), 108, 118, turn=-10),
        put(head, 116, 76, 0.54),
        band("101,112 114,117 127,115", 7, WHITE),
    )
    bearing = layers(put(palm(), 172, 186, turn=28), band("164,183 170,184", 14, WHITE))
    return layers(
        plinth(LEAF),
        put(layers(figure, put(cup(), 184, 128, 0.94), put(fist(), 183, 153, 0.8), bearing), 250, flip=True),
    )


def swords() -> Art:
    """A guardsman in breastplate and boots, feet apart."""
    head = layers(
        three_quarter("hooked", stern=True),
        cropped(SOOT),
        moustache(SOOT, curled=True),
        plume("0,-54 -26,-88 -60,-92 -80,-68", 26, RED),
        shape("-44,-32! -40,-58 -6,-70 28,-60 36,-36!", BLUE),
        shape("-68,-14! -50,-36 0,-44 44,-46 64,-54! 52,-32 0,-26 -40,-20", BLUE),
        line("-56,-22 -40,-30 0,-35 48,-39", GOLD, 3),
    )
    figure = bold(
        "knave-swords",
        limb("101,230,26 94,262,21 90,286,16", RED),
        limb("131,230,26 139,262,21 143,286,16", RED),
        limb("90,286,18 85,308,20 84,332,13 83,350,12", CHESTNUT),
        limb("143,286,18 148,308,20 149,332,13 150,350,12", CHESTNUT),
        put(shoe(CHESTNUT), 83, 349, flip=True),
        put(shoe(CHESTNUT), 150, 349),
        limb("92,278,27 88,297,21", GOLD),
        limb("141,278,27 145,297,21", GOLD),
        cuts("79,336 84,339 89,336|144,336 149,339 154,336"),
        gores("98,192 118,196|82,222 116,226|87,250 113,254", [RED, GOLD], 5),
        gores("116,196 136,192|117,226 151,222|120,254 146,250", [RED, GOLD], 5),
        limb("144,132,18 156,166,16 164,178,15 178,186,12", GREEN),
        shape("104,112! 128,112! 144,122 143,156 135,186! 118,196! 98,186! 90,156 88,122", SKY),
        shape("120,114! 128,112! 144,122 143,156 135,186! 118,196! 123,156", BLUE),
        band("96,186 118,195 137,186", 8, GOLD),
        limb("94,120,12 114,152,13 138,180,10", RED),
        limb("84,132,19 73,166,16 72,180,15 75,204,12", GREEN),
        put(hand(), 75, 206, turn=84),
        limb("74,194,18 75,207,13", GOLD),
        gores("80,118 96,114|70,132 98,130|68,146 94,146", [SKY], 3, 3),
        gores("136,114 151,118|136,130 161,130|141,146 164,143", [BLUE], 3, 3),
        put(head, 116, 77, 0.54),
        shape("103,108! 117,118! 108,130! 92,118!", WHITE),
        shape("129,109! 117,118! 125,129! 139,117!", WHITE),
    )
    grip = layers(put(fist(), 194, 190), limb("170,182,18 179,188,13", GOLD))
    return layers(plinth(LEAF), figure, put(sword(176), 194, 120, 1.1), grip)


def clubs() -> Art:
    """A fisherman of the bay in his red cap, legs crossed, with his thumb in his waistcoat."""
    head = layers(
        far_hair(SOOT, 24),
        three_quarter(),
        curls(SOOT),
        shape("36,-30! 30,-58 4,-78 -34,-78 -64,-56 -74,-22 -60,-14 -50,-28!", RED),
        cuts("-14,-66 -40,-56 -52,-34|10,-62 -8,-54 -18,-42", 3),
        band("-50,-24 -6,-33 37,-30", 13, WINE),
    )
    figure = bold(
        "knave-clubs",
        limb("104,280,16 103,306,19 106,331,11 108,349,9", WHITE),
        put(shoe(BROWN), 108, 350),
        limb("104,200,32 102,246,28 104,286,20", BLUE),
        band("94,287 114,286", 7, GOLD),
        limb("128,280,16 113,302,19 96,323,11 86,337,9", WHITE),
        put(shoe(BROWN), 86, 337, 0.95, 52),
        limb("120,200,32 130,244,28 132,270,23 124,288,20", BLUE),
        band("116,281 133,293", 7, GOLD),
        cuts("122,226 128,248 126,268|96,228 96,252 100,274", 2.4),
        arm("136,130,22 152,158,22 162,168,19", WHITE),
        limb("158,166,14 170,176,13 180,180,11", SKIN),
        shape("100,112! 124,112! 138,122 136,156 132,194! 90,194! 86,156 84,122", WHITE),
        shape("100,112! 104,140 108,166 102,212! 80,216! 87,176 82,122", GREEN),
        shape("124,112! 139,121 139,170 143,212! 127,210! 123,166", GREEN),
        sprigs("96,150 97,170 92,204 132,150 135,202", GOLD, 0.8),
        band("86,187 112,191 139,187", 14, RED),
        limb("92,190,8 82,212,12 80,240,13", RED),
        hatch("73,243 88,243", 8, gap=2),
        arm("85,128,22 67,150,22 62,164,20 72,172,17", WHITE),
        cuts("78,134 70,146 68,158|146,138 152,150 154,162", 1.8),
        limb("70,171,13 82,167,12 92,160,10", SKIN),
        put(hand(), 90, 161, 0.95, -34),
        put(head, 112, 76, 0.54, 4),
        shape("97,108! 112,118 125,110! 122,124 115,128! 122,146! 112,138! 104,146! 109,128! 99,120", GOLD),
    )
    return layers(plinth(LEAF), figure, put(club(250), 190, 128, 0.82, 3), put(fist(), 186, 183, turn=8))
