"""Curves, and the notation that the drawings are written in.

A point is a complex number. ``"0,0! 10,5 20,0!"`` is a smooth curve through three points, where
``!`` marks a corner, and ``|`` starts another curve. Text that starts with ``M`` is instead
absolute SVG path data, limited to M, L, Q, C and Z.
"""

import cmath
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

Knot = tuple[complex, bool]
"""A point that a curve passes through, and whether it is a corner."""

Segment = tuple[complex, ...]
"""An end point, after no control point (a line), one (a quadratic) or two (a cubic)."""


@dataclass(frozen=True)
class Curve:
    start: complex
    segments: tuple[Segment, ...]
    closed: bool

    def mapped(self, move: Callable[[complex], complex]) -> "Curve":
        segments = tuple(tuple(map(move, segment)) for segment in self.segments)
        return Curve(move(self.start), segments, self.closed)


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def polar(radius: float, degrees: float) -> complex:
    """The point at a bearing: 0 is up and 90 is right."""
    return cmath.rect(radius, math.radians(degrees - 90))


def knots(text: str) -> list[Knot]:
    return [
        (complex(*map(float, word.rstrip("!").split(",")[:2])), word.endswith("!")) for word in text.split()
    ]


def spline(through: Sequence[Knot], closed: bool) -> Curve:
    """A curve through every knot. Its handles are symmetric, which SVG can write briefly."""
    count = len(through)

    def handle(index: int) -> complex | None:
        point, corner = through[index]
        if corner or (not closed and index in (0, count - 1)):
            return None
        before, after = point - through[index - 1][0], through[(index + 1) % count][0] - point
        short, long = sorted((abs(before), abs(after)))
        return unit(unit(before) + unit(after)) * 0.36 * math.pow(short, 0.7) * math.pow(long, 0.3)

    segments: list[Segment] = []
    for index in range(count if closed else count - 1):
        following = (index + 1) % count
        start, end = through[index][0], through[following][0]
        leaving, arriving = handle(index), handle(following)
        if leaving is not None and arriving is not None:
            segments.append((start + leaving, end - arriving, end))
        elif leaving is not None:
            segments.append((start + unit(leaving) * abs(end - start) * 0.45, end))
        elif arriving is not None:
            segments.append((end - unit(arriving) * abs(end - start) * 0.45, end))
        else:
            segments.append((end,))
    return Curve(through[0][0], tuple(segments), closed)


def _path_data(text: str) -> Curve:
    segments = [
        tuple(point for point, _ in knots(numbers)) for numbers in re.findall(r"[MLQC]([^MLQCZ]+)", text)
    ]
    return Curve(segments[0][0], tuple(segments[1:]), "Z" in text)


def parse(text: str, closed: bool) -> tuple[Curve, ...]:
    if text.startswith("M"):
        return tuple(_path_data(part) for part in re.findall(r"M[^M]+", text))
    return tuple(spline(knots(part), closed) for part in text.split("|"))


def _point_on(controls: Sequence[complex], share: float) -> complex:
    while len(controls) > 1:
        controls = [a + (b - a) * share for a, b in pairwise(controls)]
    return controls[0]


def spaced(text: str, count: int) -> list[complex]:
    """`count` points evenly spread along an open curve, both ends included."""
    curve = parse(text, closed=False)[0]
    trace = [curve.start]
    for segment in curve.segments:
        controls = (trace[-1], *segment)
        trace += [_point_on(controls, step / 16) for step in range(1, 17)]
    gap = sum(abs(b - a) for a, b in pairwise(trace)) / (count - 1)
    points, walked = [trace[0]], 0.0
    for a, b in pairwise(trace):
        while len(points) < count - 1 and walked + abs(b - a) >= gap * len(points):
            points.append(a + unit(b - a) * (gap * len(points) - walked))
        walked += abs(b - a)
    return [*points, trace[-1]]


def banks(spine: Sequence[complex], widths: Sequence[float]) -> tuple[list[complex], list[complex]]:
    """The two edges of a form that has the given width at each point of its spine."""
    left, right = [], []
    for index, (point, width) in enumerate(zip(spine, widths, strict=True)):
        before, after = spine[max(index - 1, 0)], spine[min(index + 1, len(spine) - 1)]
        across = unit(unit(point - before) + unit(after - point)) * 0.5j * width
        left.append(point - across)
        right.append(point + across)
    return left, right


def run(points: Sequence[complex]) -> list[Knot]:
    """Knots that are smooth but for a corner at each end."""
    return [(point, index in (0, len(points) - 1)) for index, point in enumerate(points)]
