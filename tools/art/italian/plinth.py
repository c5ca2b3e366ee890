"""The ground that a court figure stands on."""

from ..palette import GOLD
from ..pen import Art, bold, hatch, put, shape


def plinth(colour: str, half_width: int = 82) -> Art:
    back, front = half_width - 12, half_width
    slab = bold(
        f"plinth-{half_width}-{colour[1:]}",
        shape(f"{-back},350! {back},350! {front},371! {-front},371!", colour),
        shape(f"{-front},371! {front},371! {front},381! {-front},381!", GOLD),
        hatch(f"{4 - front},376 {front - 2},376", 6, gap=5),
    )
    return put(slab, 125)
