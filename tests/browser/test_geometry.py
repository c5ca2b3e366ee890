"""The most crowded tables, at every size in English and Italian, and in Spanish where it is longer."""

import pytest
from playwright.sync_api import expect

from scopa import Rules
from tests.support.browser import HAND, PHONE, PLAYABLE, SIZES, TABLE, play_deal
from tests.support.games import (
    before_the_last_play,
    scripted,
    thirteen_cards,
    twenty_evens,
    twenty_five_captures,
)
from tests.support.geometry import FAULTS, check_every_size
from tests.support.seeding import seed_table

LONG_NAME = "Massimiliano Buonaventur"
EVERY_RULE = {"napola": True, "re_bello": True, "ace_sweeps": True}


def narrowest(page, selector):
    return min(page.eval_on_selector_all(selector, "(cards) => cards.map((card) => card.offsetWidth)"))


@pytest.fixture(params=["en", "it"])
def sit(request, visitor, site):
    def at(match, seats=None, **options):
        guest = visitor(language=request.param)
        guest.sit(seed_table(site, match, seats, **options)[0]).wait_for_selector(PLAYABLE)
        return guest

    return at


@pytest.mark.parametrize("players", [2, 3, 4])
def test_thirteen_cards(sit, request, players):
    guest = sit(thirteen_cards(Rules(players=players)), ["Ada", LONG_NAME, "medium", "hard"][:players])
    assert guest.page.locator(TABLE).count() == 13
    check_every_size(guest, request.node.name)


@pytest.mark.parametrize(
    ("sit", "players"), [("en", 2), ("it", 2), ("en", 4), ("it", 4), ("es", 4)], indirect=["sit"]
)
def test_the_twenty_five_way_choice(sit, request, players):
    guest = sit(twenty_five_captures(Rules(players=players)))
    guest.page.click("[data-zone=hand] [data-card='10s']")
    assert "25" in guest.page.inner_text("#prompt")
    check_every_size(guest, f"{request.node.name}-open")
    guest.page.click("[data-zone=table] [data-card='4c']")
    guest.page.click("[data-zone=table] [data-card='3d']")
    assert guest.page.locator("[data-move]").count() == 4
    check_every_size(guest, f"{request.node.name}-narrowed")


CHOICES_AFTER = {
    "a-card": scripted(Rules(), "4c 3s 5b 10d", "10c:10d 2d", then="7c"),
    "a-long-capture": scripted(Rules(), "6d 6s 4c 4d", "3b 2s 1b 10d:1b+2s+3b+4c", then="10c"),
}


@pytest.mark.parametrize("practice", [False, True])
@pytest.mark.parametrize("after", CHOICES_AFTER)
def test_the_last_move_and_the_pile_stay_in_sight_during_a_choice(visitor, site, after, practice):
    guest = visitor(language="it")
    page = guest.sit(seed_table(site, CHOICES_AFTER[after], practice=practice)[0])
    page.click(f"{PLAYABLE}:is([data-card='7c'], [data-card='10c'])")
    expect(page.locator("[data-move]")).to_have_count(2)
    sizes = [*SIZES, (667, 375), (1024, 768)]
    check_every_size(guest, f"choice-after-{after}-{practice}", sizes)
    for size in sizes:
        guest.resize(size)
        for part in ("#last", "#pile-0"):
            assert page.locator(part).is_visible(), (part, size)
            page.click(part, trial=True)
        assert page.eval_on_selector("#last", "(last) => last.scrollHeight <= last.clientHeight + 1"), size


def test_on_a_wide_screen_the_choices_are_large_beside_the_hand_and_in_the_tables_order(visitor, site):
    page = visitor(SIZES[-1]).sit(seed_table(site, CHOICES_AFTER["a-card"])[0])
    page.click(f"{PLAYABLE}[data-card='7c']")
    faces = "(cards) => cards.map((card) => card.dataset.face)"
    assert page.eval_on_selector_all("[data-move] .card", faces) == ["5b", "2d", "4c", "3s"]
    assert narrowest(page, "[data-move] .card") >= 80
    card, choices = page.locator(HAND).last.bounding_box(), page.locator("#choices").bounding_box()
    assert 0 < choices["x"] - card["x"] - card["width"] < card["width"]


def test_scopone_with_every_house_rule_and_a_choice(sit, request):
    rules = Rules(players=4, hand=9, **EVERY_RULE)
    guest = sit(scripted(rules, "3d 3c 3s 3b", "", then="6s"), practice=True)
    check_every_size(guest, request.node.name)
    guest.page.click("[data-zone=hand] [data-card='6s']")
    assert guest.page.locator("[data-move]").count() == 6
    check_every_size(guest, f"{request.node.name}-choice")


def test_scopones_choices_leave_the_next_seat_clear_on_a_short_wide_screen(visitor, site):
    guest, match = visitor(), scripted(Rules(players=4, hand=9), "3d 3c 3s 1b", "", then="4d")
    guest.sit(seed_table(site, match)[0]).click(f"{PLAYABLE}[data-card='4d']")
    expect(guest.page.locator("[data-move]")).to_have_count(3)
    check_every_size(guest, "scopone-three-ways", [(1000, 600), (1280, 620), *SIZES])


