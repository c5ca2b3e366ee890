"""What a page fetches to draw its cards and titles, and when."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import HAND, play_card

PAINTED = "(images) => Promise.all(images.map((image) => image.decode()))"
LOADED_FONTS = "[...document.fonts].filter((font) => font.status === 'loaded').map((font) => font.family)"
BOXES = """[...document.querySelectorAll('h1, h2, p, button')].map((each) => each.getBoundingClientRect())
    .flatMap((box) => [box.top, box.height])"""


def watch_decks(page):
    """The sprites and samples that the page asks for from now on."""
    fetched = set()
    pattern = r"/art/((?:sample-)?(?:italian|piacentine|french))\.svg"
    page.on("request", lambda request: fetched.update(re.findall(pattern, request.url)))
    return fetched


def test_a_deck_is_fetched_only_when_chosen(visitor):
    guest = visitor()
    fetched = watch_decks(guest.page)
    page = guest.start()
    assert fetched == {"italian"}
    page.click("[data-open=menu]")
    page.click("#menu [data-open=settings]")
    page.eval_on_selector_all("#settings .sample", PAINTED)
    samples = {"sample-italian", "sample-piacentine", "sample-french"}
    assert fetched == {"italian", *samples}

    card = page.locator(HAND).first
    name, picture = card.get_attribute("aria-label"), card.locator("img[src]").get_attribute("src")
    page.get_by_role("radio", name="Piacentine").check()
    expect(card.locator("img")).not_to_have_attribute("src", picture)
    expect(card).to_have_attribute("aria-label", name)
    assert fetched == {"italian", "piacentine", *samples}

    fetched.clear()
    page.reload()
    play_card(page)
    page.eval_on_selector_all(f"{HAND} img[src]", PAINTED)
    assert fetched - samples == {"piacentine"}


def test_the_piacentine_deck_comes_back_with_an_export(visitor):
    page = visitor(settings={"deck": "piacentine"}).goto("/games")
    with page.expect_download() as download:
        page.click("#export")
    other = visitor().goto("/games")
    other.set_input_files("#import-file", Path(download.value.path()))
    other.click("#import-check .primary")
    expect(other.locator("html")).to_have_attribute("data-deck", "piacentine")


def test_a_guide_names_the_piacentine_suits_once(visitor):
    guides = [visitor(settings={"deck": deck}).goto("/guides/scoring") for deck in ("italian", "piacentine")]
    guides[1].wait_for_selector("use[href*='piacentine.svg']", state="attached")
    italian, piacentine = (page.inner_text("article") for page in guides)
    assert "coins" in piacentine
    assert piacentine == italian


@pytest.mark.parametrize("path", ["/", "/guides/how-to-play"])
def test_no_line_moves_when_the_font_arrives(visitor, path):
    page, held = visitor().page, []
    page.route("**/*.woff2", lambda route: held.append(route))
    page.goto(path, wait_until="domcontentloaded")
    page.wait_for_selector("html[data-deck]")
    before = page.evaluate(BOXES)
    assert "Vollkorn" not in page.evaluate(LOADED_FONTS)
    (request,) = held
    request.continue_()
    page.evaluate("document.fonts.ready")
    assert "Vollkorn" in page.evaluate(LOADED_FONTS)
    assert page.evaluate(BOXES) == pytest.approx(before, abs=1)
