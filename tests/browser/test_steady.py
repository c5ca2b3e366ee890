"""Nothing moves under a finger, and the second half of a double tap does nothing of its own."""

import pytest
from playwright.sync_api import expect

from scopa import Rules
from scopa.answers.lesson import STEPS
from tests.browser.test_playing import (
    CHOICE,
    DOUBLE_TAP_MS,
    hold_timers,
    in_hand,
    on_table,
    played,
    release,
    tap,
)
from tests.support.browser import HAND, PLAYABLE, SIZES, TABLE
from tests.support.games import before_the_last_play, scripted, twenty_five_captures
from tests.support.seeding import seed_table

SEVEN_WAYS = scripted(Rules(fifteen=True), "1d 10d 1c 8d", "8c 1b 8b 10s 10c", then="4c")
STEP = "section:not([hidden])"
# Marks lift a card by a transform, which offsets leave out.
PLACES = """(all) => Object.fromEntries(all.map((element) => {
  const { x, y } = element.offsetParent.getBoundingClientRect();
  const { dataset, id, offsetLeft, offsetTop, offsetWidth } = element;
  return [dataset.move ?? dataset.face ?? id, [x + offsetLeft, y + offsetTop, offsetWidth]];
}))"""


def places(page, selector=f"{HAND}, {TABLE}"):
    return page.eval_on_selector_all(selector, PLACES)


def moved(before, now):
    """By more than the pixel that rounding may cost."""
    return [name for name, place in now.items() if place != pytest.approx(before.get(name, place), abs=1.1)]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_quick_taps_aimed_before_the_choice_play_the_cards_aimed_at(visitor, site):
    guest = visitor(has_touch=True)
    for size in SIZES[:3]:
        guest.resize(size)
        page = guest.sit(seed_table(site, SEVEN_WAYS, ["Ada", "Bea"])[0])
        page.wait_for_selector(PLAYABLE)
        for point in list(map(middle, [in_hand(page, "4c"), on_table(page, "1d"), on_table(page, "10s")])):
            page.touchscreen.tap(*point)
        expect(in_hand(page, "4c")).to_have_count(0, timeout=10_000)
        assert played(site, page)[5:] == ["4c:1d+10s"], size


@pytest.mark.parametrize(("language", "players"), [("en", 2), ("it", 4)])
def test_nothing_moves_while_a_choice_opens_and_narrows(visitor, site, language, players):
    guest = visitor(language=language)
    page = guest.sit(seed_table(site, twenty_five_captures(Rules(players=players)))[0])
    for size in SIZES:
        guest.resize(size)
        before = places(page)
        in_hand(page, "10s").click()
        before |= places(page, "#cancel-choice")
        for card in ("4c", "3d", "1c"):
            on_table(page, card).click()
            now = places(page, f"{HAND}, {TABLE}, #cancel-choice, [data-move]")
            assert moved(before, now) == [], (size, card)
            before |= now
            if card == "3d":
                assert page.locator("[data-move]").count() == 4
        expect(page.locator("[data-move]")).to_have_count(1)
        page.click("#cancel-choice")


def test_a_hint_that_arrives_in_the_middle_of_a_choice_moves_nothing(visitor, site):
    guest, asked = visitor(SIZES[0], language="it"), []
    guest.page.route("**/hints*", lambda route: asked.append(route))
    page = guest.sit(seed_table(site, CHOICE, practice=True)[0])
    page.wait_for_selector(PLAYABLE)
    page.click("#teach")
    expect(page.locator("#hint")).to_be_visible()
    in_hand(page, "7d").click()
    before = places(page)
    asked.pop().continue_()
    page.wait_for_selector(f"{HAND}.advised")
    assert moved(before, places(page)) == []
    page.click("#cancel-choice")
    expect(page.locator("#hint .move")).to_be_visible()


def test_a_second_tap_neither_answers_a_dialog_nor_falls_through_it(visitor, site):
    guest = visitor(has_touch=True)
    hold_timers(guest, DOUBLE_TAP_MS)
    page = guest.sit(seed_table(site, CHOICE, ["Ada", "Bea"])[0])
    page.wait_for_selector(PLAYABLE)
    for target, opened in [("[data-open=menu]", ["menu"]), ("#menu-resign", ["resign"]), (HAND, [])]:
        for point in [middle(page.locator(target).first)] * 2:
            page.touchscreen.tap(*point)
        assert page.eval_on_selector_all("dialog[open]", "(all) => all.map(({ id }) => id)") == opened
        release(page)
    assert (page.locator(".lifted").count(), played(site, page)) == (0, [])


