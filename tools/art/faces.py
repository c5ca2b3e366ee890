"""Faces, hair and beards for all decks.

A head looks to the right. Its eyes are on y = 0, its chin on y = 54, and a hat sits on y = -30.
"""

from .palette import BLUSH, HORSE, INK, RED, SKIN, SOOT, WHITE
from .pen import (
    Art,
    cloud,
    cuts,
    dot,
    flat,
    layers,
    limb,
    line,
    mirrored,
    oval,
    patch,
    put,
    shade,
    shape,
    shared,
)

NOSES = {
    "straight": "16,-8 16,2 22,19 20,24 12,24",
    "hooked": "15,-8 18,0 25,13 25,23! 18,24 11,23",
    "snub": "16,-7 15,4 21,17 19,22 12,22",
}
PROFILE_NOSES = {
    "straight": "32,-2 37,10 43,21 40,24",
    "hooked": "31,-2! 40,7 45,20 42,25",
    "snub": "31,0 35,10 42,18 39,23",
}


def _eye(stern: bool) -> Art:
    brow = "-13,-12 -2,-14 12,-7" if stern else "-13,-8 -2,-14 11,-11"
    return layers(
        patch("-10,1! -1,-5 9,1! 0,4.5", WHITE),
        dot(1.6, -0.4, 4.2),
        cuts("-12,2 -1,-4.6 10,1.5", 3),
        cuts("-8,3 0,5.4 8,3" + "|-9,7 -2,10 5,9" * stern, 1.1),
        cuts(brow, 4.4 if stern else 3),
    )


def _lips() -> Art:
    return layers(
        patch("5,35! 11,33 14,33.6! 17,33 21,34.4! 17,39 10,39.4", RED),
        cuts("0,34 7,35.4 15,35.6 24,34", 1.8),
    )


def bare_neck(skin: str) -> Art:
    return layers(
        shape("-22,20! 14,40! 14,60 18,78! -28,78! -22,56", skin), shade("-21,30! 14,46! 14,60! -4,56", 0.16)
    )


def three_quarter(nose: str = "straight", stern: bool = False, skin: str = SKIN, soft: bool = False) -> Art:
    jaw = "34,12 30,30 21,46 11,52 -6,46 -24,28" if soft else "35,12 32,32 25,48 12,55 -8,50 -26,32"
    features = shared(
        f"face-{nose}{'-stern' * stern}",
        put(_eye(stern), -5),
        patch("19,1! 25,-4.5 32,0! 26,4", WHITE),
        dot(26.4, -0.4, 3.8),
        cuts("18,2 25,-4.4 34,0.5", 2.8),
        cuts("15,-6 23,-12 34,-13" if stern else "15,-7 23,-13 34,-10", 3.8 if stern else 2.8),
        line(NOSES[nose], INK, 2.1),
        cuts("10,17 7,21 10,24", 1.8),
        _lips(),
        cuts("8,45 13,44 18,45", 1.4),
    )
    return layers(
        bare_neck(skin),
        shape(f"-30,-38! 28,-40! 34,-18 33,-3 {jaw} -33,4", skin),
        flat(oval(-8, 19, 9, 7, BLUSH)) if skin == SKIN else (),
        shade("-30,-30! 33,-30! 33,-21! 0,-20 -15,-12 -18,14 -8,46! -24,29 -32,4", 0.1),
        features,
    )


def profile(nose: str = "straight", stern: bool = False) -> Art:
    brow = "8,-13 20,-13 32,-6" if stern else "8,-9 19,-14 30,-11"
    return layers(
        bare_neck(SKIN),
        shape(
            f"-28,-38! 24,-40! 31,-22 33,-9 {PROFILE_NOSES[nose]} 33,26! 36,32 32,36! 34,39 30,44 31,51 "
            "24,56 6,51 -14,36 -30,12",
            SKIN,
        ),
        flat(oval(10, 20, 9, 7, BLUSH)),
        patch("11,1! 19,-4 26,-3! 25,4!", WHITE),
        dot(22, 0, 3.8),
        cuts("9,2 18,-3.6 28,-3", 3),
        cuts(brow, 4.4 if stern else 3),
        patch("24,36! 34,31! 32,36! 33,40!", RED),
        cuts("21,36 27,36 33,35.6|31,16 28,21 33,23|13,3 19,5 25,4.6", 1.9),
    )


