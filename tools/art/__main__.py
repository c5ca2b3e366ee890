"""Redraws everything under static/art."""

import shutil
import subprocess
import sys
from pathlib import Path

from .files import png_sources, svg_files

OUTPUT = Path(__file__).parents[2] / "src" / "scopa" / "web" / "static" / "art"


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name, markup in svg_files().items():
        (OUTPUT / name).write_bytes(markup.encode())
    if not shutil.which("rsvg-convert"):
        sys.exit("Wrote the SVG files. The PNG files need rsvg-convert, from librsvg, on the PATH.")
    for name, markup in png_sources().items():
        subprocess.run(["rsvg-convert", "--output", OUTPUT / name], input=markup.encode(), check=True)
    print(f"Wrote {OUTPUT}")


if __name__ == "__main__":
    main()
