"""Writes drawings as compact SVG that works as an external sprite under a strict CSP."""

import cmath
import math
from collections.abc import Iterable, Mapping

from .curves import Curve
from .palette import INK
from .pen import INNER, Art, Mark, Use

# Set on every entry point, because a sprite's groups inherit nothing from its root.
PEN = f'fill="none" stroke="{INK}" stroke-width="{INNER}" stroke-linejoin="round" stroke-linecap="round"'
# Parts that are shown much enlarged, or where a quarter of a unit changes an expression.
FINE_PARTS = ("glyph-", "sign-", "face-", "hops-")


def _snap(value: float, steps: int) -> float:
    # The nudge settles exact ties, which would otherwise fall differently between maths libraries.
    return math.floor(value * steps + 0.500001) / steps


def _number(value: float, steps: int = 100) -> str:
    text = f"{_snap(value, steps):g}"
    return text.replace("0.", ".", 1) if text.startswith(("0.", "-0.")) else text


def _numbers(points: Iterable[complex]) -> str:
    text = " ".join(_number(part) for point in points for part in (point.real, point.imag))
    return text.replace(" -", "-")


def _grid(curve: Curve) -> int:
    """Steps to the unit: small forms need fine ones, and large forms would waste bytes on them."""
    size = max(abs(point - curve.start) for segment in curve.segments for point in segment)
    return 5 if size < 14 else 2 if size < 60 else 1


def _path_data(curves: Iterable[Curve], fine: bool) -> str:
    data = []
    for exact in curves:
        steps = 5 if fine else _grid(exact)

        def snap(point: complex, steps: int = steps) -> complex:
            return complex(_snap(point.real, steps), _snap(point.imag, steps))

        here, reflection = snap(exact.start), None
        data.append("M" + _numbers([here]))
        for segment in exact.segments:
            command, points = "lqc"[len(segment) - 1], segment
            if command == "c" and reflection is not None and abs(segment[0] - reflection) < 1e-6:
                command, points = "s", segment[1:]
            data.append(command + _numbers(snap(point) - here for point in points))
            reflection = 2 * segment[2] - segment[1] if len(segment) == 3 else None
            here = snap(segment[-1])
        if exact.closed:
            data.append("z")
    return "".join(data)


def _path(mark: Mark, fine: bool) -> str:
    attributes = [f'd="{_path_data(mark.curves, fine)}"']
    if mark.fill != "none":
        attributes.append(f'fill="{mark.fill}"')
    if mark.stroke != INK:
        attributes.append(f'stroke="{mark.stroke}"')
    if mark.width is not None:
        attributes.append(f'stroke-width="{_number(mark.width, 10)}"')
    if mark.dash:
        attributes.append(f'stroke-dasharray="{" ".join(_number(n, 10) for n in mark.dash)}"')
        if mark.dash[0]:
            attributes.append('stroke-linecap="butt"')
    if mark.opacity != 1:
        attributes.append(f'opacity="{_number(mark.opacity)}"')
    return f"<path {' '.join(attributes)}/>"


def _use(use: Use) -> str:
    scale, turn = abs(use.axis), _number(math.degrees(cmath.phase(use.axis)), 10)
    size, moves = _number(scale, 1000), []
    if use.origin:
        moves.append(f"translate({_number(use.origin.real, 10)} {_number(use.origin.imag, 10)})")
    if turn != "0":
        moves.append(f"rotate({'180' if turn == '-180' else turn})")
    if use.flipped or size != "1":
        moves.append(f"scale(-{size} {size})" if use.flipped else f"scale({size})")
    if use.squash != 1:
        moves.append(f"scale(1 {_number(use.squash)})")
    attributes = [f'href="#{use.name}"']
    if moves:
        attributes.append(f'transform="{" ".join(moves)}"')
    if use.outline is not None:
        attributes.append(f'stroke-width="{_number(use.outline / scale, 10)}"')
    return f"<use {' '.join(attributes)}/>"


class _Parts:
    """The shared parts of one file, gathered as the drawings that use them are written."""

    def __init__(self) -> None:
        self._markup: dict[str, str] = {}

    def write(self, art: Art, fine: bool = False) -> str:
        for use in (mark for mark in art if isinstance(mark, Use)):
            markup = self.write(use.art, fine=use.name.startswith(FINE_PARTS))
            if self._markup.setdefault(use.name, markup) != markup:
                raise ValueError(f"two different parts are named {use.name}")
        return "".join(_use(mark) if isinstance(mark, Use) else _path(mark, fine) for mark in art)

    def groups(self) -> str:
        return "".join(f'<g id="{name}">{body}</g>\n' for name, body in self._markup.items())


def sprite(entries: Mapping[str, Art]) -> str:
    parts = _Parts()
    groups = "".join(f'<g id="{name}" {PEN}>{parts.write(a)}</g>\n' for name, a in entries.items())
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>\n{parts.groups()}{groups}</defs></svg>\n'


def picture(art: Art, width: int, height: int) -> str:
    parts = _Parts()
    body = parts.write(art)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f"<defs>\n{parts.groups()}</defs>\n<g {PEN}>{body}</g></svg>\n"
    )
