"""The four jacks."""

from ..costume import fist, plume, trim
from ..faces import bob, cropped, curls, far_hair, moustache, profile, three_quarter
from ..palette import BLUE, BROWN, CHESTNUT, GOLD, GREEN, INK, RED, SKY, SOOT, WHITE
from ..pen import Art, band, beads, cord, cuts, disc, dot, gores, layers, limb, line, put, shape
from .court import banded, court, cut, forearm, mantle, seat, slashed
from .signs import sign


def diamonds() -> Art:
    """A halberdier in slashed livery."""
    head = layers(
        far_hair(BROWN),
        three_quarter("snub"),
        bob(BROWN),
        plume("0,-56 -30,-76 -64,-68 -80,-36", 24, WHITE),
        shape("-48,-26! -62,-42 -44,-60 -4,-68 38,-60 54,-42 36,-30!", RED),
        cuts("-36,-52 -32,-44 -30,-36|-6,-62 -6,-50 -6,-38|28,-56 24,-46 20,-38", 5, GOLD),
        band("-49,-24 -6,-32 37,-29", 10, BLUE),
    )
    return court(
        "jack-diamonds",
        BLUE,
        mantle(GOLD),
        shape(f"94,122! 156,122! {cut(156)} {cut(94)}", RED),
        put(sign("d", WHITE), 125, 170, 0.42),
        slashed(GOLD, RED, BLUE),
        seat(head),
        gores("106,122 124,128 140,122|96,134 124,144 152,134", [WHITE], 7, 3),
        cord("202,206 202,90", BROWN, 4),
        shape(
            "202,54! 208,72 204,84! 214,82 224,74! 228,94 222,114! 214,104 204,102! 198,102! 182,100! "
            "198,88! 196,72",
            SKY,
        ),
        shape("198,108! 206,108! 211,126! 193,126!", RED),
        forearm("170,206,26 180,188,20 187,178,15", BLUE, WHITE),
        put(fist(), 202, 170, 1.15, -20),
    )


def hearts() -> Art:
    """A minstrel in profile, with his lute."""
    head = layers(
        profile("snub"),
        curls(GOLD),
        plume("-20,-44 -50,-70 -82,-72", 20, GOLD),
        shape("-50,-20! -52,-48 -30,-72 2,-70 24,-44!", RED),
        shape("-58,-14! -52,-42! -10,-42 56,-34! 10,-26", GREEN),
    )
    lute = layers(
        shape("-6,-30! 6,-30! 18,-12 27,10 18,30 0,35 -18,30 -27,10 -18,-12", GOLD),
        shape("-5,-88! 5,-88! 6,-22! -6,-22!", BROWN),
        beads("-9,-104 -9,-90|9,-104 9,-90", INK, 5, 6.9),
        shape("-6,-108! 6,-108! 6,-86! -6,-86!", RED),
        disc(0, 0, 9, BROWN),
        line("-2.5,-86 -3,22|2.5,-86 3,22", WHITE),
        band("-10,23 10,23", 4, RED),
    )
    return court(
        "jack-hearts",
        GOLD,
        mantle(GREEN),
        shape(f"104,120! 146,120! {cut(150)} {cut(104)}", WHITE),
        shape(f"108,116! 84,124 72,136! {cut(56)} {cut(112)} 118,156", RED),
        banded(GREEN, GOLD, RED),
        trim("108,120 116,156 112,198", 9, GOLD, GREEN),
        put(sign("c", WHITE), 97, 164, 0.22),
        seat(head),
        gores("105,120 122,127 138,123|98,132 122,141 146,134", [WHITE], 5, 3),
        put(lute, 164, 168, 1, 28),
        forearm("206,211,22 211,168,19 206,134,13", GREEN, WHITE),
        put(fist(), 194, 120, 1.05, 40, flip=True),
    )


