"""The titles' font has what the pages set in it."""

import re

from fontTools.ttLib import TTFont

from scopa.web.pages.assets import STATIC
from scopa.words.translator import LOCALES
from tools.font import CHARACTERS, OUTPUT

FONT = TTFont(OUTPUT)
GLYPHS = {chr(code): FONT["glyf"][name] for code, name in FONT.getBestCmap().items()}


def test_the_committed_font_is_the_cut_that_the_script_describes():
    assert GLYPHS.keys() == set(CHARACTERS)
    assert OUTPUT.stat().st_size < 16_000


def test_it_covers_the_catalogues_and_the_guides_headings():
    # Any sentence may become a title, and a catalogue holds the English too.
    catalogues = "".join(path.read_text("utf-8") for path in LOCALES.glob("*.po"))
    guides = "\n".join(path.read_text("utf-8") for path in STATIC.parent.rglob("*.md"))
    headings = "".join(re.findall(r"^#+ (.*)", guides, re.MULTILINE))
    assert "é" in set(catalogues) & set(headings)
    assert set(catalogues + headings + "¿¡ñÑáÁíÍóÓúÚüÜ") - GLYPHS.keys() == {"\n"}


def test_its_figures_stand_on_the_line_at_one_height():
    figures = [GLYPHS[digit] for digit in "0123456789"]
    assert min(figure.yMin for figure in figures) > -40
    assert min(figure.yMax for figure in figures) > 0.9 * max(figure.yMax for figure in figures)


def test_its_licence_goes_with_it():
    notice = FONT["name"].getDebugName(0)
    assert (OUTPUT.parent / "OFL.txt").read_text("utf-8").startswith(notice)
    assert "Reserved Font Name" not in notice
