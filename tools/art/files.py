"""Every file that is drawn, by name."""

from . import cover, hops, icons, tiles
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
        "icon.svg": picture(icons.favicon(), 100, 100),
        **{
            f"tile-{name}.svg": picture(art, tiles.WIDTH, tiles.HEIGHT)
            for name, art in tiles.entries().items()
        },
    }


def png_sources() -> dict[str, str]:
    """The SVG behind each PNG, at one unit to the pixel."""
    sources = {f"icon-{n}.png": picture(icons.app_icon(n), n, n) for n in ICON_SIZES}
    return {**sources, "share.png": picture(icons.share(), 1200, 630)}