def spades() -> Art:
    """A standard bearer in a morion."""
    head = layers(
        three_quarter("hooked", stern=True),
        cropped(SOOT),
        moustache(SOOT, curled=True),
        plume("-10,-60 -36,-80 -64,-76 -80,-56", 22, RED),
        shape("-44,-30! -36,-58 -4,-80! 28,-58 36,-30!", SKY),
        cuts("-30,-44 -22,-58 -10,-66", 5, WHITE),
        shape("-70,-44! -44,-36 -4,-38 38,-38 62,-48! 42,-26 -4,-24 -48,-22", GOLD),
    )
    return court(
        "jack-spades",
        GOLD,
        mantle(BLUE),
        shape(f"94,122! 156,122! 162,160 {cut(156)} {cut(94)} 88,160", GOLD),
        beads("122,146 122,196", INK, 4, 9),
        limb("156,126,16 126,166,17 92,192,15", RED),
        slashed(BLUE, SKY, RED),
        seat(head),
        shape("106,120! 124,133! 112,148! 92,132!", WHITE),
        shape("140,122! 124,133! 136,147! 154,131!", WHITE),
        shape("192,74! 210,70 232,78! 222,96! 232,116! 210,112 192,116!", WHITE),
        put(sign("s"), 208, 93, 0.24),
        cord("190,204 190,68", BROWN, 3.6),
        shape("190,46! 195,60 190,70! 185,60", GOLD),
        forearm("208,211,24 208,188,20 204,174,15", RED, GOLD),
        put(fist(), 190, 162, 1.15, 24, flip=True),
    )


def clubs() -> Art:
    """A falconer in a hood."""
    head = layers(
        far_hair(CHESTNUT, 26),
        three_quarter(),
        curls(CHESTNUT),
        shape("-20,-66! -58,-54 -70,-14 -80,34! -68,26! -62,40! -54,26! -46,32! -44,-30!", GREEN),
        shape("-36,-44! -30,-68 0,-76 26,-64 26,-44!", GREEN),
        gores("-54,-44 -8,-56 38,-46|-58,-34 -8,-42 44,-36|-48,-22 -8,-28 36,-26", [GOLD, RED], 7),
    )
    falcon = layers(
        shape("6,-14! 20,-14! 28,22! 16,22!", BROWN),
        shape("-12,-62 0,-70 11,-62 14,-48 20,-28 12,-6 -4,-8 -15,-28 -12,-48", WHITE),
        beads("-8,-42 -8,-28 -2,-14|-2,-44 -2,-28", BROWN, 2.4, 6),
        shape("6,-50 18,-44 24,-20 24,6! 6,-14 1,-34", CHESTNUT),
        cuts("8,-36 12,-20 20,-6|15,-38 19,-24 21,-14", 1.8),
        shape("-12,-63! 0,-71 11,-62 13,-50! 2,-54! -2,-48! -5,-58!", BROWN),
        shape("-11,-64! -19,-61 -19,-53! -12,-56!", GOLD),
        dot(-5, -62, 3, GOLD),
        dot(-5, -62, 1.7),
        cord("-2,-8 -3,2|6,-6 5,2", GOLD, 1.6),
    )
    return court(
        "jack-clubs",
        RED,
        mantle(GOLD),
        shape(f"88,126! 162,126! {cut(160)} {cut(88)}", GREEN),
        put(sign("b", GOLD), 124, 178, 0.26),
        banded(GOLD, GREEN, GOLD),
        shape(
            "104,116! 146,116! 172,128 182,142! 166,142! 162,158! 146,150! 136,164! 124,152! 110,163! "
            "102,149! 84,155! 83,140! 68,139! 80,126",
            RED,
        ),
        seat(head),
        trim("102,128 121,136 141,131", 11, GOLD, GREEN),
        forearm("186,208,28 192,182,22 196,164,16", RED, GOLD),
        put(fist(CHESTNUT), 198, 150, 1.2, -84),
        put(falcon, 200, 136),
    )
