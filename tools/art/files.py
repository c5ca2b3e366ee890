"""Every file that is drawn, by name."""

from . import cover, hops
from .french import deck as french
from .italian import deck as italian
from .svg import picture, sprite

ICON_SIZES = (180, 192, 512)


def svg_files() -> dict[str, str]:
    return {
        "italian.svg": sprite(italian.entries()),
        "french.svg": sprite(french.entries()),
        "hops.svg": sprite(hops.entries()),
        "cover.svg": picture(cover.cover(), 800, 450),
        "icon.svg": picture(cover.icon(100, full_bleed=False), 100, 100),
    }


def png_sources() -> dict[str, str]:
    """The SVG behind each PNG, at one unit to the pixel."""
    icons = {f"icon-{n}.png": picture(cover.icon(n, full_bleed=True), n, n) for n in ICON_SIZES}
    return {**icons, "share.png": picture(cover.share(), 1200, 630)}
