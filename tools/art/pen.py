"""The marks that a drawing is made of, and ways to place them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from .curves import Curve, banks, knots, parse, polar, run, spaced, spline, unit
from .palette import INK

DETAIL = 1.2
INNER = 1.6
# Half of this shows outside a form, and with half of INNER makes the 3-unit outline.
CONTOUR = 4.4


@dataclass(frozen=True)
class Mark:
    """One path. With no `width` it takes the outline of the part that it belongs to."""

    curves: tuple[Curve, ...]
    fill: str = "none"
    stroke: str = INK
    width: float | None = None
    dash: tuple[float, float] | None = None
    opacity: float = 1


@dataclass(frozen=True)
class Use:
    """A placed copy of a named part, which a file holds only once."""

    name: str
    art: "Art"
    outline: float | None = None
    origin: complex = 0j
    axis: complex = 1 + 0j
    flipped: bool = False
    squash: float = 1


Art = tuple[Mark | Use, ...]


def layers(*parts: Art) -> Art:
    """The parts, from back to front."""
    return tuple(mark for part in parts for mark in part)


def shared(name: str, *parts: Art) -> Art:
    return (Use(name, layers(*parts)),)


def bold(name: str, *parts: Art, contour: float = CONTOUR, inner: float = INNER) -> Art:
    """Print twice, heavily then finely, so that only the silhouette has the heavy line."""
    art = layers(*parts)
    return (Use(name, art, contour), Use(name, art, inner))


def put(art: Art, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False) -> Art:
    """Mirror, scale, turn clockwise, then move. Outlines and details keep their weight."""
    axis = polar(scale, turn + 90)

    def move(point: complex) -> complex:
        return complex(x, y) + axis * (-point.conjugate() if flip else point)

    def placed(mark: Mark | Use) -> Mark | Use:
        if isinstance(mark, Use):
            turned = axis * (mark.axis.conjugate() if flip else mark.axis)
            return replace(mark, origin=move(mark.origin), axis=turned, flipped=mark.flipped != flip)
        mark = replace(mark, curves=tuple(curve.mapped(move) for curve in mark.curves))
        if mark.width is not None and mark.width != DETAIL:
            mark = replace(mark, width=mark.width * scale)
        if mark.dash:
            mark = replace(mark, dash=(mark.dash[0] * scale, mark.dash[1] * scale))
        return mark

    return tuple(map(placed, art))


def laid_flat(name: str, art: Art, squash: float) -> Art:
    """Foreshortened about the origin, as if lying on a table."""
    return (Use(name, art, squash=squash),)


def mirrored(*parts: Art) -> Art:
    """The parts and their reflection in x = 0."""
    return layers(*parts, put(layers(*parts), flip=True))


def around(art: Art, count: int) -> Art:
    """Copies of each mark turned about the origin, merged into one path."""
    copies = [put(art, turn=360 * step / count) for step in range(count)]
    return layers(*(merged(marks) for marks in zip(*copies, strict=True)))


def merged(art: Art) -> Art:
    """Marks of one colour that do not overlap, as a single path."""
    marks = [mark for mark in art if isinstance(mark, Mark)]
    return (replace(marks[0], curves=tuple(curve for mark in marks for curve in mark.curves)),)


def flat(art: Art) -> Art:
    """The same marks without their outline."""
    return tuple(replace(mark, stroke="none") if isinstance(mark, Mark) else mark for mark in art)


def shape(text: str, fill: str) -> Art:
    return (Mark(parse(text, closed=True), fill),)


def patch(text: str, fill: str) -> Art:
    return flat(shape(text, fill))


def shade(text: str, opacity: float = 0.2) -> Art:
    return (Mark(parse(text, closed=True), INK, "none", opacity=opacity),)


def line(text: str, colour: str = INK, width: float = DETAIL) -> Art:
    return (Mark(parse(text, closed=False), stroke=colour, width=width),)


def cord(text: str, colour: str, width: float) -> Art:
    """An outlined line of even width."""
    return layers(line(text, INK, width + 2 * INNER), line(text, colour, width))


def beads(text: str, colour: str, size: float = 3, gap: float = 7) -> Art:
    return (Mark(parse(text, closed=False), stroke=colour, width=size, dash=(0, gap)),)


def hatch(text: str, width: float, colour: str = INK, gap: float = 3.4, bar: float = 1) -> Art:
    """Short bars across a curve: the woodcutter's shading, or a fringe."""
    return (Mark(parse(text, closed=False), stroke=colour, width=width, dash=(bar, gap)),)


