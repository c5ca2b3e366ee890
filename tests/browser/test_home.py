"""The home page: options, other games, languages, weight and reports."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.support.browser import HAND, play_card, table_id

FIRST_VISIT_BYTES, LATER_VISIT_BYTES = 300_000, 25_000


def test_more_games_and_the_way_back_to_standard_scopa(visitor):
    page = visitor().goto("/")
    summary = page.locator("#play-summary")
    expect(summary).to_have_text("Easy · Two players · To 11")
    page.click("#more-games summary")
    page.click("[data-preset=scientifico]")
    expect(summary).to_have_text("Easy · Partners · Scopone scientifico · To 11")
    page.click("[data-action=play]")
    expect(page.locator(HAND)).to_have_count(10)
    expect(page.locator("#lettering")).to_have_text("Scopone scientifico")
    page.go_back()
    page.check("#options [name=players][value='3']")
    expect(summary).to_have_text("Easy · Three players · To 11")
    page.click("#standard")
    expect(summary).to_have_text("Easy · Two players · To 11")


def test_rules_that_do_not_combine_are_explained_and_undone(visitor):
    page = visitor().goto("/")
    page.click("#house-rules summary")
    page.check("[name=fifteen]")
    page.click("[name=ace_sweeps]")
    expect(page.locator(".toast")).to_contain_text("every capture must make 15")
    expect(page.locator("[name=ace_sweeps]")).not_to_be_checked()
    expect(page.locator("#play-summary")).to_have_text("Easy · Two players · Scopa a 15 · To 11")


def test_the_language_follows_the_browser_until_it_is_switched(visitor):
    guest = visitor(language="it-IT")
    page = guest.start()
    expect(page.locator("#prompt")).to_have_text("Tocca a te: gioca una carta.")
    page.click("[data-open=menu]")
    page.click("#menu [data-open=settings]")
    page.click("#settings [hreflang=en]")
    expect(page.locator("#prompt")).to_have_text("Your turn: tap a card.")
    expect(guest.goto("/").locator("#play strong")).to_have_text("Play")


def test_the_first_visit_is_light_and_the_second_almost_free(visitor):
    guest = visitor(language="it")
    network, sizes = guest.context.new_cdp_session(guest.page), []
    network.on("Network.loadingFinished", lambda load: sizes.append(load["encodedDataLength"]))
    network.send("Network.enable")
    for visit, budget in [("first", FIRST_VISIT_BYTES), ("later", LATER_VISIT_BYTES)]:
        sizes.clear()
        guest.goto("/").wait_for_load_state("networkidle")
        guest.page.click("[data-action=play]")
        play_card(guest.page)
        print(f"{visit} visit: {sum(sizes) / 1000:.0f} kB")
        assert 0 < sum(sizes) <= budget


def test_a_report_reaches_the_operator_with_its_table(visitor, site):
    page = visitor().start()
    page.click("[data-open=menu]")
    page.click("#menu [data-open=report]")
    page.fill("#report textarea", "The frog <b>winked</b>")
    page.click("#report .primary")
    expect(page.locator(".toast")).to_contain_text("Your report has reached")
    command = [sys.executable, "-m", "scopa", "reports", "--database", site.env["SCOPA_DATABASE"]]
    listing = subprocess.check_output(command, text=True)
    assert "The frog <b>winked</b>" in listing
    assert table_id(page) in listing
