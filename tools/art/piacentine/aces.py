"""The four aces."""

from ..costume import fist
from ..curves import knots, spaced
from ..palette import (
    BLUSH,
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
    SKIN,
    STRAW,
    TEAL,
    WHITE,
)
from ..pen import (
    Art,
    arm,
    band,
    beads,
    cloud,
    cuts,
    disc,
    dot,
    flat,
    gores,
    layers,
    limb,
    line,
    mirrored,
    oval,
    patch,
    put,
    shape,
    shared,
)
from .court import engraved
from .foliage import blossom, oak_leaf, vine
from .signs import HAIR, coin, fine, sword


def _feathers(roots: str, count: int, length: int, turns: tuple[float, float], colour: str) -> Art:
    """A row that fans from the first bearing to the second."""
    feather = shared(
        f"feather-{length}-{colour[1:]}",
        shape(f"-4,0! -7,{-length * 0.6} -4,{-length * 0.9} 1,{-length}! 6.5,{-length * 0.7} 4,0!", colour),
        line(f"0,0 0,{-length * 0.8}", INK, HAIR),
    )
    first, last = turns
    return layers(
        *(
            put(feather, at.real, at.imag, turn=first + (last - first) * step / (count - 1))
            for step, at in enumerate(spaced(roots, count))
        )
    )


def coins() -> Art:
    """A crowned eagle, with the coin on its breast."""
    wing = layers(
        _feathers("40,220 60,180 68,140 66,116", 11, 62, (168, 142), BROWN),
        _feathers("34,196 54,164 62,130 62,108", 9, 44, (165, 112), CHESTNUT),
        shape("20,160! 36,140 42,112 56,94 74,94 84,108! 72,110 72,134 60,172 40,200!", OCHRE),
        line(
            "50,116 55,122 61,117|48,132 54,138 61,133|58,102 63,108 68,103|44,148 50,154 57,149", INK, HAIR
        ),
    )
    leg = layers(
        limb("40,296,9 52,316,7 58,326,8", GOLD),
        *(
            limb(toe, GOLD)
            for toe in (
                "57,324,7 72,322,5 80,331,1",
                "58,324,7 68,336,5 68,348,1",
                "58,324,7 52,336,5 44,342,1",
            )
        ),
        cloud("16,254 40,250 50,274 50,298 40,302 28,294", CHESTNUT, 0.25),
    )
    head = layers(
        shape("-30,170! -20,136 -18,104 -12,84 4,78 18,86! 20,106! 14,118 20,142 30,170!", CHESTNUT),
        _feathers("-20,140 0,146 20,140", 5, 26, (200, 160), OCHRE),
        _feathers("-13,118 0,124 11,120", 4, 26, (196, 166), STRAW),
        shape("-17,124! -18,102 -12,84 4,78 18,86! 20,106! 13,114 14,126! 6,120! -1,128! -8,120!", STRAW),
        shape("16,102! 34,106! 26,111 15,109!", GOLD),
        shape("17,86! 32,87 41,96 39,110! 33,101 12,102!", GOLD),
        disc(7, 92, 3.8, WHITE),
        dot(8, 92, 2.3),
        cuts("-2,86 7,87 16,92", 2.6),
        shape("-13,76! -22,46! -10,58! -8,42! 0,56! 2,36! 6,56! 14,42! 15,58! 26,46! 17,76!", GOLD),
        *(disc(at.real, at.imag, 3, CRIMSON) for at, _ in knots("-22,45 -8,41 2,34 14,41 26,45")),
        band("-15,77 2,74 19,77", 7, CRIMSON),
    )
    tail = layers(
        _feathers("-14,290 0,300 14,290", 5, 76, (204, 156), BROWN),
        _feathers("-12,270 0,276 12,270", 4, 44, (198, 162), OCHRE),
    )
    return layers(
        put(fine("eagle", tail, mirrored(leg, shared("wing", wing)), head), 125), put(coin(), 125, 220, 1.2)
    )


