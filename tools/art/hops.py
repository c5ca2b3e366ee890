"""Hops, a regular of the bar in flat cap and waistcoat, and his broom. Each fills a 120 box."""

from .palette import BROWN, CHESTNUT, FROG, GOLD, LEAF, OCHRE, PAPER, RED, SKY, THROAT, WHITE, WINE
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
    line,
    mirrored,
    oval,
    patch,
    put,
    shade,
    shape,
    shared,
)

MOODS = ("calm", "thinking", "pleased", "swept")


def _shoulders() -> Art:
    return shared(
        "shoulders",
        shape("-20,80! -40,92 -50,118! 50,118! 40,92 20,80!", PAPER),
        mirrored(
            shape("16,84! 34,89! 33,104 37,118! 0,118! 10,104", CHESTNUT),
            cuts("41,104 42,110 42,116", 1.4),
        ),
    )


def neckerchief() -> Art:
    return shared(
        "neckerchief",
        shape("-28,80! 28,80! 20,93 0,98 -20,93", RED),
        shape("0,97! -12,102 -15,114! -4,109", RED),
        shape("0,97! 11,101 16,111! 4,109", RED),
        oval(0, 98, 5, 4.4, RED),
        line("-17,91 -17,91|16,91 16,91|-9,106 -9,106|9,105 9,105", PAPER, 2.4),
    )


def _cap() -> Art:
    return shared(
        "cap",
        shape("-30,6! -35,-4 -22,-15 4,-18 28,-12 36,-2 30,6!", CHESTNUT),
        line("-22,-13 -25,2|-8,-16 -10,0|7,-16 8,0|21,-13 24,2|-30,-7 0,-11 31,-6", OCHRE, 1.3),
        shape("-27,4! 0,-3 28,4! 18,11 0,12 -18,11", BROWN),
    )


def _skull() -> Art:
    return shared(
        "skull",
        shape(
            "0,30! 10,29! 14,20 26,16 38,22 42,38! 49,50 50,64 36,81 0,89 -36,81 -50,64 -49,50 -42,38! "
            "-38,22 -26,16 -14,20 -10,29!",
            FROG,
        ),
        mirrored(
            dot(41, 50, 2.4, LEAF),
            dot(35, 53, 1.6, LEAF),
            cuts("4,49 6,50 8,53", 2.4),
            cuts("15,47 26,51 37,46", 1.3),
        ),
        dot(0, 37, 2.4, LEAF),
        dot(-5, 41, 1.5, LEAF),
        dot(4, 42, 1.2, LEAF),
    )


def _eye(look: complex, lid: str = "", pupil: float = 5.4) -> Art:
    """The right eye, about its own centre."""
    return layers(
        disc(0, 0, 11.5, WHITE),
        flat(disc(look.real, look.imag, pupil + 2.2, GOLD)),
        dot(look.real, look.imag, pupil),
        dot(look.real + 2, look.imag - 0.5, pupil * 0.28, WHITE),
        shape(lid, LEAF) if lid else (),
    )


def _eyes(left: Art, right: Art) -> Art:
    return layers(put(left, -26, 34), put(right, 26, 34))


def _chin(mouth: str) -> Art:
    """The pale throat, below a mouth that is drawn left to right."""
    return layers(shape(f"{mouth} 35,80 0,88.5 -35,80", THROAT), cuts(mouth.replace("!", ""), 3))


def frog_hand() -> Art:
    """Three padded fingers that point up from a wrist at the origin."""
    return layers(
        shape(
            "-6,4! -8,-6 -14,-14 -13,-19 -8,-18 -4,-11! -4,-20 0,-24 4,-20 3,-11! 8,-18 13,-19 14,-14 "
            "8,-5 6,4!",
            FROG,
        )
    )


HALF_LID = "M-11.5,-1 C-11,-15 11,-15 11.5,-1 Q0,-4 -11.5,-1Z"


def _calm() -> Art:
    eye = _eye(1.5j, HALF_LID)
    return layers(
        _chin("-44,63! -24,68 0,69 26,66 44,58!"),
        cuts("41,54 45,57 46,62", 1.8),
        _eyes(eye, eye),
    )


def _thinking() -> Art:
    return layers(
        _chin("-43,67! -22,66 0,67 22,68 42,65!"),
        _eyes(_eye(3 + 0.5j, "M-11,-4 C-7,-14 10,-15 11.5,0 Q0,-4 -11,-4Z", 5), _eye(3 - 3.5j, pupil=5)),
    )


def _pleased() -> Art:
    shut = layers(disc(0, 0, 11.5, LEAF), cuts("-10,4 0,-3 10,4", 4))
    return layers(
        _chin("-45,58! -24,65 0,66 24,65 45,58!"),
        shape("-41,60! -22,65 0,66 22,65 41,60! 26,77 0,83 -26,77", WINE),
        patch("-16,79! -8,73 0,75! 8,73 16,79! 0,82", RED),
        mirrored(cuts("41,54 46,56 47,61", 1.8)),
        _eyes(shut, shut),
    )


def _swept() -> Art:
    eye = _eye(-1 + 1j, "M-4,-11 C4,-13 11,-8 11.5,-1 Q3,-5 -4,-11Z", 3)
    return layers(
        _chin("-43,73! -24,64 0,60 24,64 43,73!"),
        shape("-24,72 -16,63 0,60 16,63 24,72 14,75 0,73 -14,75", WINE),
        _eyes(put(eye, flip=True), eye),
    )


def head(mood: str) -> Art:
    """Centred on x = 0."""
    features = {"calm": _calm, "thinking": _thinking, "pleased": _pleased, "swept": _swept}[mood]()
    cap = put(_cap(), -6, 19, 0.9, -14) if mood == "swept" else put(_cap(), 3, 21, 1, 6)
    return layers(_skull(), features, put(cap, 0, -1))


def portrait(mood: str) -> Art:
    gestures = {
        "thinking": layers(limb("30,118,20 24,102,16", PAPER), put(frog_hand(), 22, 99, 1, -16)),
        "swept": layers(
            mirrored(limb("46,118,18 48,90,14", PAPER), put(frog_hand(), 47, 86, 0.9, -12)),
            shape("50,14! 55,25 51,30 46,25", SKY),
        ),
    }
    parts = _shoulders(), neckerchief(), head(mood), gestures.get(mood, ())
    return put(bold(f"hops-{mood}", *parts, contour=3.6), 60)


def upright_broom(handle: float) -> Art:
    """A sorghum broom, with the neck at the origin."""
    return layers(
        limb(f"0,{-handle},6 0,2,6.5", CHESTNUT),
        oval(0, -handle, 4, 3.4, RED),
        shape(
            "-5,-2! 5,-2! 13,10 18,30 27,54! 18,52! 16,58! 8,54! 3,60! -3,55! -10,59! -14,53! -24,56! "
            "-18,30 -13,10",
            GOLD,
        ),
        shade("5,-2! 13,10 18,30 27,54! 18,52! 11,28", 0.16),
        cuts("-11,28 -14,40 -16,50|-4,28 -5,42 -6,52|3,28 4,42 4,54|10,28 12,40 15,51", 1.5),
        band("-15,15 0,17 15,15", 4, RED),
        band("-17,23 0,25.5 17,23", 4, RED),
        band("-6,-1 6,-1", 7, RED),
    )


def entries() -> dict[str, Art]:
    broom = put(bold("besom", upright_broom(72), contour=3.6), 61, 57, 1, 42)
    return {**{mood: portrait(mood) for mood in MOODS}, "broom": broom}
