"""The favicon, the home-screen icon and the link preview."""

from .cover import cover
from .italian.signs import coin, sun_face
from .lettering import lettering, width_of
from .palette import CLOTH, GOLD, OCHRE, PAPER, RED
from .pen import Art, box, disc, flat, layers, line, put, shared, star


def favicon() -> Art:
    """The coin, cut down to what 16 pixels can show. 100 units square."""
    sun = layers(disc(0, 0, 43, GOLD), star(8, 37, 17, RED), disc(0, 0, 12.5, GOLD))
    return flat(layers(box(0, 0, 100, 100, 22, CLOTH), put(sun, 50, 50)))


def app_icon(size: int) -> Art:
    """Full bleed, with the coin inside the circle of radius 40% that a launcher never crops."""
    medal = shared("medal", coin(), sun_face())
    return layers(flat(box(0, 0, size, size, 0, CLOTH)), put(medal, size / 2, size / 2, size / 132))


def share() -> Art:
    """1200 by 630."""
    return layers(
        flat(box(0, 0, 1200, 630, 0, CLOTH)),
        line("20,20! 1180,20! 1180,610! 20,610! 20,20!", OCHRE, 2),
        put(lettering("Scopa", PAPER), 600 - width_of("Scopa") * 0.8, 44, 1.6),
        put(shared("cover", cover()), 224, 170, 0.94),
    )
