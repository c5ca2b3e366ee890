"""Cuts Vollkorn Bold down to the titles' font: `python -m tools.font [Vollkorn-Bold.ttf]`."""

import sys
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

# From Debian's fonts-vollkorn 4.105. It reserves no font name, so the cut may keep its own.
SOURCE = "/usr/share/fonts/truetype/vollkorn/Vollkorn-Bold.ttf"
OUTPUT = Path(__file__).parents[1] / "src" / "scopa" / "web" / "static" / "fonts" / "vollkorn.woff2"
ASCII = "".join(map(chr, range(0x20, 0x7F)))
ACCENTED = "àáâäçèéêëìíîïñòóôöùúûü"
CHARACTERS = f"{ASCII}{ACCENTED}{ACCENTED.upper()}ß\N{NO-BREAK SPACE}¡¿ªº«»‘’“”–—…·×−½"
# Thousandths of an em. These centre capitals and figures in their line, where the original's set them high.
ASCENT, DESCENT = 940, -260
COPYRIGHT_TO_LICENCE = range(15)


def cut(font: TTFont) -> None:
    # Scores need lining figures, so they take the place of the old-style ones.
    lining = {code: f"{font.getBestCmap()[code]}.lf" for code in map(ord, "0123456789")}
    for table in font["cmap"].tables:
        table.cmap.update(lining)
    lines, windows = font["hhea"], font["OS/2"]
    lines.ascent, lines.descent, lines.lineGap = ASCENT, DESCENT, 0
    windows.sTypoAscender, windows.sTypoDescender, windows.sTypoLineGap = ASCENT, DESCENT, 0
    windows.usWinAscent, windows.usWinDescent = ASCENT, -DESCENT
    options = Options(layout_features=["kern", "liga", "tnum"], hinting=False, name_IDs=COPYRIGHT_TO_LICENCE)
    subsetter = Subsetter(options)
    subsetter.populate(text=CHARACTERS)
    subsetter.subset(font)


def main(source: str = SOURCE) -> None:
    font = TTFont(source, recalcTimestamp=False)
    cut(font)
    font.flavor = "woff2"
    font.save(OUTPUT)
    print(f"Wrote {OUTPUT}: {OUTPUT.stat().st_size:,} bytes")


if __name__ == "__main__":
    main(*sys.argv[1:])
