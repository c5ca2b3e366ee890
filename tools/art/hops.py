"""Hops, a regular of the bar in flat cap and waistcoat, and his broom. Each fills a 120 box."""

from .palette import (
    BLUSH,
    BROWN,
    CHESTNUT,
    FROG,
    GOLD,
    HORSE,
    LEAF,
    OCHRE,
    PAPER,
    RED,
    SKY,
    THROAT,
    WHITE,
    WINE,
)
from .pen import (
    Art,
    band,
    bold,
    cuts,
    disc,
    dot,
    flat,
    layers,
    limb,
    mirrored,
    oval,
    patch,
    put,
    shade,
    shape,
)

MOODS = ("calm", "thinking", "pleased", "swept")
LID = "M-11.6,-3 C-9,-15.4 9,-15.4 11.6,-3 Q0,-10 -11.6,-3Z"


def _shoulders() -> Art:
    return layers(
        shape("-20,82! -38,93 -46,112! 0,117.5 46,112! 38,93 20,82!", PAPER),
        mirrored(shape("16,84! 31,89! 30,102 33,114.5! 0,117.5! 10,104", CHESTNUT)),
    )


def neckerchief() -> Art:
    return layers(
        shape("-27,80! 27,80! 19,94 0,98 -19,94", RED),
        shape("2,97! -9,102 -12,114! -1,109", RED),
        shape("2,97! 13,100 18,110! 6,109", RED),
        oval(2, 98, 4.6, 4.2, RED),
        *(dot(x, y, 1.1, PAPER) for x, y in ((-17, 91), (-9, 94), (15, 92), (-6, 106), (11, 105))),
    )


def _cap() -> Art:
    """A tweed coppola, seen from the front."""
    return layers(
        shape("-28,7! -34,-1 -24,-10 0,-13 24,-10 34,-1 28,7!", HORSE),
        cuts(
            "-19,-11 -24,-4 -25,4|-7,-12 -9,-6 -9,1|7,-12 9,-6 9,1|19,-11 24,-4 25,4|-31,-4 0,-8 31,-4",
            1.3,
            BROWN,
        ),
        shape("-29,7! -15,0 0,-2 15,0 29,7! 16,8.6 0,11 -16,8.6", BROWN),
        cuts("-16,4 0,2.4 16,4", 1.4, CHESTNUT),
    )


def _skull() -> Art:
    spots = (0, 36, 2.6), (-6, 41, 1.6), (5, 42, 1.3), (-42, 52, 2), (-36, 55, 1.2)
    return layers(
        shape(
            "0,16 14,19! 20,18 31,17 42,25 43,42! 50,52 51,64 39,80 0,90 -39,80 -51,64 -50,52 -43,42! "
            "-42,25 -31,17 -20,18 -14,19!",
            FROG,
        ),
        patch("43,45! 49,53 50,64 39,79 24,85! 40,70 45,57", LEAF),
        mirrored(cuts("3.5,50 5.5,51 7,53.5", 2.2), cuts("19,47 29,50 39,46", 1)),
        *(dot(x, y, radius, LEAF) for x, y, radius in spots),
    )


def _eye(look: complex, lid: str = "", pupil: float = 5) -> Art:
    return layers(
        disc(0, 0, 12, WHITE),
        flat(disc(look.real, look.imag, pupil + 2.2, OCHRE)),
        dot(look.real, look.imag, pupil),
        dot(look.real + 1.8, look.imag - 1.6, pupil * 0.3, WHITE),
        shape(lid, LEAF) if lid else (),
    )


def _eyes(left: Art, right: Art) -> Art:
    return layers(put(left, -28.5, 33.5), put(right, 28.5, 33.5))


def _throat() -> Art:
    return patch("-35,80! -18,77 0,78 18,77 35,80! 18,87 0,89 -18,87", THROAT)


def _calm() -> Art:
    eye = _eye(1 + 0.8j, LID, 5.6)
    return layers(
        cuts("-43,60 -24,67.5 0,69.5 26,66 42,57", 2.8),
        cuts("38,54 43,56 45,61|-40,57 -44,59 -45,63", 1.6),
        _eyes(eye, eye),
    )


