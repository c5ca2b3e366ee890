"""The home page: options, other games, languages, weight and reports."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from scopa import Rules
from tests.support.browser import HAND, PHONE, PLAYABLE, play_card, play_deal
from tests.support.games import before_the_last_play
from tests.support.seeding import seed_table

FIRST_VISIT_BYTES, LATER_VISIT_BYTES = 300_000, 25_000
PLACES = """[...document.querySelectorAll("#play, .chosen, .next-up, .tile, .people, .people .button")]
  .map((part) => part.getBoundingClientRect()).map(({ top, bottom }) => [top, bottom])"""
CUT_SHORT = """[...document.querySelectorAll(".caption small")]
  .filter((news) => news.scrollHeight > news.clientHeight + 2).map((news) => news.textContent)"""


def test_a_tap_on_play_before_the_scripts_arrive_starts_the_game(visitor):
    page, held = visitor().page, []
    page.route("**/home/home.js", lambda route: held.append(route))
    page.goto("/", wait_until="commit")
    page.click("[data-action=play]")
    expect(page.locator("#play-summary")).to_be_empty()
    held.pop().continue_()
    expect(page.locator(HAND)).to_have_count(3)


@pytest.mark.parametrize("language", ["en", "it", "es"])
def test_all_but_the_guides_shows_on_a_phone_and_the_news_moves_nothing(visitor, site, language):
    guest = visitor(language=language)
    page = guest.goto("/")
    expect(page.locator("#play-summary")).not_to_be_empty()
    new = page.evaluate(PLACES)
    assert len(new) == 11
    assert max(bottom for _top, bottom in new) <= PHONE[1]
    assert page.evaluate(CUT_SHORT) == []

    guest.sit(seed_table(site, before_the_last_play(Rules()))[0])
    solved = {"at": 1, "difficulty": 1, "first": "right", "seen": 1, "solved": True}
    day = {"table": "gone", "onTime": True, "over": True, "margin": 4, "par": -6}
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    for name, data in {"puzzles": {"tried": {"a": solved}}, "daily": {today: day}}.items():
        page.evaluate(f"(data) => localStorage['scopa.{name}'] = JSON.stringify({{format: 1, data}})", data)
    guest.goto("/").wait_for_selector("#continue a b")
    news = {"en": "1 solved", "it": "1 risolto", "es": "1 resuelto"}
    expect(page.locator("#puzzle-news")).to_have_text(news[language])
    expect(page.locator("#daily-news")).to_contain_text("10")
    assert page.evaluate(PLACES) == new
    assert page.evaluate(CUT_SHORT) == []


def test_more_games_and_the_way_back_to_standard_scopa(visitor):
    page = visitor().goto("/")
    summary = page.locator("#play-summary")
    expect(summary).to_have_text("Easy · Two players · To 11")
    page.click("#play-summary")
    expect(page.locator("#options [value=standard]")).to_have_attribute("aria-pressed", "true")
    page.click("#options [value=scientifico]")
    expect(page.locator("#options .game-note")).to_contain_text("ten cards each and an empty table")
    expect(summary).to_have_text("Easy · Partners · Scopone scientifico · To 11")
    page.click("#play-chosen")
    expect(page.locator(HAND)).to_have_count(10)
    expect(page.locator("#lettering")).to_have_text("Scopone scientifico")
    page.go_back()
    page.click("#play-summary")
    page.check("#options [name=players][value='3']")
    expect(summary).to_have_text("Easy · Three players · To 11")
    page.click("#options [value=cirulla]")
    page.reload()
    expect(summary).to_have_text("Easy · Three players · Cirulla · To 51")


def test_a_game_brings_its_target_and_keeps_the_switches_that_go_with_it(visitor):
    stored = {"players": 2, "target": 16, "napola": True, "re_bello": True, "ace_sweeps": True}
    page = visitor(settings=stored).goto("/")
    page.click("#play-summary")
    for game, rules in [
        ("scopone", "Partners · Scopone · Napola · Re bello · Asso piglia tutto · To 16"),
        ("escoba", "Two players · Escoba · Napola · Re bello · To 21"),
        ("cirulla", "Two players · Cirulla · Re bello · To 51"),
        ("standard", "Two players · To 11"),
    ]:
        page.click(f"#options [value={game}]")
        expect(page.locator("#play-summary")).to_have_text(f"Easy · {rules}")


def test_rules_that_do_not_combine_are_explained_and_undone(visitor):
    page = visitor(settings={"players": 4, "hand": 9, "fifteen": True}).goto("/")
    page.click("#play-summary")
    page.click("#options summary")
    page.click("#options [name=terms-ace_scopa]")
    expect(page.locator(".toast")).to_contain_text("every capture must make 15")
    expect(page.locator("#options [name=terms-ace_scopa]")).not_to_be_checked()
    expect(page.locator("#play-summary")).to_have_text("Easy · Partners · Scopone · Scopa a 15 · To 11")
    page.click("#options [value=standard]")
    page.check("#options [name=terms-ace_scopa]")
    expect(page.locator("#options [name=terms-ace_sweeps]")).to_be_checked()
    expect(page.locator("#play-summary")).to_have_text("Easy · Partners · An ace’s sweep scores · To 11")


def test_the_language_follows_the_browser_until_it_is_switched(visitor):
    guest = visitor(language="it-IT")
    page = guest.start()
    expect(page.locator("#prompt")).to_have_text("Tocca a te: gioca una carta.")
    page.click("[data-open=menu]")
    page.click("#menu [data-open=settings]")
    page.click("#settings [hreflang=en]")
    expect(page.locator("#prompt")).to_have_text("Your turn: tap a card.")
    expect(guest.goto("/").locator("#play")).to_have_text("Play")


def test_a_mexican_browser_gets_spanish_and_the_languages_share_a_line(visitor):
    page = visitor((360, 640), language="es-MX").goto("/")
    expect(page.locator("#play")).to_have_text("Jugar")
    tops = page.eval_on_selector_all("footer [hreflang]", "(links) => links.map((link) => link.offsetTop)")
    assert tops == [tops[0]] * 3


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


def report(page, opener, place):
    """Sends a report, and gives the request's body."""
    page.click(f"{opener} [data-open=report]")
    expect(page.locator("#report-place")).to_have_text(place)
    page.fill("#report textarea", "The frog <b>winked</b>")
    with page.expect_request("**/api/reports") as sent:
        page.click("#report .primary")
    expect(page.locator(".toast")).to_contain_text("Your report has reached")
    assert "authorization" not in sent.value.headers
    return sent.value.post_data


def test_a_report_reaches_the_operator_with_its_place_and_no_token(visitor, site):
    guest, [ticket] = visitor(), seed_table(site, before_the_last_play(Rules()))
    page, table = guest.sit(ticket), f"/t/{ticket['id']}"
    page.wait_for_selector(PLAYABLE)
    page.click("[data-open=menu]")
    sent = report(page, "#menu", f"{table} · Deal 1 · Play 36")
    play_deal(page)
    guest.goto(f"{table}/review").wait_for_selector("#step")
    page.locator("#step").fill("4")
    page.dblclick("#next")
    sent += report(page, "footer", f"{table}/review · Deal 1 · Play 7")
    sent += report(guest.goto(f"{table}%23seat={ticket['token']}"), "footer", table)
    assert ticket["token"] not in sent

    command = [sys.executable, "-m", "scopa", "reports", "--database", site.env["SCOPA_DATABASE"]]
    listing = subprocess.check_output(command, text=True)
    assert (
        f"page {table}, table {ticket['id']}, version 1, deal 1, play 36\n    The frog <b>winked" in listing
    )
    assert f"page {table}/review, table {ticket['id']}, version 2, deal 1, play 7\n" in listing
