"""The guides, the first lesson and the calculator, on the smallest phone."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from scopa.answers.lesson import STEPS
from scopa.coach.ideas import IDEAS
from scopa.web.pages.guides.shelf import EMBLEMS
from tests.support.browser import HAND, SIZES, axe_violations, cards

SMALL = SIZES[0]
STEP = "section:not([hidden])"
SAID = f"{STEP} [role=status]"
# Links inside a sentence are exempt from the size of targets.
MISFITS = """() => [...document.querySelectorAll("main :is(a, button, input, summary, .card), header a")]
  .filter((element) => {
    const { width, height, left, right } = element.getBoundingClientRect();
    const small = !element.matches("span, article :is(p, li) > a") && Math.min(width, height) < 44;
    return width > 0 && (small || left < 0 || right > document.documentElement.clientWidth);
  })
  .map((element) => element.outerHTML.slice(0, 120))"""


def try_move(page, card, *taken):
    for each in (card, *taken):
        if (button := page.locator(f"{STEP} [data-card='{each}']")).get_attribute("aria-pressed") == "false":
            button.click()
    page.click(f"{STEP} [data-action=try]")


def tap(page, names):
    for card in names.split():
        page.click(f"#calculator [data-face='{card}']")


def test_the_lesson_from_a_wrong_try_to_a_real_game(visitor):
    page = visitor(SMALL, settings={"level": "hard", "players": 4}).goto("/guides/lesson")
    page.click("[data-step=match] [data-card='5d']")
    page.click("[data-step=match] [data-card='9b']")
    expect(page.locator(f"{STEP} [data-action=try]")).to_be_in_viewport(ratio=1)
    try_move(page, "5d", "9b")
    expect(page.locator(SAID)).to_contain_text("the knight of clubs is worth 9")
    assert axe_violations(page) == []
    for name, step in STEPS.items():
        expect(page.locator(f"[data-step={name}]")).to_be_visible()
        assert page.evaluate(MISFITS) == []
        try_move(page, step.move.card, *step.move.taken)
        expect(page.locator(f"{STEP} [data-action=next]")).to_be_focused()
        page.keyboard.press("Enter")
    page.click("[data-winner=hops]")
    expect(page.locator(SAID)).to_have_text("Not quite. You have 21 and Hops has 19.")
    for point, winner in {"Cards": "you", "Coins": "nobody", "Settebello": "you", "Primiera": "hops"}.items():
        expect(page.locator(".tries strong")).to_contain_text(point)
        page.click(f"[data-winner={winner}]")
    expect(page.locator(".tally tfoot td")).to_have_text(["3", "1"])
    assert axe_violations(page) == []
    page.click(f"{STEP} [data-action=next]")
    with page.expect_request("**/api/tables") as opening:
        page.click("#play-easy")
    assert opening.value.post_data_json["seats"] == ["me", "easy"]
    expect(page.locator(f"#game {HAND}")).to_have_count(3)


def test_the_calculator_names_a_winner_only_when_every_side_is_counted(visitor):
    person = visitor(SMALL)
    page = person.goto("/guides/calculator")
    verdict = page.locator("#primiera-verdict")
    page.wait_for_selector("button[data-face]")
    person.context.set_offline(True)
    tap(page, "7d 7c 7s 10b")
    expect(page.locator("#total-0")).to_have_text("73")
    expect(verdict).to_have_text("Still to count: Them.")
    page.check("[name=side][value='1']")
    tap(page, "6d 6c 6s")
    expect(verdict).to_have_text("Them: tap the best card in each suit.")
    page.click("#lacks-suit")
    expect(verdict).to_have_text("Primiera: Us, with 73.")
    tap(page, "7b")
    expect(verdict).to_have_text("Primiera: Them, with 75.")
    assert axe_violations(page) == []
    page.click("#clear-cards")
    expect(page.locator("#calculator [aria-pressed=true]")).to_have_count(0)

    page.check("[name=sides][value='3']")
    for side, pile in enumerate(["7d 7c 6s 6b", "5d 5c 5s 5b", "6d 6c 7s 7b"]):
        expect(verdict).not_to_contain_text("Primiera")
        page.check(f"[name=side][value='{side}']")
        tap(page, pile)
    expect(verdict).to_have_text("Level at 78, so nobody scores.")


def test_a_game_waits_while_its_player_reads_with_french_suits_and_full_storage(visitor):
    person = visitor(SMALL, settings={"deck": "french"})
    person.context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page = person.start()
    hand = cards(page, HAND)
    page.click("[data-open=rules]")
    page.click("#rules a")
    page.wait_for_selector("html[data-deck=french]:has(#back-to-game)")
    page.click("article a[href^='/guides/scoring']")
    expect(page.get_by_role("heading", name="Diamonds", exact=True)).to_be_visible()
    expect(page.get_by_role("img", name="queen of hearts").first.locator("use").first).to_have_attribute(
        "href", re.compile("french.svg#card-9c$")
    )
    assert "coin" not in page.inner_text("main").lower()
    assert axe_violations(page) == []
    page.click("#back-to-game")
    expect(page.locator(HAND)).to_have_count(3)
    assert cards(page, HAND) == hand


def test_every_guide_fits_a_phone_in_italian(visitor):
    person = visitor(SMALL, language="it")
    for address in ("", *(f"/{slug}" for slug in EMBLEMS)):
        assert person.goto(f"/guides{address}?table={'0' * 32}").evaluate(MISFITS) == [], address


def test_without_scripts_the_lesson_is_a_page_of_puzzles(visitor):
    page = visitor(SMALL, java_script_enabled=False).goto("/guides/lesson")
    expect(page.locator("[data-step]:visible")).to_have_count(len(STEPS) + 1)
    expect(page.get_by_role("img", name="7 of coins").first).to_be_visible()
    page.locator("summary").first.click()
    expect(page.get_by_text("The 5 takes the 5")).to_be_visible()


@pytest.mark.parametrize(
    "address", ["/guides", "/guides/tips", "/guides/lesson", f"/guides/ideas/{IDEAS[0].key}"]
)
def test_a_guide_passes_on_the_way_back_to_a_table(visitor, address):
    table = "0123456789abcdef" * 2
    page = visitor().goto(f"{address}?table={table}")
    expect(page.locator("#back-to-game")).to_have_attribute("href", f"/t/{table}")
    queries = page.eval_on_selector_all("a[href*='/guides']", "(links) => links.map((link) => link.search)")
    assert set(queries) == {f"?table={table}"}


def test_what_is_no_tables_id_is_ignored(visitor):
    person = visitor()
    for table in ('"><script>alert(1)</script>', "../review", "//example.test", "0" * 32 + "\n", ""):
        page = person.goto(f"/guides/tips?{urlencode({'table': table})}")
        page.wait_for_selector("html[data-deck]")
        assert page.locator("#back-to-game[href], a[href*='table=']").count() == 0
