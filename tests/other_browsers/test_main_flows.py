"""The main flows in WebKit and Firefox. One file, so that one test process starts the browsers."""

import json
from urllib.parse import urlsplit

import httpx
import pytest
from selenium.webdriver import ActionChains

from scopa import Record, Rules
from scopa.answers.lesson import STEPS
from scopa.bots import hard
from scopa.coach.review import positions
from scopa.rules.cards import card_names
from tests.support.browser import HAND, PHONE, PLAYABLE, SIZES, TABLE
from tests.support.games import before_the_last_play
from tests.support.geometry import FAULTS
from tests.support.seeding import seed_table
from tests.support.server_client import Guest, client_for, play_deal

pytestmark = pytest.mark.slow

STEP = "section:not([hidden])"
NEXT_ACTION = f"""return document.querySelector("{PLAYABLE}") ? "play"
  : document.querySelector("#sheet[open] :is([data-action=next], [data-action=rematch])")?.dataset.action"""
ABOUT_TO_WIN = before_the_last_play(Rules(target=1), lambda match: match.winner == 0)


def recorded_match(site, browser):
    table = urlsplit(browser.driver.current_url).path.split("/")[2]
    return Record.parse(httpx.get(f"{site.url}/api/tables/{table}/record").content).match


def win(browser, site):
    ticket = seed_table(site, ABOUT_TO_WIN)[0]
    browser.goto(f"/t/{ticket['id']}#seat={ticket['token']}")
    browser.play_card()
    browser.expect_text("#sheet-title", "You win!")


def test_these_tests_notice_what_they_are_meant_to(browser):
    assert browser.run("return isSecureContext") is False
    browser.check_screen("guides", "icon")
    browser.run("document.querySelector('.icon use').setAttribute('href', '#nothing')")
    assert len(browser.pictures()[1]) == 1
    browser.run("new Image().src = 'data:,'")
    assert "img-src" in browser.until(browser.take_faults, "a violation")
    browser.run("document.querySelector('[data-open]').dataset.open = 'nothing'")
    browser.click("[data-open=nothing]")
    assert "no fitting #nothing" in browser.until(browser.take_faults, "a script's error")


def test_a_match_against_hops(browser, site):
    browser.goto("/")
    browser.check_screen("home", "icon")
    browser.click("[data-open=next-match]")
    browser.click("#options [name=target][value='1']")
    browser.check_screen("options", "icon")
    browser.click("#play-chosen")
    browser.find(PLAYABLE)
    browser.check_screen("table", "icon", "hops", "card")
    for size in (*SIZES, PHONE):
        browser.resize(size)
        browser.until(lambda: not browser.run(f"return ({FAULTS})()"), f"the table to fit {size}")
    for _ in range(3):
        browser.play_card()
    # The first hand was played at its true pace. The rest need not take as long.
    browser.run(
        """const [wait, animate] = [setTimeout, Element.prototype.animate];
           window.setTimeout = (run, ms) => wait.call(window, run, ms < 2000 ? ms / 20 : ms);
           Element.prototype.animate = function (frames) { return animate.call(this, frames, 1); };"""
    )
    while (action := browser.until(lambda: browser.run(NEXT_ACTION), "a turn or the sheet")) != "rematch":
        if action == "play":
            browser.play_card()
        else:
            # The deal was tied.
            browser.click("#sheet [data-action=next]")
            browser.until(lambda: not browser.shown("#sheet"), "the next deal")
    browser.check_screen("sheet", "card")
    match = recorded_match(site, browser)
    totals = [each.get_property("textContent") for each in browser.shown("[data-total=deal] b")]
    assert totals == list(map(str, match.deals[-1].board.score().points))
    browser.click("#sheet [data-open=seal]")
    browser.expect_text(".seal-check", "dealt from the deck that was sealed")


@pytest.mark.parametrize("engines", [("webkit", "firefox"), ("firefox", "webkit")], ids="-invites-".join)
def test_a_friends_table(visitor, engines):
    host, friend = players = [visitor(engine) for engine in engines]
    host.goto("/")
    host.click("#with-friends")
    host.type("#friends-name", "Ada")
    host.click("#friends .primary")
    link = host.until(lambda: host.find("#invitation-link").get_property("value"), "the link")
    host.wait("return document.querySelector('#invitation-qr').decode().then(() => true, () => false)")
    host.check_screen("lobby", "icon")
    friend.goto(urlsplit(link).path)
    friend.type("#sit-name", "Bea")
    friend.click("[data-seat='1'] button")
    for _ in range(4):
        mover = host.until(lambda: next((each for each in players if each.shown(PLAYABLE)), None), "a turn")
        mover.play_card()
    friend.driver.refresh()
    host.until(lambda: [len(each.cards(HAND)) for each in players] == [1, 1], "one card each")
    host.until(lambda: sorted(host.cards(TABLE)) == sorted(friend.cards(TABLE)), "the same table")
    host.expect_text("#game", "Bea")
    friend.expect_text("#game", "Ada")
    friend.check_screen("friends", "icon", "card")