def full_face(stern: bool = False) -> Art:
    return layers(
        put(bare_neck(SKIN), 4),
        shape("-30,-40! 30,-40! 35,-8 33,20 22,44 0,54 -22,44 -33,20 -35,-8", SKIN),
        mirrored(flat(oval(20, 19, 8, 6.5, BLUSH))),
        shared(
            f"face-full{'-stern' * stern}",
            mirrored(put(_eye(stern), -16)),
            line("5,-7 4.5,6 8,20! 0,24 -7,21", INK, 2.1),
            put(_lips(), -12.5),
        ),
    )


def _lady_eye() -> Art:
    return layers(
        patch("-10,0! 0,-5.5 9,1.5! -1,5", WHITE),
        dot(1, 0, 4.6),
        dot(2.4, -0.6, 1.1, WHITE),
        cuts("-15,-3 -9,-2.6 0,-5 10,2", 2.8),
        cuts("-9,2.4 -1,5.6 7,3.6", 1),
        cuts("-13,-11 -3,-16 10,-12", 2),
    )


def _lady_lips() -> Art:
    return layers(
        patch("-9,0! -3,-4 0,-2.6! 3,-4 9,0! 4,5 -4,5", RED), cuts("-11,-1 -4,0.6 4,0.6 11,-1", 1.3)
    )


def lady(full: bool = False) -> Art:
    """A finer face on a slender neck, which has no line where it meets the shoulders."""
    neck = layers(
        limb("-3,76,40 -2,62,28 -2,34,28", SKIN, joined=True), shade("-16,36! 12,44! 12,56! -4,52", 0.14)
    )
    if full:
        return layers(
            put(neck, 2),
            shape("-30,-40! 30,-40! 34,-8 31,18 18,41 0,50 -18,41 -31,18 -34,-8", SKIN),
            mirrored(flat(oval(20, 18, 7.5, 6, BLUSH)), put(_lady_eye(), -15.5)),
            cuts("5,-8 3.6,4 5.4,16|-6,19 0,22 6,18.5", 2),
            put(_lady_lips(), 0, 33),
        )
    return layers(
        neck,
        shape("-30,-38! 28,-40! 34,-18 33,-3 34,11 29,29 20,44 11,49 -6,43 -24,26 -33,4", SKIN),
        flat(oval(-8, 18, 8.5, 6.5, BLUSH)),
        put(_lady_eye(), -5),
        put(_lady_eye(), 25, 0, 0.72, flip=True),
        cuts("16,-8 15,3 20,16|21,16 18,21 10,20", 2),
        put(_lady_lips(), 12.5, 32, 0.92),
    )


def ear(skin: str = SKIN) -> Art:
    return layers(shape("-22,0! -29,-5 -35,2 -32,15 -24,20!", skin), cuts("-26,2 -30,3 -27,13", 2))


def _strands(text: str, colour: str) -> Art:
    return cuts(text, 2, HORSE if colour == SOOT else INK)


def bob(colour: str) -> Art:
    return layers(
        shape(
            "33,-26! 12,-26 -12,-22! -20,-6 -21,14 -18,32 -28,46 -48,44 -56,30 -50,6 -48,-22 -30,-46 10,-50",
            colour,
        ),
        _strands("-26,-16 -30,10 -28,36|-38,-16 -39,10 -42,26 -38,38", colour),
    )


def curls(colour: str) -> Art:
    return layers(
        cloud(
            "-44,-30 -20,-46 14,-46 35,-30 22,-24 6,-25 -10,-22 -20,-10 -23,6 -22,22 -30,36 -46,34 -54,18"
            " -54,0 -52,-16",
            colour,
        ),
        _strands(
            "-30,-14 -40,-10 -34,-1|-32,8 -42,11 -38,20|-28,24 -34,30 -42,26|-42,-20 -48,-10 -46,0", colour
        ),
    )


