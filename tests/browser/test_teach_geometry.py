"""The coach lies beside the table at every size, and nothing moves when it speaks."""

import pytest
from playwright.sync_api import expect

from scopa import Rules
from tests.browser.test_steady import places
from tests.support.browser import HAND, PHONE, PLAYABLE, TABLE
from tests.support.games import scripted, thirteen_cards
from tests.support.geometry import FAULTS, check_every_size
from tests.support.seeding import seed_table

SIZES = [(360, 640), (667, 375), PHONE, (1024, 768), (1440, 900)]
STILL = f"{HAND}, {TABLE}, #last, #pile-0, #teach, #coach, #coach-mode, #take-back"
# Seat 0 can lay the 4 of clubs beside the 3, for the settebello to take.
SEVEN = scripted(Rules(), "3s 10s 9c 8b", "9b:9c 8c:8b", then="4b 8s 9s")
CROWDED = {
    "long-capture": scripted(Rules(), "1s 2b 3c 4c", "10d:1s+2b+3c+4c"),
    "three": thirteen_cards(Rules(players=3)),
    "four": thirteen_cards(Rules(players=4)),
    "scopone": scripted(Rules(players=4, hand=9, napola=True), "3d 3c 3s 3b", "10c 8s 7b 5c", then="6s"),
}


def sit(visitor, site, match, language="it"):
    """Not in English, whose words are the shortest."""
    guest = visitor(language=language)
    guest.sit(seed_table(site, match, practice=True)[0]).wait_for_selector("#standings dt")
    guest.page.wait_for_selector(PLAYABLE)
    return guest


def test_the_hint_and_its_what_if_are_in_sight_and_move_nothing(visitor, site):
    guest = sit(visitor, site, SEVEN)
    page = guest.page
    for size in SIZES:
        guest.resize(size)
        before = places(page, STILL)
        for button, shown in [
            ("#teach", f"{HAND}.advised"),
            ("#why-not", "#prompt"),
            (None, ".what-if.reply"),
        ]:
            page.click(button or f"{PLAYABLE}[data-card='4b']")
            expect(page.locator(shown)).to_be_visible()
            assert page.evaluate(FAULTS) == [], size
            assert places(page, STILL) == before, size
            for part in ("#hint", "#unseen", "#last", "#pile-0"):
                expect(page.locator(part)).to_be_in_viewport(ratio=1)
        page.click("#hint-close")
    page.click("#teach")
    page.click("#why-not")
    page.click(f"{PLAYABLE}[data-card='4b']")
    expect(page.locator(".what-if")).to_have_count(2)
    check_every_size(guest, "what-if", SIZES)
    plays, table, coach = (page.locator(part).bounding_box() for part in ("#side-plays", "#felt", "#coach"))
    assert plays["x"] + plays["width"] < table["x"] < table["x"] + table["width"] < coach["x"]
    assert page.locator(HAND).first.bounding_box()["width"] >= 130


@pytest.mark.parametrize(("name", "language"), [*((name, "it") for name in CROWDED), ("four", "es")])
def test_a_crowded_table_has_room_for_the_coach(visitor, site, name, language):
    guest = sit(visitor, site, CROWDED[name], language)
    check_every_size(guest, f"counter-{name}", SIZES)
    guest.page.click("#teach")
    guest.page.wait_for_selector(f"{HAND}.advised")
    check_every_size(guest, f"hint-{name}", SIZES)
