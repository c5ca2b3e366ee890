"""The main flows in each browser, with a server and without. One file, so that browsers start once."""

import json
import re
from functools import cache
from urllib.parse import urlsplit

import pytest
from selenium.webdriver import ActionChains

from scopa import Record, Rules
from scopa.answers.lesson import STEPS
from scopa.bots import hard
from scopa.coach.puzzles.collection import puzzles
from scopa.coach.review import positions
from scopa.rules.cards import card_names
from tests.support.browser import HAND, PHONE, PLAYABLE, SIZES, TABLE
from tests.support.games import before_the_last_play
from tests.support.geometry import FAULTS
from tests.support.seeding import seed_table
from tests.support.server_client import Guest, client_for, play_deal
from tests.support.static_site import FileHost
from tests.support.tour import Device

pytestmark = pytest.mark.slow

DAY = "2026-01-31"
STEP = "section:not([hidden])"
UPGRADE_HAS_ARRIVED = """return navigator.serviceWorker.ready.then(async (copy) =>
  !!(copy.installing ? false : (await copy.update(), copy.waiting)))"""
ABOUT_TO_WIN = before_the_last_play(Rules(target=1), lambda match: match.winner == 0)


def table_id(browser):
    return re.search(r"(device-)?[0-9a-f]{32}", browser.driver.current_url)[0]


def recorded_match(browser):
    return Record.parse(json.dumps(browser.ask(f"/tables/{table_id(browser)}/record"))).match


def start_quick_game(browser):
    """Against Hard."""
    browser.goto("/")
    browser.click("[data-open=next-match]")
    browser.click("#options [name=terms-target][value='1']")
    browser.click("#options [name=level][value=hard]")
    browser.click("#play-chosen")
    browser.find(PLAYABLE)


def position(browser):
    browser.find(PLAYABLE)
    return browser.cards(HAND), sorted(browser.cards(TABLE))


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


def test_the_first_screens_are_painted_and_the_table_fits(browser):
    browser.goto("/")
    browser.check_screen("home", "icon")
    browser.click("[data-open=next-match]")
    browser.check_screen("options", "icon")
    browser.click("#play-chosen")
    browser.find(PLAYABLE)
    browser.check_screen("table", "icon", "hops", "card")
    for size in (*SIZES, PHONE):
        browser.resize(size)
        browser.until(lambda: not browser.run(f"return ({FAULTS})()"), f"the table to fit {size}")


def test_a_match_against_hard_with_a_hint_is_kept_and_reviewed(player):
    start_quick_game(player)
    player.click("#teach")
    player.click("#practice .primary")
    player.find(f"{HAND}.advised")
    player.play_card()
    player.play_to_the_end()
    player.check_screen("sheet", "card")
    table, match = table_id(player), recorded_match(player)
    totals = [each.get_property("textContent") for each in player.shown("[data-total=deal] b")]
    assert totals == list(map(str, match.deals[-1].board.score().points))
    player.click("#sheet [data-open=seal]")
    player.expect_text(".seal-check", "dealt from the deck that was sealed")

    player.goto("/games")
    player.expect_text(f"[data-game='{table}']", "Hops (Hard)")
    player.click(f"[data-game='{table}']")
    player.find("#findings")
    player.expect_text("#accuracy dt", "You")


@cache
def par_of(day):
    """By the native search."""
    return Device()("GET", f"/daily/{day}")["par"]


def test_the_daily_deal_is_scored_against_par(player):
    player.goto(f"/daily?date={DAY}")
    player.click("#day-play")
    assert sorted(position(player)[0]) == ["3b", "8b", "9c"]
    player.play_to_the_end()
    own, other = recorded_match(player).scores
    player.expect_text("#sheet .final", f"{par_of(DAY) - (own - other)} short of par")


def test_a_puzzle(player):
    best = puzzles()[6].best
    player.goto("/puzzles?n=7")
    player.click(f"{PLAYABLE}[data-card='{best.card}']")
    if player.shown("#cancel-choice"):
        player.click(f"[data-move='{best}']")
    player.expect_text("#verdict h2", "Right: ")


def test_a_match_on_the_device_survives_a_killed_browser_and_an_upgrade(launch, static_versions):
    browser = launch()
    with FileHost(static_versions(1)) as host:
        browser.keep_copy(host.url)
    start_quick_game(browser)
    browser.play_card()
    before = position(browser)
    browser.kill()

    browser = launch()
    browser.origin = host.url
    browser.goto("/")
    browser.click("#continue-latest")
    assert position(browser) == before
    browser.play_card()
    before = position(browser)

    with FileHost(static_versions(2), host.port):
        browser.wait(UPGRADE_HAS_ARRIVED)
    # Firefox's driver would reload past the service worker.
    browser.driver.get(browser.driver.current_url)
    assert (position(browser), browser.run("return started")) == (before, 1)
    browser.driver.get(f"{host.url}/")
    browser.wait("return window.started === 2")
    browser.click("#continue-latest")
    assert position(browser) == before
    browser.play_card()
    assert browser.take_faults() == ""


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


def test_the_lesson(player):
    player.goto("/guides/lesson")
    player.find(f"{STEP} [data-action=try]")
    player.check_screen("lesson", "icon", "hops", "card")
    for name, step in STEPS.items():
        for card in (step.move.card, *step.move.taken):
            player.click(f"[data-step={name}] [data-card='{card}']")
        player.click(f"{STEP} [data-action=try]")
        player.click(f"{STEP} [data-action=next]")
    for point, winner in {"Cards": "you", "Coins": "nobody", "Settebello": "you", "Primiera": "hops"}.items():
        player.expect_text(".tries strong", point)
        player.click(f"[data-winner={winner}]")
    player.expect_text(".tally tfoot td", "3")
    player.click(f"{STEP} [data-action=next]")
    player.click("#play-easy")
    player.find(f"#game {PLAYABLE}")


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
    match = recorded_match(browser)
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


def test_a_page_left_in_the_middle_of_a_write_does_not_block_the_next(browser):
    browser.goto("/guides")
    browser.run(
        """const database = document.querySelector("[rel=icon]").href.replace(/art.*/, "js/lib/database.js");
           return import(database).then(({ answer, write }) => new Promise((begun) =>
             write(async ({ games }) => { for (;;) begun(await answer(games.count())); })));"""
    )
    browser.goto("/games")
    browser.find("#no-games")


def test_dragging_across_the_table_selects_nothing(browser):
    browser.goto("/")
    browser.click("[data-action=play]")
    browser.find(PLAYABLE)
    ActionChains(browser.driver).drag_and_drop(browser.find("#prompt"), browser.find("#score")).perform()
    assert browser.run("return getSelection().toString()") == ""
