"""A rematch between people is an offer, and counts only for those who play it."""

import pytest
from playwright.sync_api import expect

from scopa import Rules
from tests.support.browser import HAND, TABLE, axe_violations, play_deal, table_id
from tests.support.friends import ask, menu
from tests.support.games import before_the_last_play, scripted
from tests.support.seeding import seed_table
from tests.support.server import wait_for


@pytest.fixture
def finished(pair):
    """Bea has just beaten Ada."""
    guests = pair(before_the_last_play(Rules(target=1), lambda match: match.winner == 1))
    play_deal(guests[0].page)
    return guests


def test_an_offer_is_declined_changed_and_accepted(finished, visitor):
    ada, bea = (guest.page for guest in finished)
    first = table_id(ada)
    watcher = visitor().goto(ada.url)
    watcher.click("#watch-table")
    expect(ada.locator("#score")).to_contain_text("Quick game:")
    bea.wait_for_selector("#sheet[open]")
    bea.keyboard.press("Escape")
    ada.dblclick("#sheet [data-action=rematch]", delay=100)
    expect(bea.locator("#sheet[open] #sheet-people")).to_contain_text("Ada offers a rematch.")
    assert axe_violations(bea) == []
    expect(ada.locator("#sheet-foot")).to_contain_text("Waiting…")
    bea.click("#sheet [data-action=decline]")
    expect(ada.locator("#sheet-people")).to_contain_text("Bea said no.")
    expect(ada.locator("#sheet")).not_to_contain_text("Waiting")
    bea.click("#sheet [data-action=terms]")
    bea.check("[name=terms-target][value='16']")
    bea.click("#terms-send")
    expect(ada.locator("#sheet-people")).to_contain_text("Bea offers a rematch.Two players · To 16")
    ada.click("#sheet [data-action=rematch]")
    for page in (ada, bea):
        expect(page.locator(HAND)).to_have_count(3)
    assert table_id(ada) == table_id(bea) != first
    watcher.click("#sheet >> text=Watch the rematch")
    expect(watcher.locator(TABLE)).to_have_count(4)
    menu(ada, "#menu-resign")
    ada.click("#resign .primary")
    expect(bea.locator("#sheet-people")).to_contain_text("Matches won: 2–0")


def test_going_on_without_someone_who_went_home_keeps_a_seat_open_for_them(finished):
    ada, bea = (guest.page for guest in finished)
    ada.click("#sheet >> text=Home")
    expect(bea.locator("#seat-across")).to_contain_text("Left")
    expect(bea.locator("#sheet-people")).to_contain_text("Ada is not at the table.")
    expect(bea.locator("#connection")).to_be_empty()
    bea.click("#sheet [data-action=rematch]")
    bea.click("#sheet [data-action=start]")
    expect(bea.locator("#lobby [data-seat='0']")).to_contain_text("Open seat")
    ada.go_back()
    ada.click("#sheet >> text=Go to the rematch")
    ada.fill("#sit-name", "Ada")
    ada.keyboard.press("Enter")
    expect(bea.locator(HAND)).to_have_count(3)


def test_a_rematch_dealt_without_asking_waits_at_home_and_counts_only_if_joined(finished, site):
    ada, bea = finished
    first = table_id(ada.page)
    ada.goto("/")
    rematch = ask(site, {"id": first, "token": bea.stored("seats")[first]["token"]}, "/rematch")
    expect(ada.goto("/").locator("#continue a")).to_have_attribute("href", f"/t/{rematch['id']}")
    ask(site, rematch, "/resign")
    ada.goto("/")
    wait_for(lambda: ada.stored("seats")[rematch["id"]].get("done"))
    assert list(ada.stored("results")) == [first]


def test_a_match_in_which_hops_played_every_card_is_not_counted(visitor, site):
    ada, bea = seed_table(site, scripted(Rules(target=1), "9d 9c 9s 9b", ""), ["Ada", "Bea"])
    guest = visitor()
    guest.sit(ada).goto("about:blank")
    ask(site, ada, "/leave")
    ask(site, bea, "/bots", seat=0, level="easy")
    wait_for(lambda: ask(site, bea, method="GET")["plays"])
    ask(site, bea, "/resign")
    expect(guest.goto(f"/t/{ada['id']}").locator("#sheet")).to_contain_text("You did not play in this match")
    assert guest.page.evaluate("localStorage['scopa.results']") is None
