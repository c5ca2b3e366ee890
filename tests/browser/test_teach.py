"""Hints at the table."""

from playwright.sync_api import expect

from scopa import Rules
from tests.support.browser import HAND, PLAYABLE, TABLE, axe_violations, cards, play_deal
from tests.support.games import before_the_last_play, scripted
from tests.support.geometry import check_every_size
from tests.support.seeding import seed_table

SWEEP = scripted(Rules(), "1s 2b 3c 4c", "", then="10d 8b 9c 8c 9s 8s")
ABOUT_TO_WIN = before_the_last_play(Rules(target=1), lambda match: match.winner == 0)


def ask_first_hint(page):
    page.wait_for_selector(PLAYABLE)
    page.click("#teach")
    expect(page.locator("#practice")).to_contain_text("never counts as a win")
    page.click("#practice .primary")
    page.wait_for_selector(f"{HAND}.advised")


def test_a_hint_marks_the_move_says_why_and_compares(visitor, site):
    guest = visitor(settings={"deck": "french"})
    page = guest.sit(seed_table(site, SWEEP)[0])
    ask_first_hint(page)
    assert cards(page, f"{HAND}.advised") == ["10d"]
    assert sorted(cards(page, f"{TABLE}.advised")) == ["1s", "2b", "3c", "4c"]
    expect(page.locator("#hint-text")).to_contain_text("scopa")
    check_every_size(guest, "hint")
    assert axe_violations(page) == []

    page.click("#hint [data-open=compare]")
    expect(page.locator("#comparison tr")).to_have_count(len(SWEEP.view(0).legal))
    expect(page.locator("#comparison tr").first.locator("td")).to_have_text(["Best", "0%"])
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    page.click("#hint-counter")
    expect(page.locator("#unseen dt")).to_have_text(["Sevens (4)", "Diamonds (9)", "Other cards (21)"])
    assert axe_violations(page) == []


def test_declining_keeps_a_match_real_but_a_coached_one_is_no_win_and_ends_the_streak(visitor, site):
    guest = visitor()
    page = guest.sit(seed_table(site, ABOUT_TO_WIN)[0])
    page.click("#teach")
    page.click("#practice >> text=Not now")
    play_deal(page)
    expect(page.locator("#sheet .level")).to_contain_text("1 of 2 stars")

    page = guest.sit(seed_table(site, ABOUT_TO_WIN)[0])
    ask_first_hint(page)
    expect(page.locator("#lettering")).to_have_text("Practice")
    page.reload()
    expect(page.locator("#lettering")).to_have_text("Practice")
    play_deal(page)
    expect(page.locator("#sheet")).to_contain_text("This was practice, so it is not counted.")
    expect(guest.goto("/").locator("#streak")).to_have_text("Wins in a row: 0 (best 1)")
    expect(page.locator("[data-against=easy] td")).to_have_text(["1", "1", "1"])


def test_friends_get_hints_at_a_practice_table_which_everyone_sees(visitor, site):
    tickets = seed_table(site, SWEEP, ["Ada", "Bea"], practice=True)
    ada, bea = (visitor().sit(ticket) for ticket in tickets)
    expect(bea.locator("#lettering")).to_have_text("Practice")
    ada.click("#teach")
    expect(ada.locator(f"{HAND}.advised")).to_have_count(1)
