"""Hands, shoes, plumes, crowns and trimmings that the court figures of all decks share."""

from .curves import banks, knots, spaced
from .palette import GOLD, GREEN, INK, RED, SKIN, WHITE
from .pen import (
    Art,
    around,
    band,
    beads,
    cloud,
    cuts,
    disc,
    dot,
    gores,
    layers,
    line,
    mirrored,
    oval,
    patch,
    put,
    shape,
    shared,
    strew,
)


def fist(skin: str = SKIN) -> Art:
    """Closed round an upright shaft at the origin, with the wrist to the left."""
    return layers(
        shape("-17,-4! -10,-8 -3,-10 6,-9 10,-6 10.5,0 10,6 7,11 -2,11 -9,9 -17,7!", skin),
        line("1,-3 10,-3|0,2 10,2|1,6.5 9,6.5"),
        shape("M-11,-7 Q-6,-14 1,-13 Q7,-12 6,-8 Q3,-6 -4,-5", skin),
    )


def palm(skin: str = SKIN) -> Art:
    """Raised from a wrist at the origin, to bear something that rests on y = -16."""
    return layers(
        shape(
            "-6,4! -7,-5 -13,-13 -13,-19 -9,-18 -3,-12! 3,-15 12,-20 19,-22 21,-18 17,-12 10,-5 6,4!", skin
        ),
        line("5,-12 17,-19|8,-8 18,-15"),
    )


def hand(skin: str = SKIN) -> Art:
    """At rest, pointing right from a wrist at the origin."""
    return layers(
        shape("0,-5! 8,-7 16,-6.5 25,-3 26,0 24,4 20,6.5 13,6! 15,10 12,12 5,8 0,5!", skin),
        line("15,-2.5 25,0|14,1.5 23,4"),
    )


def shoe(colour: str) -> Art:
    """Pointing right from an ankle at the origin. The sole is on y = 14."""
    return shape("-5.5,-1! 0,2 5.5,-1! 12,6 22,10 25,14! 6,14! -7,14! -8,7", colour)


def puff(first: str, second: str) -> Art:
    """A slashed sleeve, 36 units long, that hangs from the origin."""
    return gores("-8,-2 0,-5 8,-2|-17,14 17,14|-9,32 9,32", [first, second], 5)


def plume(spine: str, width: float, colour: str) -> Art:
    profile = (0.1, 0.55, 0.85, 1, 1, 0.8, 0.35)
    left, right = banks(spaced(spine, len(profile)), [width * share for share in profile])
    edge = " ".join(f"{point.real},{point.imag}" for point in left + right[::-1])
    return layers(cloud(edge, colour, 0.3), cuts(spine, 2))


def ermine(places: str, scale: float = 1) -> Art:
    return strew(patch("0,-4! 2.4,3! 0,1.8! -2.4,3!", INK), places, scale)


def sprigs(places: str, colour: str, scale: float = 1) -> Art:
    """A small woven flower of four petals, unlike any suit sign."""
    flower = shared(
        f"sign-sprig-{colour[1:]}", around(patch("0,-0.8! 1.9,-3.4 0,-6.6! -1.9,-3.4", colour), 4)
    )
    return layers(*(put(flower, at.real, at.imag, scale) for at, _ in knots(places)))


def lily() -> Art:
    """The head of a sceptre, standing on the origin."""
    return layers(
        mirrored(shape("1,-4! 5,-20 14,-26 20,-19 16,-11! 12,-16 7,-4!", GOLD)),
        shape("-3,-4! -7,-24 0,-42! 7,-24 3,-4!", GOLD),
        oval(0, -3, 10, 4, RED),
    )


def trim(text: str, width: float, colour: str, studs: str) -> Art:
    """A studded border."""
    inset = spaced(text, 17)[1:-1:2]
    size = width * 0.42
    track = " ".join(f"{point.real},{point.imag}" for point in inset)
    return layers(band(text, width, colour), beads(track, studs, size, size * 2.2))


def crown(
    spikes: int, height: float, lining: str | None = None, pearls: bool = True, flare: float = 54
) -> Art:
    """In a head's own units."""
    tips = spaced(f"{-5 - flare},{-34 - height} -5,{-46 - height} {flare - 5},{-34 - height}", spikes)
    dips = spaced("-52,-50 -5,-56 42,-50", 2 * spikes - 1)[1::2]
    edge = [f"{tips[0].real},{tips[0].imag}!"]
    for dip, tip in zip(dips, tips[1:], strict=True):
        edge += [f"{dip.real},{dip.imag}{'' if pearls else '!'}", f"{tip.real},{tip.imag}!"]
    cap = f"-44,-36! -42,{-30 - height * 0.8} -5,{-38 - height} 32,{-30 - height * 0.8} 34,-36!"
    return layers(
        shape(cap, lining) if lining else (),
        shape(f"-46,-28! {' '.join(edge)} 36,-28!", GOLD),
        *(disc(tip.real, tip.imag, 5, WHITE) for tip in tips if pearls),
        band("-48,-28 -5,-33 38,-29", 15, GOLD),
        put(shape("0,-6! 7,0! 0,6! -7,0!", RED), 2, -33),
        dot(-20, -32, 4, GREEN),
        dot(23, -31, 4, GREEN),
        dot(-38, -30, 3.4, RED),
    )
