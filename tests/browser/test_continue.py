"""Continue, on the home page: every unfinished match can be found and told from the others."""

import json

from playwright.sync_api import expect

from scopa import Rules
from tests.browser.test_progress import store
from tests.support.browser import HAND, SIZES, axe_violations
from tests.support.games import scripted
from tests.support.seeding import seed_table

ENTRIES = "#unfinished a"
NOON = 1_780_000_000_000


def holding(guest, tickets):
    """The home page of a browser that has these seats, the oldest first."""
    seats = {each["id"]: {"token": each["token"], "at": NOON + age} for age, each in enumerate(tickets)}
    return store(guest, {"scopa.seats": json.dumps({"format": 1, "data": seats})})


def table(site, first_card="7d", **options):
    return seed_table(site, scripted(Rules(), "3s 4b 1c 6c", "", then=first_card), **options)[0]


def listed(page):
    return page.eval_on_selector_all(ENTRIES, "(all) => all.map((link) => link.pathname.slice(3))")


def test_practice_never_hides_a_match_and_like_matches_differ(visitor, site):
    matches = [table(site, card) for card in ("7d", "7c", "7s")]
    practice = [table(site, practice=True) for _ in range(7)]
    guest = visitor(SIZES[0], timezone_id="UTC")
    page = holding(guest, matches + practice)
    expect(page.locator("#continue a")).to_have_attribute("href", f"/t/{matches[-1]['id']}")
    expect(page.locator("#continue [data-face='7s']")).to_be_visible()
    page.click("#continue >> text=+9")
    expect(page.locator(ENTRIES)).to_have_count(4)
    assert listed(page) == [each["id"] for each in (*matches[::-1], practice[-1])]
    expect(page.locator(ENTRIES).first).to_contain_text("May 28, 8:26 PM")
    for entry, card in zip(page.locator(ENTRIES).all(), ("7s", "7c", "7d"), strict=False):
        expect(entry.locator(f"[data-face='{card}']")).to_be_visible()
    assert axe_violations(page) == []

    asked = []
    page.on("request", lambda request: "/api/tables/" in request.url and asked.append(request.url))
    page.reload()
    page.click("#continue-more")
    expect(page.locator(f"{ENTRIES} b")).to_have_count(4)
    assert len(asked) == 4
    page.click("#unfinished-all")
    expect(page.locator(ENTRIES)).to_have_count(10)
    expect(page.locator("#unfinished-all")).to_be_hidden()


def test_matches_stay_listed_while_the_server_fails(visitor, site):
    guest, ticket = visitor(), table(site)
    guest.page.route("**/api/tables/*", lambda route: route.fulfill(status=502, body="Bad Gateway"))
    page = holding(guest, [ticket])
    expect(page.locator("#continue a")).to_contain_text("can’t be reached")
    assert listed(page) == [ticket["id"]]
    page.unroute("**/api/tables/*")
    page.click("#continue-retry")
    expect(page.locator("#continue a")).to_contain_text("Hops (Easy)")
    expect(page.locator("#continue-retry")).to_be_hidden()
    page.click("#continue a")
    expect(page.locator(HAND)).to_have_count(3)
