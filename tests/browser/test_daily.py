"""The daily deal: the first try, par, the streak, sharing and past days."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support import server_client
from tests.support.browser import HAND, PLAYABLE, axe_violations, cards, play_card, play_deal, table_id
from tests.support.server_client import Guest, accepted, client_for

pytestmark = pytest.mark.slow

DAY, NOON = "2026-01-31", "2026-01-31T12:00+01:00"
DAILY, SHARE = "[data-action=daily]", "[data-action=share]"


def set_clock(guest, time):
    guest.context.clock.set_system_time(datetime.fromisoformat(time))


def played(at, zone=1, **changes):
    """A stored first try, level with par."""
    fields = {"at": 0, "zone": zone, "onTime": True, "over": True, "margin": 1, "par": 1}
    return {at: {"table": "gone"} | fields | changes}


@pytest.fixture
def player(visitor):
    def arrive(time=NOON, zone="Europe/Rome", days=None, **options):
        guest = visitor(timezone_id=zone, **options)
        set_clock(guest, time)
        if days:
            stored = json.dumps(json.dumps({"format": 1, "data": days}))
            guest.context.add_init_script(f"if (location.host) localStorage['scopa.daily'] ??= {stored};")
        return guest

    return arrive


def begin(guest, path="/"):
    guest.goto(path).click(DAILY)
    guest.page.wait_for_selector(PLAYABLE)
    return guest.page


def finish_unseen(guest, site):
    """Leaves the table, and plays the rest of its deal over HTTP."""
    table = table_id(guest.page)
    token = guest.stored("seats")[table]["token"]
    guest.page.goto("about:blank")
    with client_for(site) as http:
        return server_client.play_deal([Guest(http, table, 0, token)])


def test_the_first_try_is_scored_against_par_shared_and_never_replaced(player, site):
    guest = player(days=played("2026-01-30"))
    expect(guest.goto("/").locator("#daily-news")).to_have_text("Not played yet 1 day in a row")
    page = begin(guest)
    assert sorted(cards(page, HAND)) == ["3b", "8b", "9c"]
    play_deal(page)
    with client_for(site) as http:
        own, other = Guest(http, table_id(page)).view()["result"]["points"]
        lead = own - other - accepted(http.get(f"/api/daily/{DAY}"))["par"]
    verdict = f"{-lead} short of par"
    expect(page.locator("#sheet .final")).to_have_text(verdict)
    expect(page.locator("#sheet-banner")).to_contain_text("2 days in a row")
    page.click(f"#sheet {SHARE}")
    lines = ["Scopa, the daily deal of 31 January 2026", verdict, "2 days in a row"]
    expect(page.locator("#share-text")).to_have_value("\n".join([*lines, f"{guest.origin}/daily?date={DAY}"]))
    assert page.evaluate("navigator.clipboard") is None
    page.click("#share-copy")
    expect(page.locator(".toast")).to_have_text("Copied.")
    assert axe_violations(page) == []

    first = guest.stored("daily")
    expect(guest.goto("/").locator("#daily-news")).to_have_text(f"−{-lead} vs par 2 days in a row")
    page.click(DAILY)
    expect(page.locator("#day-verdict")).to_have_text(verdict)
    assert axe_violations(page) == []
    page.click("#day-play")
    expect(page.locator("#lettering")).to_contain_text("This try doesn’t count")
    resign(page)
    expect(page.locator("#sheet-banner")).to_contain_text("Only the first try counts.")
    assert guest.stored("daily") == first
    assert page.evaluate("localStorage['scopa.results']") is None


def resign(page):
    page.click("[data-open=menu]")
    page.click("#menu-resign")
    page.click("#resign .primary")


def test_a_reload_and_another_tab_lead_to_the_same_try_which_resigning_spends(player):
    guest = player()
    other = guest.context.new_page()
    other.goto("/daily")
    page = begin(guest)
    play_card(page)
    table = page.url
    expect(guest.goto("/").locator("#continue a")).to_contain_text("Daily deal")
    expect(page.locator("#daily-news")).to_have_text("Not finished")
    expect(other.locator("#day-play")).to_have_text("Continue")
    for tab in (page, other):
        tab.click(DAILY)
        expect(tab).to_have_url(table)
        expect(tab.locator(HAND)).to_have_count(2)
    resign(other)
    expect(page.locator("#sheet-banner")).to_contain_text("The first try is spent, without a score.")
    expect(guest.goto("/daily").locator("#day-verdict")).to_have_text("Resigned")
    expect(page.locator("#streak")).to_have_text("No streak yet")
    expect(page.locator("#day-share")).to_be_hidden()


def test_the_coach_costs_the_score_but_not_the_streak_even_after_a_take_back(player, site):
    guest = player()
    page = begin(guest)
    play_card(page)
    page.wait_for_selector(PLAYABLE)
    page.click("#teach")
    expect(page.locator("#practice")).to_contain_text("it gets no score, though it keeps your streak")
    page.click("#practice .primary")
    page.get_by_role("button", name="Take back").click()
    expect(page.locator(HAND)).to_have_count(3)
    finish_unseen(guest, site)
    expect(guest.goto("/").locator("#daily-news")).to_have_text("Played 1 day in a row")
    page.click(DAILY)
    expect(page.locator("#day-verdict")).to_have_text("Played with the coach")


@pytest.mark.parametrize(
    ("resumed", "streak"),
    [("2026-02-01T00:05+01:00", "2 days in a row"), ("2026-02-02T00:05+01:00", "No streak yet")],
)
def test_a_try_begun_before_midnight_can_be_finished_the_next_day_but_no_later(player, site, resumed, streak):
    guest = player("2026-01-31T23:58+01:00", days=played("2026-01-30"))
    begin(guest)
    set_clock(guest, resumed)
    page = begin(guest, f"/daily?date={DAY}")
    expect(page.locator("#lettering")).to_have_text("Daily deal, 31 Jan 2026")
    finish_unseen(guest, site)
    expect(guest.goto(f"/daily?date={DAY}").locator("#day-verdict")).to_contain_text("short of par")
    expect(page.locator("#streak")).to_have_text(streak)
    assert guest.stored("daily")[DAY]["onTime"] == (streak != "No streak yet")


def test_today_is_the_players_own_date(player):
    for zone, day in [
        ("Pacific/Kiritimati", "1 February"),
        ("Pacific/Honolulu", "31 January"),
    ]:
        page = player(zone=zone).goto("/daily")
        expect(page.locator("#day-title")).to_contain_text(day)


def test_what_keeps_a_streak_and_what_ends_it(player):
    guest = player(zone="Asia/Tokyo")
    page = guest.goto("/daily")
    for days, streak in [
        (played("2026-01-29", 9) | played("2026-01-30", 9), "2 days in a row"),
        (played("2026-01-29", 9), "No streak yet"),
        (played("2026-01-29", 9) | played(DAY, 9), "1 day in a row"),
        (played("2026-01-29", 9) | played("2026-01-30", 9, onTime=False) | played(DAY, 9), "1 day in a row"),
        (played("2026-01-29", 9) | played("2026-01-30", 9, margin=None) | played(DAY, 9), "1 day in a row"),
        # A flight from Los Angeles skips the 30th.
        (played("2026-01-29", -8) | played(DAY, 9), "2 days in a row"),
        ({"soon": 1, DAY: None}, "No streak yet"),
    ]:
        page.evaluate("(data) => localStorage['scopa.daily'] = JSON.stringify({ format: 1, data })", days)
        page.reload()
        expect(page.locator("#streak")).to_have_text(streak)


def test_a_past_day_gets_a_score_but_no_streak_and_a_future_one_cannot_be_chosen(player, site):
    guest = player("2026-02-01T12:00+01:00")
    page = guest.goto("/daily?date=2026-02-02")
    expect(page.locator(".toast")).to_have_text("That day has not begun here yet.")
    expect(page.locator("[data-date='2026-02-02']")).to_be_disabled()
    page.press("[data-date='2026-02-01']", "ArrowLeft")
    expect(page.locator(f"[data-date='{DAY}']")).to_be_focused()
    page.click(DAILY)
    page.wait_for_selector(PLAYABLE)
    finish_unseen(guest, site)
    expect(guest.goto(f"/daily?date={DAY}").locator("#day-verdict")).to_contain_text("short of par")
    expect(page.locator("#streak")).to_have_text("No streak yet")
