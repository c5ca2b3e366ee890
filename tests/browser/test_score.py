"""The scorekeeper, as people at a real table use it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import check
from tests.support.browser import SIZES

ROWS = ("cards", "coins", "settebello", "primiera")
FITS = """() => [...document.querySelectorAll(".total b, .who > *, #state, #next")].every((part) => {
  const [box, room] = [part, part.closest("li, .stage")].map((each) => each.getBoundingClientRect());
  return box.left >= room.left && box.right <= room.right + 0.5 && box.bottom <= innerHeight;
})"""
WAKE_LOCK = """window.locks = [];
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
  const lock = Object.assign(new EventTarget(), { released: false });
  lock.release = async () => { lock.released = true; lock.dispatchEvent(new Event("release")); };
  locks.push(lock);
  return lock;
} } });"""


def start(person, *names, rules=()):
    page = person.goto("/score")
    page.check(f"[name=seats][value='{len(names)}']")
    for field, name in zip(page.locator("[name=name]").all(), names, strict=False):
        field.fill(name)
    if rules:
        page.click("#setup summary")
    for key in rules:
        page.check(f"[name=terms-{key}]")
    page.click("#setup-save")
    return page


def press(page, selector):
    """By keyboard, since a second tap on the same spot would be taken for a double tap."""
    page.press(selector, "Enter")


def mark(page, scope=(), **winners):
    for row, side in winners.items():
        page.press(f"[name=won-{row}][value='{side}']", "Space")
    for side, count in enumerate(scope):
        for _ in range(count):
            press(page, f"[data-row=scope] [data-step=plus] >> nth={side}")


def add_deal(page, winners, scope=()):
    press(page, "#next")
    mark(page, scope, **dict(zip(ROWS, winners, strict=True)))
    press(page, "#save-deal")


def shows(page, *totals):
    expect(page.locator(".total")).to_have_text(list(map(str, totals)))


def test_a_match_is_tied_won_corrected_and_undone_with_no_network(visitor):
    person = visitor()
    page = start(person, "Ada", "<b>Bea</b>")
    person.context.set_offline(True)
    state = page.locator("#state")
    page.click("#next")
    page.check("[name=won-cards][value='0']")
    expect(page.locator(".stepper:visible")).to_have_count(2)
    page.click("#save-deal")
    expect(page.locator(".toast")).to_have_text("Still to mark: Coins, Settebello and Primiera.")
    mark(page, (7, 1), coins="nobody", settebello=0, primiera=0)
    press(page, "#save-deal")
    shows(page, 10, 1)
    expect(page.locator("#totals li:has(.badge) strong")).to_have_text("<b>Bea</b>")
    add_deal(page, (0, 1, 1, 1), (0, 7))
    expect(state).to_contain_text("Level at 11: play another deal.")
    add_deal(page, (0, 1, 1, 1))
    expect(state).to_contain_text("Winner: <b>Bea</b>")
    expect(page.get_by_role("button", name="New match")).to_have_count(1)

    page.click("[data-deal='0']")
    mark(page, coins=0)
    press(page, "#save-deal")
    shows(page, 11, 1)
    expect(state).to_contain_text("Winner: Ada")
    expect(page.locator(".ended ~ tr")).to_have_count(2)
    expect(page.locator("[data-deal='0']")).to_be_focused()
    press(page, "#undo")
    shows(page, 12, 14)
    page.click("[data-deal='1']")
    press(page, "#delete-deal")
    shows(page, 11, 4)
    for way, totals in [("undo", (12, 14)), ("undo", (11, 11)), ("redo", (12, 14))]:
        press(page, f"#{way}")
        shows(page, *totals)


def test_three_sides_settle_a_primiera_and_it_all_fits_every_screen(visitor):
    person = visitor(SIZES[0], language="it")
    page = start(person, "Mariagrazia Dell’Acquaviva", "", "Bea", rules=["napola", "re_bello"])
    press(page, "#next")
    mark(page, (9,), cards=0, coins=0, settebello=1, re_bello=2, napola=0)
    press(page, "[data-row=napola] [data-step=plus]")
    check(page)
    page.click("#count-primiera")
    for side, pile in enumerate(["6d 6c 6s 6b", "", "7c 7s 7b 10d"]):
        expect(page.locator("#use-count")).to_be_disabled()
        page.check(f"[name=side][value='{side}']")
        for key in [f"[data-face='{card}']" for card in pile.split()] or ["#lacks-suit"]:
            press(page, key)
    check(page)
    page.click("#use-count")
    expect(page.locator("[name=won-primiera][value='2']")).to_be_checked()
    press(page, "#save-deal")
    shows(page, 15, 1, 2)
    check(page)
    for size in SIZES:
        person.resize(size)
        assert page.evaluate(FITS), size
        assert page.locator(".total b").first.evaluate("(b) => parseInt(getComputedStyle(b).fontSize)") >= 90


def test_a_reload_and_a_second_tab_keep_one_score(visitor):
    person = visitor()
    page = start(person, "Ada", "Bea")
    press(page, "#next")
    mark(page, (0, 2), cards=0)
    page.reload()
    other = person.context.new_page()
    other.goto("/score")
    press(other, "#next")
    press(page, "#next")
    mark(page, coins=0, settebello=0, primiera=1)
    press(page, "#save-deal")
    expect(other.locator(".toast")).to_have_text("The score was changed in another tab.")
    expect(other.locator("#marking")).to_be_hidden()
    shows(other, 3, 3)
    other.reload()
    press(other, "#undo")
    shows(page, 0, 0)


def test_a_new_match_keeps_the_old_one_and_refuses_rules_that_clash(visitor):
    page = start(visitor(), "Ada", "Bea", rules=["ace_sweeps"])
    press(page, "#change-match")
    press(page, "[value=fifteen]")
    page.press("[name=terms-ace_sweeps]", "Space")
    expect(page.locator(".toast")).to_contain_text("an ace can't take everything")
    check(page)
    expect(page.locator("[name=terms-ace_sweeps]")).not_to_be_checked()
    press(page, "#setup-save")
    add_deal(page, (0, 0, 0, 1))
    press(page, "#new-match")
    expect(page.locator("[name=dealer][value='1']")).to_be_checked()
    press(page, "#setup-save")
    add_deal(page, (1, 1, 1, 1))
    press(page, "#earlier .entry")
    shows(page, 3, 1)
    press(page, "#change-match")
    page.check("[name=terms-target][value='1']")
    press(page, "#setup-save")
    expect(page.locator("#state")).to_contain_text("Winner: Ada")
    press(page, "#earlier .icon-button")
    expect(page.locator("#forgotten")).to_contain_text("4")
    press(page, "#forget-check [data-close=yes]")
    expect(page.locator("#earlier")).to_be_hidden()


def test_cirulla_has_its_declarations_and_the_win_by_all_ten_coins(visitor):
    page = visitor().goto("/score")
    press(page, "[value=cirulla]")
    press(page, "#setup-save")
    press(page, "#next")
    mark(page, cards=0, coins=0, settebello=0, primiera=0, piccola=0, grande=0, outright=0)
    for points in (3, 3, 10):
        press(page, f"[data-row=declared_{points}] [data-step=plus] >> nth=1")
    check(page)
    press(page, "#save-deal")
    shows(page, 12, 16)
    expect(page.locator("#state")).to_contain_text("Winner: Us")
    expect(page.locator("#deal-list")).to_contain_text("All ten coins")


def test_it_says_that_the_screen_stays_on_only_while_it_does(visitor):
    person = visitor()
    page = start(person, "", "")
    note = page.locator("#awake")
    expect(note).to_contain_text("isn’t keeping the screen on")
    person.context.add_init_script(WAKE_LOCK)
    page.reload()
    expect(note).to_contain_text("The screen stays on")
    page.evaluate("locks[0].release()")
    expect(note).to_contain_text("isn’t keeping the screen on")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(note).to_contain_text("The screen stays on")
    add_deal(page, (0, 0, 0, 0), (7,))
    expect(note).to_be_hidden()
    assert page.evaluate("locks.map(({ released }) => released)") == [True, True]


@pytest.mark.parametrize("fault", ["full", "damaged"])
def test_it_goes_on_when_storage_fails(visitor, fault):
    person = visitor()
    match = {"names": ["", ""], "rules": {"players": 2, "target": 11}, "dealer": 0, "deals": [], "played": 1}
    good = match | {"deals": [{"scope": [2, 0]}]}
    data = {"match": match | {"deals": [{"scope": "2"}]}, "earlier": [None, good]}
    stored = f"localStorage['scopa.score'] = {json.dumps(json.dumps({'format': 1, 'data': data}))}"
    full = "Storage.prototype.setItem = () => { throw new Error('full'); }"
    person.context.add_init_script(full if fault == "full" else f"if (location.host) {stored}")
    page = start(person, "", "")
    add_deal(page, (0, 0, 0, 1))
    shows(page, 3, 1)
    expect(page.locator("#unkept")).to_be_visible(visible=fault == "full")
    expect(page.locator("#earlier li")).to_have_count(int(fault == "damaged"))
