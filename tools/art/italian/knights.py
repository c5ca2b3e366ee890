"""The four knights. Each is drawn riding to the left, and two are then turned round."""

from ..costume import fist, palm, plume, puff, shoe, sprigs, trim
from ..faces import beard, bob, cropped, curls, far_hair, moustache, profile, three_quarter
from ..palette import (
    BLUE,
    BROWN,
    CHESTNUT,
    GOLD,
    GREEN,
    HORSE,
    LEAF,
    OCHRE,
    RED,
    SILVER,
    SKY,
    SOOT,
    TAN,
    WHITE,
)
from ..pen import (
    Art,
    arm,
    band,
    beads,
    bold,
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
from .horse import FORE_BACK, FORE_RAISED, FORE_REACHING, FORE_STANDING, HIND_BACK, HIND_UNDER, Coat, horse
from .plinth import plinth
from .signs import club, coin, cup, scimitar


def _leg(thigh: str, boot: str, cuff: str) -> Art:
    return layers(
        limb("144,198,30 124,220,25 114,238,18 116,250,16", thigh),
        limb("115,246,17 121,264,18 123,282,11 124,292,10", boot),
        put(shoe(boot), 124, 290, 0.9, -8, flip=True),
        limb("114,240,22 117,252,19", cuff),
        cord("119,292 113,305! 122,305!", GOLD, 1.6),
    )


def _reins(bit: str, colour: str) -> Art:
    return cord(f"{bit} 72,202 104,186", colour, 1.8)


def coins() -> Art:
    """A courtier on a high-stepping dun, who looks back at the coin that he holds aloft."""
    head = layers(
        far_hair(BROWN),
        three_quarter(),
        bob(BROWN),
        moustache(BROWN, curled=True),
        plume("-14,-56 -40,-86 -70,-84 -84,-58", 24, GOLD),
        shape("-42,-34! -42,-66 -6,-76 30,-68 32,-36!", GREEN),
        shape("-60,-20! -40,-40 0,-44 32,-42 46,-30! 0,-27", RED),
    )
    figure = bold(
        "knight-coins",
        horse(Coat(HORSE, SOOT, RED), (FORE_RAISED, HIND_UNDER), (FORE_STANDING, HIND_BACK)),
        shape("110,202! 178,200! 182,256! 146,262 108,256!", GREEN),
        trim("108,255 146,261 182,255", 9, GOLD, RED),
        sprigs("168,240 150,246", GOLD),
        _leg(BLUE, GOLD, RED),
        _reins("40,189", RED),
        gores("122,182 154,182|112,210 142,220 172,212", [RED, GOLD], 7, 3),
        limb("160,134,17 180,154,16 191,154,15 198,142,12 199,128,11", GREEN),
        shape("124,114! 148,114! 160,124 158,156 154,184! 121,184! 115,152 113,124", RED),
        trim("138,120 137,150 137,184", 10, GOLD, GREEN),
        band("119,183 138,186 156,183", 7, GREEN),
        put(puff(GOLD, RED), 154, 120, 0.9, -42),
        limb("112,136,17 106,164,15 106,180,11", GREEN),
        put(fist(), 105, 188, 0.9, 96),
        put(puff(GOLD, RED), 118, 120, 0.9, 20),
        put(head, 134, 81, 0.52),
        gores("124,111 136,116 148,111|118,119 136,127 154,119", [WHITE], 6, 2),
    )
    bearing = layers(put(palm(), 199, 123), band("199,129 199,124", 14, WHITE))
    return layers(plinth(LEAF, 104), figure, put(coin(), 199, 72, 0.72), bearing)


def cups() -> Art:
    """A herald on a white palfrey, who raises a toast."""
    head = layers(
        profile("snub"),
        curls(OCHRE),
        limb("-30,-50,22 -60,-36,22 -66,0,16 -74,34,18", RED),
        shape("-36,-44! -30,-70 0,-78 26,-64 26,-44!", RED),
        gores("-54,-44 -8,-56 38,-46|-58,-34 -8,-42 44,-36|-48,-22 -8,-28 36,-26", [GOLD, GREEN], 7),
    )
    figure = bold(
        "knight-cups",
        horse(Coat(WHITE, GOLD, BLUE), (FORE_BACK, HIND_BACK), (FORE_REACHING, HIND_UNDER), -14),
        gores("110,202 160,202 200,204|108,252 160,256 208,244", [RED], 6, 6),
        beads("114,247 160,250 204,239", GOLD, 5, 15.4),
        shape("146,114! 166,124 184,160 204,190! 184,192 166,204! 146,180!", BLUE),
        cuts("164,136 176,164 188,186|160,156 166,178 168,196", 2.4),
        _leg(GOLD, BROWN, GOLD),
        cord("53,193 78,204 116,190", BLUE, 1.8),
        shape("124,180! 156,180! 166,212! 140,218 116,208!", GREEN),
        band("116,207 140,217 166,211", 6, GOLD),
        limb("130,130,18 108,134,16 94,128,14 81,112,11", RED),
        shape("128,114! 150,114! 158,132 157,158 156,184! 123,184! 118,156 119,130", GREEN),
        beads("126,128 123,150 127,178", GOLD, 4, 8),
        band("121,182 140,185 158,182", 7, RED),
        limb("146,134,18 150,164,16 144,176,14 128,184,11", RED),
        put(fist(), 118, 188, 0.9, -20, flip=True),
        put(puff(GOLD, GREEN), 145, 122, 0.9, -6),
        put(head, 138, 80, 0.52, flip=True),
        band("127,117 139,119 152,114", 7, WHITE),
    )
    toast = layers(
        put(cup(), 66, 57, 0.78), put(palm(), 78, 108, turn=-26, flip=True), band("82,114 79,109", 14, WHITE)
    )
    return layers(plinth(LEAF, 104), put(layers(figure, toast), 250, flip=True))


def swords() -> Art:
    """The turbaned rider of the Neapolitan pack, on a rearing bay."""
    head = layers(
        three_quarter("hooked", stern=True, skin=TAN),
        cropped(SOOT, TAN),
        beard("pointed", SOOT, curled=True),
        shape("-22,-60! -16,-84 6,-86 16,-60!", RED),
        shape("-48,-14! -60,-38 -44,-62 -4,-70 34,-62 48,-40 36,-22! 6,-30", WHITE),
        cuts("-52,-26 -20,-38 8,-58|-52,-44 -30,-52 -12,-66|10,-34 26,-44 34,-58|18,-28 34,-34 44,-44", 2.8),
        plume("10,-42 16,-70 32,-96", 14, GREEN),
        disc(9, -40, 7, GOLD),
    )
    coat = Coat(CHESTNUT, SOOT, GOLD)
    pawing = "90,252,32 76,278,21 60,292,13 53,300,14 58,311,9 68,324,9 74,329,12 81,332,10"
    planted = "190,230,48 186,262,40 200,282,21 216,294,16 220,307,10 224,324,9 225,331,12 223,338,10"
    braced = "180,240,40 170,272,32 178,294,18 188,306,15 186,319,10 181,336,9 179,343,12 176,350,10"
    steed = horse(coat, (FORE_RAISED, braced), (pawing, planted), 4)
    figure = bold(
        "knight-swords",
        put(put(steed, -140, -230), 135, 233, 0.97, 13),
        shape("112,198! 176,208! 176,264! 140,262 104,250!", BLUE),
        trim("104,250 140,261 176,264", 9, GOLD, RED),
        _leg(WHITE, RED, GOLD),
        cord("53,170 80,190 106,182", GOLD, 1.8),
        shape("124,180! 156,180! 170,204 174,232! 150,226 132,204 118,204!", GREEN),
        arm("158,129,20 178,150,19 188,154,16 196,150,12", RED),
        shape("126,114! 150,114! 162,124 160,156 156,184! 123,184! 117,152 116,124", GREEN),
        shape("130,116! 146,116! 143,184! 130,184!", GOLD),
        hatch("137,132 137,178", 14, RED, 4.5, 2.4),
        band("121,182 140,185 158,182", 12, RED),
        arm("120,130,19 115,156,17 111,174,12", RED),
        band("112,171 110,176", 15, GOLD),
        put(fist(TAN), 110, 183, 0.9, 100),
        put(head, 139, 80, 0.52, flip=True),
    )
    return layers(
        plinth(LEAF, 104), figure, put(scimitar(), 205, 147, 0.96, 2), put(fist(TAN), 205, 147, 0.95, -8)
    )


def clubs() -> Art:
    """A man-at-arms on a dappled charger in trappings, with his club on his shoulder."""
    head = layers(
        profile("hooked", stern=True),
        cropped(BROWN),
        shape("34,26! 38,33! 26,37 10,46! 14,33 24,27", BROWN),
        plume("0,-62 -4,-96 -32,-108 -58,-88", 28, RED),
        shape("-56,22! -48,0 -50,-36 -30,-62 4,-66 28,-50 34,-30! 50,-20! -8,-20! -22,-6 -28,24!", SKY),
        band("-50,-24 -8,-31 36,-29", 9, GOLD),
        cuts("-30,-50 -12,-58 8,-56", 5, WHITE),
    )
    figure = bold(
        "knight-clubs",
        horse(Coat(SILVER, SOOT, RED), (FORE_BACK, HIND_BACK), (FORE_RAISED, HIND_UNDER), 0),
        beads("78,184 80,204 92,208|74,208 80,220|90,194 102,212", HORSE, 5, 10),
        gores("114,204 160,202 198,201|110,240 160,240 217,232|108,280 160,284 216,274", [BLUE, GOLD], 7, 6),
        shape("112,202! 176,200! 174,232 146,242 112,232", RED),
        _leg(GREEN, SKY, RED),
        _reins("40,189", RED),
        gores("122,182 154,182|114,208 142,218 168,212", [GREEN], 7, 3),
        arm("122,128,17 112,160,15 108,178,11", BLUE),
        put(fist(), 105, 187, 0.9, 104),
        shape("126,114! 148,114! 158,128 157,158 154,184! 122,184! 116,156 117,130", GOLD),
        line(
            "120,140 126,145 132,140! 138,145 144,140|119,153 125,158 131,153! 137,158 143,153|121,166 "
            "127,171 133,166! 139,171 145,166"
        ),
        band("120,183 138,186 156,183", 8, RED),
        put(head, 132, 82, 0.52, flip=True),
        band("122,118 134,121 148,116", 8, RED),
        arm("152,132,19 162,166,17 158,182,15 144,180,12", BLUE),
    )
    shouldered = layers(put(club(152), 174, 141, 0.94, 54), put(fist(), 135, 169, 0.95, 50, flip=True))
    return layers(plinth(LEAF, 104), put(layers(figure, shouldered), 251, flip=True))