def test_ten_cards_in_hand_lie_in_two_rows_of_five(sit, request):
    guest = sit(scripted(Rules(players=4, hand=10), "", "10c 9c 8c"))
    check_every_size(guest, request.node.name)
    for size in SIZES[:3]:
        guest.resize(size)
        tops = guest.page.eval_on_selector_all(HAND, "(cards) => cards.map((card) => card.offsetTop)")
        assert [tops.count(top) for top in sorted(set(tops))] == [5, 5]
        assert narrowest(guest.page, HAND) >= 60


def test_twenty_cards_in_scopa_a_15(sit, request):
    guest = sit(twenty_evens(Rules(fifteen=True)))
    guest.page.click("[data-zone=hand] [data-card='1s']")
    assert "324" in guest.page.inner_text("#prompt")
    check_every_size(guest, request.node.name)


def test_cards_are_large_on_a_phone(visitor, site):
    guest = visitor(PHONE)
    for players in (2, 4):
        match = scripted(Rules(players=players), "9d 9c 9s 9b", "10c 8s 7b 6c")
        guest.sit(seed_table(site, match)[0]).wait_for_selector(PLAYABLE)
        assert guest.page.locator(TABLE).count() == 8
        assert narrowest(guest.page, HAND) >= 96
        assert narrowest(guest.page, TABLE) >= 72


def test_a_wide_screen_has_the_plays_and_the_match_beside_the_table(visitor, site):
    guest = visitor(SIZES[-1], language="it")
    page = guest.sit(seed_table(site, thirteen_cards(Rules(players=4)))[0])
    page.wait_for_selector("#side-plays li")
    plays, table, match = (
        page.locator(part).bounding_box() for part in ("#side-plays", "#felt", "#side-match")
    )
    assert plays["x"] + plays["width"] < table["x"] < table["x"] + table["width"] < match["x"]
    assert narrowest(page, HAND) >= 130
    check_every_size(guest, "side-panels", [(1000, 600), (1024, 768), (1280, 620), (1920, 1080)])
    expect(page.locator("#side-plays li").last).to_be_in_viewport(ratio=0.95)


def test_zoomed_to_double_everything_can_be_scrolled_to(visitor, site):
    guest = visitor((PHONE[0] // 2, PHONE[1] // 2))
    page = guest.sit(seed_table(site, thirteen_cards(Rules(players=4)))[0])
    page.wait_for_selector(PLAYABLE)
    assert [fault for fault in page.evaluate(FAULTS) if "overlaps" in fault] == []
    for target in page.locator("#game :is(a, button):visible").all():
        target.click(trial=True)


SHEETS = {
    "a-deal": (Rules(), SIZES),
    "a-win-with-every-row": (Rules(players=3, target=1, **EVERY_RULE), [*SIZES[:2], *SIZES[3:]]),
}
# Each card of a pile has a corner of its own in sight, and each sum is one line.
UNREADABLE = """() => {
  const cards = [...document.querySelectorAll("[data-category=cards] .card")].filter((card) => {
    const { x, y, width } = card.getBoundingClientRect();
    return width < 16 || document.elementFromPoint(x + width * 0.3, y + width * 0.5) !== card;
  });
  const sums = [...document.querySelectorAll("[data-category=primiera] small")]
    .filter((sum) => sum.offsetHeight > 1.5 * parseFloat(getComputedStyle(sum).fontSize));
  return [...cards, ...sums].map((part) => part.dataset.face ?? part.textContent);
}"""


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("name", SHEETS)
def test_the_score_sheet_fits_and_its_cards_can_be_read(visitor, site, name, language):
    guest, (rules, sizes) = visitor(language=language), SHEETS[name]
    page = guest.sit(
        seed_table(site, before_the_last_play(rules, lambda match: match.winner == 0 or rules.target > 1))[0]
    )
    play_deal(page)
    assert page.locator("[data-category=cards] .card").count() == 40
    assert page.locator(".banner").count() == (rules.target == 1)
    for size in sizes:
        guest.resize(size)
        assert page.eval_on_selector("#sheet-body", "(body) => body.scrollHeight - body.clientHeight") == 0, (
            size
        )
        assert page.evaluate(UNREADABLE) == [], size


COVERED_FIGURES = """() => [...document.querySelectorAll(".count-table td > div")].filter((cell) => {
  const boxes = (kind) => [...cell.querySelectorAll(kind)].map((part) => part.getBoundingClientRect());
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  return cell.scrollWidth > cell.clientWidth + 1
    || boxes(".card").some((card) => boxes("b, small, .point").some((figure) => overlap(card, figure)));
}).map((cell) => `${cell.closest("tbody").dataset.category}: ${cell.textContent}`)"""


@pytest.mark.parametrize(("language", "players"), [("it", 3), ("en", 3), ("it", 2), ("es", 3)])
def test_no_picture_on_the_sheet_covers_a_figure(visitor, site, language, players):
    guest = visitor(language=language)
    page = guest.sit(seed_table(site, before_the_last_play(Rules(players=players, **EVERY_RULE)))[0])
    play_deal(page)
    for size in [(320, 568), (568, 320), (667, 375), *SIZES]:
        guest.resize(size)
        assert page.evaluate(COVERED_FIGURES) == [], size