def cups() -> Art:
    """A tall covered vase, with leafy handles."""
    handle = layers(
        limb("44,226,9 68,204,8 74,170,6 84,140,7 78,116,6 64,112,5 60,122,4", GOLD),
        disc(64, 124, 5.5, GOLD),
        *(put(oak_leaf(OLIVE), x, y, 0.62, turn) for x, y, turn in ((68, 204, 60), (60, 214, 130))),
    )
    vase = fine(
        "vase",
        mirrored(handle),
        shape("-9,272! 9,272! 6,312 12,340! -12,340! -6,312", GOLD),
        gores("-10,334 10,334|-22,354 22,354|-48,366 48,366", [CRIMSON, ROSE], 7),
        band("-52,369 0,373 52,369", 9, GOLD),
        oval(0, 306, 17, 9, TEAL),
        beads("-10,306 11,306", STRAW, 3.4, 6.8),
        oval(0, 333, 14, 4, GOLD),
        shape(
            "-54,124! 54,124! 44,150 46,186 52,216 40,254 12,282! -12,282! -40,254 -52,216 -46,186 -44,150",
            CRIMSON,
        ),
        cuts("-36,140 -34,170 -39,204", 5, ROSE),
        engraved("42,136 38,160 41,190 45,214", 10),
        gores("-12,282 12,282|-38,257 0,262 38,257|-51,228 0,234 51,228", [GOLD, STRAW], 7, 7),
        oval(0, 283, 18, 5, GOLD),
        shape("0,144! 18,160 22,182 0,212! -22,182 -18,160", GOLD),
        shape("0,152! 13,164 16,181 0,203! -16,181 -13,164", TEAL),
        put(blossom(), 0, 177, 1.6),
        gores("-7,66 7,66|-22,90 22,90|-42,104 42,104|-50,120 50,120", [TEAL, MINT], 7),
        band("-57,122 0,126 57,122", 10, GOLD),
        beads("-49,123 0,126 50,123", CRIMSON, 4, 9.8),
        oval(0, 66, 12, 4, GOLD),
        shape("0,28! 10,48 6,60 0,63 -6,60 -10,48", GOLD),
        cuts("0,38 3,50 0,60", 2, OCHRE),
    )
    return put(vase, 125)


def swords() -> Art:
    """A cherub, who holds up a sword taller than himself."""
    wing = layers(
        _feathers("84,232 62,214 52,186", 7, 44, (214, 320), TEAL),
        _feathers("88,226 70,212 60,190", 6, 28, (214, 326), MINT),
        shape("98,232! 74,222 60,200 58,180! 72,192 96,204!", WHITE),
    )
    eye = layers(oval(0, 0, 6.5, 5.5, WHITE), dot(1.5, -1, 4), cuts("-9,1 0,-6 8,0|-8,-11 0,-15 8,-12", 2))
    head = layers(
        cloud("20,-44 42,-28 47,-6 42,14 20,10", GOLD),
        shape("-32,-30 0,-42 32,-30 36,0 39,22 28,40 8,47 -18,40 -34,16", SKIN),
        flat(oval(-12, 24, 10, 8, BLUSH) + oval(31, 23, 5.5, 7, BLUSH)),
        put(eye, -6, 6),
        put(eye, 24, 5, 0.85),
        cuts("14,12 18,20 10,23", 2),
        patch("3,32! 9,29 12,30! 15,29 19,31! 12,37", CRIMSON),
        cloud("-44,-32 -24,-52 2,-56 26,-48 36,-28 18,-24 0,-24 -16,-16 -25,0 -28,20 -44,20 -52,-6", GOLD),
        cuts("-34,-24 -26,-36 -16,-32|-4,-44 8,-44 10,-34|-36,6 -42,-4 -34,-10", 2, BROWN),
    )
    cherub = fine(
        "cherub",
        wing,
        cloud("52,366 68,354 92,354 116,352 142,354 164,358 176,370 150,378 116,380 80,378", MINT, 0.35),
        shape("126,346! 138,346! 144,354 154,359 152,364 126,363", SKIN),
        limb("120,280,30 132,306,25 134,320,18 131,334,19 132,352,11", SKIN, joined=True),
        shape("84,344! 95,348! 96,356 102,364 96,367 80,358", SKIN),
        limb("98,280,32 101,306,26 99,320,19 93,333,19 88,351,11", SKIN, joined=True),
        arm("126,222,17 144,240,16 166,250,11", SKIN),
        shape("100,204! 88,216 87,244 83,272 92,292 124,292 136,268 131,240 130,216 118,204!", SKIN),
        cuts("112,264 115,266 117,263|96,318 101,321 106,318|130,318 135,321 140,317", 1.5),
        limb("128,214,6 110,248,11 84,274,12", CRIMSON),
        shape("86,272! 70,278 58,296 40,304! 52,310! 48,324! 68,310 76,292 88,286!", CRIMSON),
        cuts("80,281 68,294 56,308", 1.8, ROSE),
        shape("81,270! 108,278 137,270! 138,290 116,302! 96,299 80,290", CRIMSON),
        cuts("86,279 106,287 132,279|92,291 106,295 124,291", 1.6, ROSE),
        put(head, 110, 182, 0.68, -8),
    )
    near_arm = arm("96,224,18 116,248,16 136,257,14 160,256,10", SKIN)
    return layers(
        put(mirrored(vine("0,0 30,-10 44,-40 34,-70 10,-82", 7, 0.85, paired=True)), 174, 158),
        cherub,
        put(sword(220), 174, 154, 1.24),
        fine("cherub-arm", near_arm, put(fist(), 174, 258, 0.86)),
    )


