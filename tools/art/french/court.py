"""Makes a double-headed court from its upper half, which ends on a slanting sash."""

from ..costume import trim
from ..palette import GOLD
from ..pen import CONTOUR, INNER, Art, Use, layers, put, shape
from ..stock import upside_down


def cut(x: float) -> str:
    """The corner where a garment meets the sash."""
    return f"{x},{200 + (x - 125) * 0.14}!"


def mantle(colour: str, shoulders: float = 0) -> Art:
    """The whole bust. Higher `shoulders` are broader and squarer."""
    left, right = f"{58 - shoulders},{142 - shoulders}", f"{194 + shoulders},{146 - shoulders}"
    return shape(f"104,118! 82,126 {left} {cut(32)} {cut(218)} {right} 168,126 146,118!", colour)


def seat(head: Art, flip: bool = False) -> Art:
    return put(head, 125, 80, 0.7, flip=flip)


def court(name: str, sash: str, *parts: Art) -> Art:
    art = layers(*parts)
    heavy, fine = (Use(name, art, CONTOUR),), (Use(name, art, INNER),)
    return layers(
        heavy,
        upside_down(heavy),
        fine,
        upside_down(fine),
        trim("30,186.7 125,200 220,213.3", 11, sash, GOLD if sash != GOLD else "#C8281E"),
    )