def _thinking() -> Art:
    return layers(
        cuts("-40,67 -22,65 0,66 22,68 40,65", 2.8),
        cuts("38,61 42,65 41,69", 1.6),
        _eyes(_eye(-3.5 - 0.5j, LID, 4.6), _eye(-3 - 4j, pupil=4.6)),
    )


def _pleased() -> Art:
    shut = layers(cuts("-11,4 0,-4 11,4", 4.4), cuts("-8,-8 0,-11 8,-8", 1.2))
    return layers(
        mirrored(flat(oval(37, 51, 6, 3.6, BLUSH)), cuts("39,55 44,56 46,61", 1.6)),
        shape("-42,58! -22,62 0,63 22,62 42,58! 26,75 0,81 -26,75", WINE),
        patch("-16,77! -8,71 0,73! 8,71 16,77! 0,80", RED),
        _eyes(shut, shut),
    )


def _swept() -> Art:
    eye = _eye(-1 + 1j, "M-4,-11.5 C4,-14 12,-8 12,0 Q4,-5 -4,-11.5Z", 3)
    return layers(
        shape("-28,73 -18,63 0,59 18,63 28,73 16,75 0,73 -16,75", WINE),
        _eyes(put(eye, flip=True), eye),
    )


def head(mood: str) -> Art:
    """Centred on x = 0."""
    features = {"calm": _calm, "thinking": _thinking, "pleased": _pleased, "swept": _swept}[mood]()
    cap = put(_cap(), -5, 15.5, 0.82, -13) if mood == "swept" else put(_cap(), 1, 15.5, 0.86, 5)
    return layers(_skull(), _throat(), features, cap)


def frog_hand() -> Art:
    """Three padded fingers that point up from a wrist at the origin."""
    return shape(
        "-5,4! -7,-5 -11,-13 -15,-16 -14,-21 -9,-20 -7,-15 -3,-10! -2,-18 -3,-24 1,-27 4,-23 2.6,-18 "
        "3,-10! 7,-14 10,-19 15,-19 15,-14 11,-12 7,-4 5,4!",
        FROG,
    )


def portrait(mood: str) -> Art:
    gestures = {
        "thinking": layers(put(frog_hand(), 22, 98, 0.95, -14), limb("27,114,18 23,101,15", PAPER)),
        "swept": layers(
            mirrored(put(frog_hand(), 44, 87, 0.9, -8), limb("40,112,17 44,90,13", PAPER)),
            shape("52,12! 57,23 53,28 48,23", SKY),
        ),
    }
    parts = _shoulders(), neckerchief(), head(mood), gestures.get(mood, ())
    return put(bold(f"hops-{mood}", *parts, contour=3.4, inner=1.4), 60)


def upright_broom(handle: float) -> Art:
    """A sorghum broom, with the neck at the origin."""
    return layers(
        limb(f"0,{-handle},6 0,2,6.5", CHESTNUT),
        oval(0, -handle, 4, 3.4, RED),
        shape(
            "-5,-2! 5,-2! 13,10 17,30 25,54! 19,53! 18,57! 11,55! 9,59! 3,56! 0,60! -4,56! -9,59! -12,55!"
            " -18,57! -19,53! -25,54! -17,30 -13,10",
            GOLD,
        ),
        shade("5,-2! 13,10 17,30 25,54! 18,53! 11,28", 0.16),
        cuts(
            "-12,28 -15,40 -19,52|-7,29 -9,42 -12,54|-2,29 -3,42 -4,55|3,29 3,42 3,55|7,29 9,42 "
            "11,54|12,28 15,40 19,52|-2,4 -5,9 -6,14|3,4 5,9 6,14",
            1,
        ),
        band("-15,15 0,17 15,15", 3.6, RED),
        band("-16.5,23 0,25.5 16.5,23", 3.6, RED),
        band("-6,-1 6,-1", 7, RED),
    )


def entries() -> dict[str, Art]:
    broom = put(bold("besom", upright_broom(70), contour=3.6), 63, 57, 0.96, 42)
    return {**{mood: portrait(mood) for mood in MOODS}, "broom": broom}
