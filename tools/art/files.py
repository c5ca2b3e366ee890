"""Every file that is drawn, by name."""

from . import cover, hops, icons, tiles
from .french import deck as french
from .italian import deck as italian
from .piacentine import deck as piacentine
from .svg import picture, sprite

ICON_SIZES = (180, 192, 512)


def svg_files() -> dict[str, str]:
    decks = {"italian": italian.entries(), "piacentine": piacentine.entries(), "french": french.entries()}
    return {
        **{f"{name}.svg": sprite(deck) for name, deck in decks.items()},
        **{f"sample-{name}.svg": picture(deck["card-8d"], 250, 400) for name, deck in decks.items()},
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
