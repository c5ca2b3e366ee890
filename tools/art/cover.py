"""The cover: Hops at his table in the bar, with the bay behind him. 800 by 450."""

from . import hops
from .curves import polar
from .italian.deck import NEAPOLITAN
from .palette import (
    BLUE,
    BROWN,
    CHESTNUT,
    GOLD,
    HORSE,
    INK,
    LEAF,
    OCHRE,
    PAPER,
    RED,
    RULE,
    SILVER,
    SKY,
    SUNSET,
    WHITE,
)
from .pen import (
    Art,
    arm,
    band,
    beads,
    bold,
    box,
    cloud,
    cord,
    cuts,
    disc,
    flat,
    laid_flat,
    layers,
    line,
    mirrored,
    oval,
    patch,
    put,
    shape,
    shared,
)

ARCH = "M60,380 L60,330 C60,150 212,20 400,20 C588,20 740,150 740,330 L740,380"


def _inked(name: str, *parts: Art) -> Art:
    return bold(name, *parts, contour=6, inner=2.6)


def outlined_card(name: str, face: Art) -> Art:
    """Centred on the origin, with an ink edge to part it from its neighbours."""
    return shared(f"card-{name}", put(layers(flat(box(-4, -4, 258, 408, 20, INK)), face), -125, -200))


def _window() -> Art:
    def ray(bearing: float) -> str:
        tips = (polar(1, bearing + side) for side in (-3.5, 3.5))
        return "400,330! " + " ".join(f"{400 + 338 * tip.real},{330 + 306 * tip.imag}!" for tip in tips)

    return layers(
        patch(ARCH + "Z", SUNSET),
        patch("|".join(ray(bearing) for bearing in range(-84, 85, 14)), GOLD),
        cloud("164,228 158,210 168,194 188,186 208,190 202,204 182,210", PAPER),
        shape("62,300! 100,278 122,254! 138,260! 156,234! 174,234! 214,274 300,300!", LEAF),
        cuts(
            "169,240 184,266 210,288|160,242 158,266 166,292|123,260 116,278 100,292|141,266 137,280 139,294",
            3.4,
        ),
        shape("60,298! 740,298! 740,380! 60,380!", BLUE),
        line(
            "78,312 112,312|126,312 176,312|96,326 140,326|154,326 200,326|76,340 110,340|660,312 "
            "722,312|640,328 700,328",
            SKY,
            3,
        ),
        cord(ARCH, OCHRE, 15),
        beads(ARCH, GOLD, 6, 18),
    )


def _hops() -> Art:
    body = layers(
        shape("-20,80! -30,92! -30,146! 30,146! 30,92! 20,80!", PAPER),
        mirrored(
            shape("16,84! 33,89! 32,108 40,146! 0,146! 0,119! 10,104", CHESTNUT),
            cuts("14,104 13,124 14,144|21,98 21,122 23,144|28,96 27,120 32,144", 0.8, GOLD),
        ),
        disc(0, 124, 1.8, GOLD),
        disc(0, 133, 1.8, GOLD),
        hops.neckerchief(),
        put(put(hops.head("calm"), 0, -85), 0, 85, turn=-4),
    )
    return _inked("hops", put(body, 340, 42, 2.3))


def _arms() -> Art:
    return _inked(
        "arms",
        put(hops.frog_hand(), 310, 367, 2.1, 96),
        arm("262,270,44 233,324,44 232,356,44 258,366,42 292,366,36", PAPER),
        cuts("244,344 254,344 264,348|230,316 225,330 225,346", 2.6),
        band("290,366 306,367", 38, WHITE),
        band("247,296 243,303", 45, RED),
        arm("419,270,44 449,324,44 468,362,44 504,376,40 540,376,36 564,367,32", PAPER),
        cuts("470,342 478,351 492,353", 2.6),
        band("434,296 438,303", 45, RED),
    )


def _table() -> Art:
    return _inked(
        "table",
        oval(400, 398, 388, 46, OCHRE),
        oval(400, 385, 388, 46, SILVER),
        cuts(
            "50,384 90,392 130,390 170,404|600,410 650,398 700,398 750,384|190,414 230,412 "
            "270,422|640,366 680,372 720,370",
            2.4,
            HORSE,
        ),
    )


def espresso() -> Art:
    return layers(
        oval(0, 0, 52, 13, WHITE),
        flat(oval(0, -1, 28, 6, RULE)),
        cord("-26,-40 -43,-40 -43,-24 -22,-14", WHITE, 5),
        shape("-31,-48! 31,-48! 26,-18 13,-2! -13,-2! -26,-18", WHITE),
        line("-28,-35 0,-29 28,-35", RED, 3.4),
        oval(0, -48, 31, 9, WHITE),
        flat(oval(0, -47, 25, 5.6, BROWN)),
        flat(oval(-2, -47, 15, 3, CHESTNUT)),
    )


def _fan() -> Art:
    held = ((1, "c", -17), (9, "s", 3), (7, "d", 23))
    cards = (
        put(put(outlined_card(f"{rank}{suit}", NEAPOLITAN.card(rank, suit)), 0, -470), 588, 486, 0.53, turn)
        for rank, suit, turn in held
    )
    hand = _inked("hand", put(hops.frog_hand(), 574, 360, 2.1, 26), band("560,370 573,361", 34, WHITE))
    return layers(*cards, hand)


def _table_cards() -> Art:
    lying = layers(
        put(outlined_card("3b", NEAPOLITAN.card(3, "b")), -44, 0, 0.27, -8),
        put(outlined_card("2d", NEAPOLITAN.card(2, "d")), 44, 0, 0.27, 6),
    )
    return put(laid_flat("lying", lying, 0.3), 428, 412)


def cover() -> Art:
    return layers(
        _window(),
        _inked("broom", put(hops.upright_broom(130), 62, 150, 1.7, 174)),
        _hops(),
        _table(),
        _table_cards(),
        _arms(),
        _inked("espresso", put(espresso(), 150, 394, 0.9)),
        cuts("142,344 136,330 144,316 138,300|158,344 152,328 162,312 156,292", 4.4, WHITE),
        _fan(),
    )
