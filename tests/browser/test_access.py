"""No axe-core violation, and no small target, on any screen or dialog of the home page and the table."""

import httpx
import pytest

from scopa import Rules
from tests.support.browser import PLAYABLE, axe_violations, play_deal
from tests.support.games import before_the_last_play, scripted
from tests.support.seeding import seed_table

CRAMPED = """() => {
  const scope = document.querySelector("dialog:modal") ?? document.body;
  const faults = [...scope.querySelectorAll("a, button, summary, label:has(input), textarea")]
    .filter((target) => target.checkVisibility({ visibilityProperty: true }))
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML.slice(0, 80));
  const sideways = [document.documentElement, ...scope.querySelectorAll(".dialog-body")]
    .filter((box) => box.scrollWidth > box.clientWidth);
  return [...faults, ...sideways.map((box) => `${box.className || "the page"} is too wide`)];
}"""


def check(page):
    assert axe_violations(page) == []
    assert page.evaluate(CRAMPED) == []


def check_dialogs(page, *names):
    for name in names:
        page.evaluate(f"document.getElementById('{name}').showModal()")
        check(page)
        page.keyboard.press("Escape")


@pytest.fixture
def guest(visitor):
    """The smallest screen, in the language with the longer words."""
    return visitor((360, 640), language="it")


def test_home(guest, site):
    guest.sit(seed_table(site, before_the_last_play(Rules()))[0])
    page = guest.goto("/")
    page.wait_for_selector("#continue a")
    check(page)
    page.click("[data-open=next-match]")
    page.click("#options [value=cirulla]")
    page.click("#options summary")
    check(page)
    page.keyboard.press("Escape")
    check_dialogs(page, "unfinished", "friends", "join", "settings", "report")
    check(guest.goto("/no-such-page"))


def test_before_play(guest, visitor, site):
    body = {"name": "Ada", "rules": {"players": 4, "napola": True}, "seats": ["me", "open", "hard", "open"]}
    host = guest.sit(httpx.post(f"{site.url}/api/tables", json=body).json())
    host.wait_for_selector("#invitation-qr[src]")
    check(host)
    stranger = visitor((360, 640))
    full = seed_table(site, before_the_last_play(Rules()))[0]["id"]
    for address, screen in [(host.url, "#lobby"), (f"/t/{full}", "#full"), ("/t/unknown", "#unknown")]:
        stranger.goto(address).wait_for_selector(screen)
        check(stranger.page)
    stranger.page.click("#unknown a")
    stranger.page.wait_for_selector("[data-action=play]")


def test_the_table_and_its_dialogs(guest, site):
    match = scripted(Rules(players=4), "3s 4b 1c 6c", "2s", then="7d")
    page = guest.sit(seed_table(site, match, ["Ada", "Bea", "easy", "easy"], practice=True)[0])
    page.wait_for_selector(PLAYABLE)
    check(page)
    check_dialogs(page, "menu", "rules", "seal", "phrases", "watch", "move", "practice", "resign", "leave")
    page.click("[data-zone=hand] [data-card='7d']")
    check(page)


@pytest.mark.parametrize(
    "rules", [Rules(players=3, napola=True, re_bello=True), Rules(target=1)], ids=["deal", "match"]
)
def test_the_score_sheet_and_the_winners_screen(guest, site, rules):
    page = guest.sit(seed_table(site, before_the_last_play(rules, lambda match: match.winner != 1))[0])
    play_deal(page)
    check(page)