def oval(x: float, y: float, rx: float, ry: float, fill: str) -> Art:
    arc = 0.5523
    quarters = tuple(((1 + arc * 1j) * k, (arc + 1j) * k, 1j * k) for k in (1, 1j, -1, -1j))
    circle = Curve(1, quarters, closed=True)
    return (Mark((circle.mapped(lambda p: complex(x + p.real * rx, y + p.imag * ry)),), fill),)


def disc(x: float, y: float, radius: float, fill: str) -> Art:
    return oval(x, y, radius, radius, fill)


def dot(x: float, y: float, radius: float, fill: str = INK) -> Art:
    return (Mark((Curve(complex(x, y), ((complex(x, y),),), False),), "none", fill, 2 * radius),)


def box(x: float, y: float, width: float, height: float, radius: float, fill: str) -> Art:
    inset = radius * 0.45
    segments: list[tuple[complex, ...]] = []
    corners = (x + width, y), (x + width, y + height), (x, y + height), (x, y)
    for (left, top), heading in zip(corners, (1, 1j, -1, -1j), strict=True):
        corner, onward = complex(left, top), heading * 1j
        segments.append((corner - heading * radius,))
        segments.append((corner - heading * inset, corner + onward * inset, corner + onward * radius))
    return (Mark((Curve(complex(x + radius, y), tuple(segments), True),), fill),)


def limb(text: str, fill: str, joined: bool = False) -> Art:
    """A form swelling along a spine of ``x,y,width``. A joined limb has no line at its root."""
    widths = [float(word.split(",")[2]) for word in text.split()]
    left, right = banks([point for point, _ in knots(text)], widths)
    return (Mark((spline(run(left) + run(right[::-1]), closed=not joined),), fill),)


def arm(text: str, fill: str) -> Art:
    """A limb with a round shoulder."""
    spine = [point for point, _ in knots(text)]
    widths = [float(word.split(",")[2]) for word in text.split()]
    left, right = banks(spine, widths)
    shoulder = spine[0] + unit(spine[0] - spine[1]) * widths[0] / 2
    return (Mark((spline(run([*left[::-1], shoulder, *right]), closed=True),), fill),)


def band(text: str, width: float, fill: str) -> Art:
    """A limb of even width: a belt, a hem, a cuff."""
    return limb(" ".join(f"{word},{width}" for word in text.split()), fill)


def cuts(text: str, width: float = 2.2, colour: str = INK) -> Art:
    """Knife strokes, pointed at both ends, for folds, hair and brows."""
    curves = []
    for part in text.split("|"):
        spine = [point for point, _ in knots(part)]
        if len(spine) == 2:
            spine.insert(1, sum(spine) / 2)
        left, right = banks(spine, [0, *[width] * (len(spine) - 2), 0])
        curves.append(spline(run(left) + run(right[::-1])[1:-1], closed=True))
    return (Mark(tuple(curves), colour, "none"),)


def cloud(text: str, fill: str, bulge: float = 0.5) -> Art:
    """A scalloped form through points listed clockwise: curls, fur, feathers."""
    points = [point for point, _ in knots(text)]
    arcs = tuple(((a + b) / 2 - (b - a) * 1j * bulge, b) for a, b in pairwise([*points, points[0]]))
    return (Mark((Curve(points[0], arcs, True),), fill),)


def gores(rails: str, colours: Sequence[str], count: int, scallop: float = 0) -> Art:
    """Stripes that run across two or more rails, drawn left to right: pleats and puffs."""
    seams = list(zip(*(spaced(rail, count + 1) for rail in rails.split("|")), strict=True))
    stripes = []
    for near, far in pairwise(seams):
        hem = (near[-1] + far[-1]) / 2 + unit(near[-1] - near[-2]) * scallop
        outline = [*run(near), *([(hem, False)] if scallop else []), *run(far[::-1])]
        stripes.append(spline(outline, closed=True))
    return tuple(Mark(tuple(stripes[index :: len(colours)]), colour) for index, colour in enumerate(colours))


def star(points: int, outer: float, inner: float, fill: str) -> Art:
    tips = [polar(inner if step % 2 else outer, 180 * step / points) for step in range(2 * points)]
    return (Mark((spline([(tip, True) for tip in tips], closed=True),), fill),)


def strew(art: Art, places: str, scale: float = 1) -> Art:
    """A motif repeated at each point, merged into one path for each of its marks."""
    copies = [put(art, point.real, point.imag, scale) for point, _ in knots(places)]
    return layers(*(merged(marks) for marks in zip(*copies, strict=True)))
