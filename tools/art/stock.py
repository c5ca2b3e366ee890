"""What the decks share: the paper, the settebello's border and the back."""

from dataclasses import replace

from .palette import GOLD, GREEN, OCHRE, PAPER, RED, RULE, WINE
from .pen import (
    Art,
    Mark,
    around,
    beads,
    box,
    disc,
    flat,
    layers,
    line,
    patch,
    put,
    shape,
    shared,
    star,
    strew,
)

SUITS = "dcsb"


def rule(inset: float, colour: str, width: float) -> Art:
    frame = box(inset, inset, 250 - 2 * inset, 400 - 2 * inset, max(16 - inset * 0.8, 3), "none")
    return tuple(replace(m, stroke=colour, width=width) for m in frame if isinstance(m, Mark))


def _blank() -> Art:
    return shared("blank", flat(box(0, 0, 250, 400, 16, PAPER)), rule(0.75, RULE, 1.5))


def paper(settebello: bool = False) -> Art:
    if settebello:
        return layers(_blank(), rule(5.5, GOLD, 11), rule(0.75, OCHRE, 1.5), rule(11, OCHRE, 1.6))
    return shared("paper", _blank(), rule(8, RULE, 1.5))


def upside_down(art: Art) -> Art:
    return put(art, 250, 400, turn=180)


def back(dark: str = WINE, light: str = RED) -> Art:
    """A majolica floor around a compass rose, the same either way up."""
    petal = "0,-2! 4.5,-9 0,-17! -4.5,-9"
    tile = shared(
        "tile",
        patch("0,-17! 17,0! 0,17! -17,0!", light),
        put(around(patch(petal, PAPER), 4), scale=0.66),
    )
    row = shared("tiles", *(put(tile, 57 + 34 * column) for column in range(5)))
    studs = shared("studs", strew(flat(star(4, 5, 2, GOLD)), "74,0 108,0 142,0 176,0"))
    rose = layers(
        disc(0, 0, 62, GOLD),
        flat(disc(0, 0, 57, dark)),
        flat(around(disc(0, -51.5, 2, PAPER), 32)),
        disc(0, 0, 46, PAPER),
        flat(disc(0, 0, 27, GOLD)),
        put(
            around(layers(shape("0,0! 0,-37! 8,-11!", GREEN), shape("0,0! 0,-37! -8,-11!", PAPER)), 4),
            turn=45,
        ),
        around(shape("0,0! 0,-45! 11,-11!", light), 4),
        around(shape("0,0! 0,-45! -11,-11!", PAPER), 4),
        disc(0, 0, 5.5, GOLD),
    )
    return layers(
        _blank(),
        flat(box(12, 12, 226, 376, 8, dark)),
        rule(18, GOLD, 2),
        beads("27,27 224,27|27,373 224,373", PAPER, 4.5, 9.8),
        beads("27,37.2 27,364|223,37.2 223,364", PAPER, 4.5, 10.2),
        line("36,41! 41,36! 209,36! 214,41! 214,359! 209,364! 41,364! 36,359! 36,41!", GOLD, 2),
        *(put(row, 0, 64 + 34 * step) for step in range(9)),
        *(put(studs, 0, 47 + 34 * step) for step in range(10)),
        put(rose, 125, 200),
    )