def clubs() -> Art:
    """The trunk of an oak, which has put out new shoots."""
    acorn = layers(oval(0, -10, 5, 7.5, GOLD), shape("-6.5,-6! 6.5,-6! 4,0 -4,0", BROWN))

    def shoot(x: float, y: float, turn: float, flip: bool = False) -> Art:
        twig = shared(
            "shoot",
            limb("0,6,9 6,-16,5 4,-34,3", BROWN),
            put(oak_leaf(GREEN), 5, -12, 0.9, 58),
            put(oak_leaf(OLIVE), 4, -30, 1, 4),
            put(acorn, 4, -20, 0.9, -52),
        )
        return put(twig, x, y, 1.16, turn, flip)

    def stump(x: float, y: float, turn: float) -> Art:
        bark = limb("0,12,32 0,-4,21 0,-16,19", GREEN if turn > 0 else OLIVE, joined=True)
        return put(
            layers(bark, oval(0, -16, 10, 5.5, CRIMSON), flat(oval(0, -16, 4.5, 2, ROSE))), x, y, 1, turn
        )

    return fine(
        "trunk",
        shoot(154, 136, 26),
        shoot(104, 184, -32, True),
        shoot(146, 256, 34),
        shoot(110, 304, -38, True),
        shoot(132, 350, 40),
        shape(
            "102,48! 166,56! 164,96 156,146 150,200 146,256 138,310 140,368! 124,374 108,368! 110,316 "
            "106,258 104,200 98,146 102,96",
            GREEN,
        ),
        patch(
            "103,50! 128,54! 126,100 120,150 124,204 122,260 122,316 118,371! 109,367! 111,316 107,258 "
            "105,200 99,146 103,96",
            OLIVE,
        ),
        cuts("110,70 110,100 106,134|111,170 112,196 113,222", 4, STRAW),
        cuts(
            "140,72 140,100 134,128|152,76 150,104 146,124|138,206 136,240 132,276|130,290 128,324 "
            "130,356|118,84 117,110 113,146|116,262 117,296 115,330",
            1.8,
        ),
        engraved("158,66 156,104 149,150 143,206 139,260 132,314 134,364", 9),
        put(
            layers(
                oval(0, 0, 33, 13, CRIMSON),
                oval(0, 0, 26, 9, STRAW),
                line("-16,0 0,-5 16,0 0,5 -8,0 0,-1.6 7,0", CHESTNUT),
            ),
            134,
            51,
            1,
            7,
        ),
        stump(104, 122, -52),
        stump(146, 186, 54),
        stump(110, 244, -56),
        oval(128, 160, 7, 11, CRIMSON),
        flat(oval(128, 160, 2.6, 5, ROSE)),
    )