def cropped(colour: str, skin: str = SKIN) -> Art:
    return layers(
        shape(
            "32,-28! 10,-26 -10,-24! -14,-10 -16,10! -24,6! -26,30! -38,32! -46,10 -47,-20 -30,-44 10,-48",
            colour,
        ),
        ear(skin),
    )


def tresses(colour: str) -> Art:
    """Long waves that fall from a parting to the near shoulder."""
    return layers(
        shape(
            "14,-34! 0,-22 -18,-12 -24,8 -24,30 -30,50 -26,70 -36,90! -54,80 -62,62 -54,42 -56,18 -50,-6 "
            "-44,-32 -20,-48 14,-48",
            colour,
        ),
        shape("14,-34! 26,-24 35,-10! 39,-26 30,-42 14,-48!", colour),
        _strands(
            "0,-34 -24,-20 -33,6 -33,32 -39,52 -36,74|-24,-34 -40,-8 -44,20 -44,42 -51,62 -46,76", colour
        ),
    )


def far_hair(colour: str, drop: int = 40) -> Art:
    """What shows beyond the far cheek. It goes behind the face."""
    return shape(f"26,-40 41,-22 43,6 47,{drop - 14} 39,{drop} 10,{drop - 4}", colour)


def moustache(colour: str, curled: bool = False) -> Art:
    if curled:
        return shape("15,26! 26,26 35,28 42,21! 38,33 26,34 15,31! 2,35 -10,34 -17,22! -8,28 3,26", colour)
    return shape("15,26! 26,26 34,33 37,44! 27,36 15,31! 2,36 -11,45! -7,33 3,26", colour)


BEARDS = {
    "pointed": ("33,44 28,66 20,88! 2,70 -16,52", "2,50 9,64 16,76|20,48 22,60 20,72|-16,30 -10,46 -2,58"),
    "long": (
        "38,46 34,74 26,96 12,118! 2,98 -14,76 -25,48",
        "-16,36 -10,62 2,86|2,50 8,76 12,102|18,50 20,72 17,92|30,46 29,62 26,78",
    ),
    "square": (
        "38,44 36,68 30,76 12,78 -8,74 -20,60 -27,40",
        "-16,36 -14,52 -8,66|0,50 1,60 4,72|14,50 16,62 15,73|28,48 29,58 27,70",
    ),
}


def beard(style: str, colour: str, curled: bool = False) -> Art:
    edge, strands = BEARDS[style]
    return layers(
        shape(f"-27,6! -19,10 -10,24 2,29 14,30 28,28 35,18! {edge} -28,28", colour),
        _strands(strands, colour),
        patch("6,36! 14,35 22,36! 14,41", BLUSH),
        cuts("5,41 14,42 23,40", 1.8),
        moustache(colour, curled),
    )


def profile_beard(colour: str, length: int) -> Art:
    return layers(
        shape(
            f"-18,6! -8,10 2,26 16,33 24,40 33,41! 39,54 38,{length - 12} 32,{length}! 12,{length - 8} "
            "-8,56 -19,32",
            colour,
        ),
        _strands(
            f"-10,26 -5,46 6,{length - 18}|6,40 12,56 20,{length - 10}|24,48 28,60 30,{length - 10}", colour
        ),
        shape("34,26! 38,34! 26,37 12,48! 15,34 24,27", colour),
    )


def full_beard(colour: str, forked: bool = False) -> Art:
    """For a full face."""
    tip = "30,72 20,94! 8,84 0,70! -8,84 -20,94! -30,72" if forked else "28,76 14,100 0,122! -14,100 -28,76"
    return layers(
        shape(f"-35,6! -26,20 -14,28 0,29 14,28 26,20 35,6! 38,44 {tip} -38,44", colour),
        patch("-8,36! 0,34 8,36! 0,41", BLUSH),
        cuts("-9,41 0,42 9,41", 1.8),
        mirrored(
            _strands("28,48 25,62 20,76|15,50 14,64 11,80|5,50 4,58 3,68", colour),
            shape("0,26! 12,25 23,33 30,47! 14,39 0,33!", colour),
        ),
    )
