"""Makes a double-headed court from its upper half, which is cut at the waist on y = 200.

A figure is drawn about x = 0, facing right, and then stood in its place on the card.
"""

from ..costume import fist, hand
from ..curves import knots, unit
from ..palette import GOLD, INK, WHITE
from ..pen import Art, Use, arm, band, beads, flat, gores, hatch, layers, limb, put, shape
from ..stock import upside_down
from .signs import CONTOUR, INNER, fine


def doublet(colour: str) -> Art:
    return layers(
        shape("-10,112! -28,120 -31,144 -23,180 -23,200! 23,200! 24,180 32,144 28,120 10,112!", colour),
        engraved("-25,142 -19,172 -18,196"),
    )


def engraved(text: str, width: float = 7) -> Art:
    """Shading in fine parallel lines."""
    return hatch(text, width, INK, 2.6, 0.6)


def ruff() -> Art:
    return gores("-12,107 0,111 12,107|-19,116 0,121 19,116", [WHITE], 7, 2.5)


def sleeve(joints: str, colour: str, cuff: str = WHITE) -> Art:
    """An arm through its shoulder, elbow and wrist."""
    shoulder, elbow, wrist = (point for point, _ in knots(joints))

    def spine(start: complex, end: complex, *widths: float) -> str:
        points = (start, (start + end) / 2, end)
        return " ".join(f"{at.real},{at.imag},{width}" for at, width in zip(points, widths, strict=True))

    lower = spine(elbow, wrist, 15, 15, 10)
    return layers(
        arm(lower, colour),
        arm(spine(shoulder, elbow, 20, 19, 15), colour),
        # Printed again without its line, so that the elbow shows no seam.
        flat(arm(spine(elbow, wrist, 13.6, 13.6, 8.6), colour)),
        limb(spine(wrist + unit(elbow - wrist) * 7, wrist, 16, 14, 13), cuff),
    )


def akimbo(colour: str) -> Art:
    """The left arm, with its hand on the hip."""
    return layers(put(hand(), -35, 182, 0.8, 18), sleeve("-30,130 -54,162 -35,182", colour))


def grip(x: float, y: float, turn: float = 0, flip: bool = False) -> Art:
    return put(fist(), x, y, 0.85, turn, flip)


def seat(head: Art, y: float = 75, flip: bool = False) -> Art:
    return put(head, -2 if flip else 2, y, 0.58, flip=flip)


def court(name: str, x: float, belt: str, *parts: Art, flip: bool = False) -> Art:
    art = put(layers(*parts), x, flip=flip)
    heavy, light = (Use(name, art, CONTOUR),), (Use(name, art, INNER),)
    cut = fine(f"cut-{belt[1:]}", band("16,200 234,200", 6, belt), beads("21,200 230,200", GOLD, 2.4, 8))
    return layers(heavy, upside_down(heavy), light, upside_down(light), cut)