def test_the_lesson(browser):
    browser.goto("/guides/lesson")
    browser.find(f"{STEP} [data-action=try]")
    browser.check_screen("lesson", "icon", "hops", "card")
    for name, step in STEPS.items():
        for card in (step.move.card, *step.move.taken):
            browser.click(f"[data-step={name}] [data-card='{card}']")
        browser.click(f"{STEP} [data-action=try]")
        browser.click(f"{STEP} [data-action=next]")
    for point, winner in {"Cards": "you", "Coins": "nobody", "Settebello": "you", "Primiera": "hops"}.items():
        browser.expect_text(".tries strong", point)
        browser.click(f"[data-winner={winner}]")
    browser.expect_text(".tally tfoot td", "3")
    browser.click(f"{STEP} [data-action=next]")
    browser.click("#play-easy")
    browser.find(f"#game {PLAYABLE}")


def test_a_guides_cards_are_painted_in_every_deck(browser):
    for deck in ("italian", "piacentine", "french"):
        browser.run(
            "localStorage['scopa.settings'] = arguments[0]", json.dumps({"format": 1, "data": {"deck": deck}})
        )
        browser.goto("/guides/how-to-play")
        browser.run("arguments[0].scrollIntoView()", browser.find(f".card:has([href*='{deck}.svg'])"))
        browser.check_screen(f"guide-{deck}", "card")


def test_a_review_and_its_record_saved_and_opened(browser, site):
    # Compiling the search can take longer than any wait here.
    hard.warm_up()
    win(browser, site)
    browser.click("#sheet a[href*='/review']")
    browser.find("#findings")
    match = recorded_match(site, browser)
    file = browser.download("#download")
    assert Record.parse(file.read_bytes()).match == match

    browser.goto("/review")
    browser.expect_text("#status", "Open a record")
    browser.check_screen("review-empty", "hops")
    browser.upload("#file", file)
    step = int(browser.find("#step").get_property("value")) + 1
    browser.click("#next")
    table = card_names(positions(match.deals[-1])[step].board.table)
    browser.until(lambda: browser.cards(TABLE) == table, "the next play")
    browser.check_screen("review", "icon", "card")


def test_a_win_is_kept_exported_and_imported(browser, site):
    win(browser, site)
    browser.goto("/games")
    browser.expect_text("a[data-game]", "Won")
    browser.check_screen("games", "icon")
    file = browser.download("#export")
    browser.click("#reset")
    browser.click("#reset-check .primary")
    browser.find("#no-games")
    browser.upload("#import-file", file)
    browser.expect_text("a[data-game]", "Won")
    browser.goto("/progress")
    browser.expect_text("#streak", "Wins in a row: 1")


def test_the_daily_deal_the_progress_and_a_puzzle(browser, site):
    hard.warm_up()
    browser.goto("/")
    browser.click("[data-action=daily]")
    browser.play_card()
    [(table, seat)] = json.loads(browser.run("return localStorage['scopa.seats']"))["data"].items()
    browser.goto("/guides")
    with client_for(site) as http:
        play_deal([Guest(http, table, 0, seat["token"])])
    browser.goto("/")
    browser.expect_text("#daily-news", "par")
    browser.click("[data-action=daily]")
    browser.expect_text("#streak", "1 day in a row")
    browser.check_screen("daily", "icon", "hops")
    browser.click("#day-share")
    browser.click("#share-copy")
    browser.expect_text(".toast", "Copied.")

    browser.goto("/games")
    browser.expect_text("a[data-game]", "Daily")
    browser.goto("/progress")
    browser.find("#progress:not([aria-busy])")
    browser.check_screen("progress", "icon")
    browser.goto("/puzzles?n=1")
    browser.find(PLAYABLE)
    browser.check_screen("puzzle", "icon", "card")
    browser.click("#give-up")
    browser.find("#verdict h2")


def test_dragging_across_the_table_selects_nothing(browser):
    browser.goto("/")
    browser.click("[data-action=play]")
    browser.find(PLAYABLE)
    ActionChains(browser.driver).drag_and_drop(browser.find("#prompt"), browser.find("#score")).perform()
    assert browser.run("return getSelection().toString()") == ""
