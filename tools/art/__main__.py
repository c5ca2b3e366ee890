"""Redraws everything under static/art."""

import shutil
import subprocess
import sys
from pathlib import Path

from .files import png_sources, svg_files

OUTPUT = Path(__file__).parents[2] / "src" / "scopa" / "web" / "static" / "art"


def _png(markup: str, magick: str) -> bytes:
    full_colour = subprocess.check_output(["rsvg-convert"], input=markup.encode())
    # Flat inks lose nothing to a palette, which cuts the file to a third.
    reduce = [magick, "png:-", "-alpha", "off", "-strip", "+dither", "-colors", "255", "png8:-"]
    return subprocess.check_output(reduce, input=full_colour)


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name, markup in svg_files().items():
        (OUTPUT / name).write_bytes(markup.encode())
    magick = shutil.which("magick") or shutil.which("convert")
    if not magick or not shutil.which("rsvg-convert"):
        sys.exit("Wrote the SVG files. The PNG files need rsvg-convert and ImageMagick on the PATH.")
    for name, markup in png_sources().items():
        (OUTPUT / name).write_bytes(_png(markup, magick))
    print(f"Wrote {OUTPUT}")


if __name__ == "__main__":
    main()
