"""The cover picture, the icons and the link preview."""

from . import hops
from .italian.deck import card
from .italian.signs import coin
from .lettering import lettering, width_of
from .palette import BROWN, CHESTNUT, CLOTH, GOLD, OCHRE, PAPER, RED, RULE, SILVER, WHITE
from .pen import (
    Art,
    bold,
    box,
    cord,
    dot,
    flat,
    layers,
    line,
    mirrored,
    oval,
    put,
    shape,
    shared,
)


def _inked(name: str, *parts: Art) -> Art:
    return bold(name, *parts, contour=6, inner=2.6)


def _card(rank: int, suit: str) -> Art:
    return shared(f"card-{rank}{suit}", box(0, 0, 250, 400, 16, PAPER), card(rank, suit))


def _espresso() -> Art:
    return layers(
        oval(0, 0, 52, 13, WHITE),
        flat(oval(0, -1, 28, 6, RULE)),
        cord("26,-40 43,-40 43,-24 22,-14", WHITE, 5),
        shape("-31,-48! 31,-48! 26,-18 13,-2! -13,-2! -26,-18", WHITE),
        line("-28,-35 0,-29 28,-35", RED, 3.4),
        oval(0, -48, 31, 9, WHITE),
        flat(oval(0, -47, 25, 5.6, BROWN)),
        flat(oval(-2, -47, 15, 3, CHESTNUT)),
    )


def cover() -> Art:
    """800 by 450."""
    body = layers(
        shape("-20,80! -42,92 -52,140! 52,140! 42,92 20,80!", PAPER),
        mirrored(shape("16,84! 35,89! 34,108 40,140! 0,140! 0,120! 10,104", CHESTNUT)),
        dot(0, 125, 1.8, GOLD),
        hops.neckerchief(),
        hops.head("calm"),
    )
    fan = [(1, "c", -30), (9, "s", -12), (10, "b", 6), (7, "d", 24)]
    return layers(
        _inked("broom", put(hops.upright_broom(100), 110, 170, 2.2, 170)),
        _inked("hops", put(body, 300, 20, 2.6)),
        _inked("table", oval(400, 394, 370, 48, OCHRE), oval(400, 382, 370, 48, SILVER)),
        _inked("espresso", put(_espresso(), 170, 390)),
        *(put(put(_card(rank, suit), -125, -520), 570, 400, 0.56, turn) for rank, suit, turn in fan),
        _inked("hand", put(hops.frog_hand(), 580, 380, 2.6)),
    )


def icon(size: int, full_bleed: bool) -> Art:
    """A launcher may crop a full-bleed icon to the middle four fifths."""
    ground = flat(box(0, 0, 100, 100, 0 if full_bleed else 22, CLOTH))
    return put(shared("icon", ground, put(coin(), 50, 50, 0.76 if full_bleed else 0.88)), scale=size / 100)


def share() -> Art:
    """1200 by 630."""
    return layers(
        flat(box(0, 0, 1200, 630, 0, CLOTH)),
        put(lettering("Scopa", PAPER), 600 - width_of("Scopa"), 30, 2),
        put(shared("cover", cover()), 200, 170),
    )