def test_a_double_tap_on_the_sheet_plays_no_card_and_one_may_still_confirm_a_card(visitor, site):
    guest = visitor(settings={"confirm": True})
    hold_timers(guest, DOUBLE_TAP_MS)
    page = guest.sit(seed_table(site, before_the_last_play(Rules()))[0])
    page.dblclick(PLAYABLE)
    onward = page.locator("#sheet [data-action=next]")
    onward.click(trial=True)
    release(page)
    x, y = middle(onward)
    page.mouse.click(x, y)
    page.wait_for_selector(PLAYABLE)
    assert page.evaluate(f"document.elementFromPoint({x}, {y}).matches('{HAND}')")
    page.mouse.click(x, y)
    assert page.locator(".lifted").count() == 0


def test_taps_on_the_bottom_edge_count_though_the_card_rises(visitor, site):
    guest = visitor(settings={"confirm": True}, has_touch=True)
    hold_timers(guest, DOUBLE_TAP_MS)
    page = guest.sit(seed_table(site, before_the_last_play(Rules()))[0])
    box = page.wait_for_selector(PLAYABLE).bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] - 2)
        page.evaluate("Promise.all(document.getAnimations().map(({ finished }) => finished))")
    expect(page.locator(HAND)).to_have_count(0, timeout=10_000)


def tap_again(page, finger, button):
    """The worst case: the new button lies just where the finger was."""
    page.evaluate("(top) => scrollBy({ top, behavior: 'instant' })", middle(button)[1] - finger[1])
    assert middle(button) == pytest.approx(finger, abs=20)
    page.mouse.click(*finger)


def test_a_double_tap_in_the_lesson_counts_once(visitor):
    guest = visitor(SIZES[0])
    hold_timers(guest, DOUBLE_TAP_MS)
    page = guest.goto("/guides/lesson")
    move = STEPS["match"].move
    for card in (move.card, *move.taken):
        page.dblclick(f"{STEP} [data-card='{card}']")
    expect(page.locator(f"{STEP} [aria-pressed=true]")).to_have_count(2)
    release(page)
    finger = middle(page.locator(f"{STEP} [data-action=try]"))
    page.mouse.click(*finger)
    tap_again(page, finger, page.locator(f"{STEP} [data-action=next]"))
    assert page.evaluate("location.hash") == ""
    release(page)
    page.mouse.click(*finger)
    assert page.evaluate("location.hash") == "#2"

    page.locator("#steps a").last.click()
    expect(page.locator(".tries strong")).to_be_visible()
    release(page)
    answers = []
    page.on("request", lambda request: "/points" in request.url and answers.append(request.post_data_json))
    yours = page.locator("[data-winner=you]")
    yours.scroll_into_view_if_needed()
    finger = middle(yours)
    page.mouse.click(*finger)
    expect(page.locator(".tries strong")).to_contain_text("Coins")
    tap_again(page, finger, yours)
    release(page)
    page.click("[data-winner=nobody]")
    expect(page.locator(".tries strong")).to_contain_text("Settebello")
    assert [answer["winner"] for answer in answers] == ["you", "nobody"]


def test_the_lessons_cards_stay_put_between_two_taps(visitor):
    page = visitor(SIZES[0], language="it").goto("/guides/lesson")
    card = page.locator(f"{STEP} {HAND}").first
    card.click(trial=True)
    before = places(page, f"{STEP} [data-card]")
    tap(page, card)
    expect(card).to_have_attribute("aria-pressed", "true")
    assert places(page, f"{STEP} [data-card]") == before


def test_the_calculators_keys_stay_put_and_take_a_double_tap_as_one(visitor):
    guest = visitor(SIZES[0], language="it")
    hold_timers(guest, DOUBLE_TAP_MS)
    page = guest.goto("/guides/calculator")
    key = page.locator("button[data-face='7d']")
    key.dblclick()
    expect(key).to_have_attribute("aria-pressed", "true")
    place = "(key) => key.getBoundingClientRect().y + scrollY"
    before = key.evaluate(place)
    page.click("#lacks-suit")
    page.check("[name=side][value='1']")
    page.click("button[data-face='6d']")
    assert key.evaluate(place) == before
    page.click("#lacks-suit")
    expect(page.locator("#primiera-verdict")).to_contain_text("Nessuno")
    assert key.evaluate(place) == before
