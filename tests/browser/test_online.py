"""Inviting, watching, standing in, and the ways in which online tables get stuck."""

import json
import re

import httpx
from playwright.sync_api import expect

from scopa import Rules
from tests.support.browser import HAND, PLAYABLE, TABLE, cards, play_card, play_deal
from tests.support.friends import OPENING, menu, open_table
from tests.support.games import before_the_last_play
from tests.support.seeding import seed_table


def test_a_spoken_code_a_chosen_partner_and_hops_in_the_spare_seats(visitor):
    name = "<img src=x> & {name}"
    host = open_table(visitor(settings={"napola": True}), name, players=4)
    expect(host.locator("#unreachable")).to_contain_text("scopa --share")
    host.wait_for_selector("#invitation-qr[src]")
    assert (
        host.eval_on_selector("#invitation-qr", "(image) => image.decode().then(() => image.naturalWidth)")
        > 0
    )

    friend = visitor().goto("/")
    friend.click("[data-open=join]")
    friend.fill("#join input", " ".join(host.inner_text("#invitation-code").lower()))
    friend.keyboard.press("Enter")
    expect(friend.locator("#lobby-title")).to_have_text(f"{name} invites you to Scopa")
    expect(friend.locator("#lobby-notes")).to_contain_text("Napola")
    expect(friend.locator("[data-seat='2']")).to_contain_text(f"Partner of {name}")
    friend.fill("#sit-name", "x" * 25)
    friend.click("[data-seat='2'] button")
    expect(friend.locator(".toast")).to_contain_text("24")
    friend.fill("#sit-name", "Bea")
    friend.click("[data-seat='2'] button")

    expect(host.locator("[data-seat='2']")).to_contain_text("Your partner")
    host.click("[data-seat='1'] [data-level=easy]")
    host.click("[data-seat='3'] [data-level=medium]")
    expect(friend.locator("#seat-across .name")).to_have_text(name)
    expect(host.locator("#seat-left")).to_contain_text("Medium")
    expect(host.locator("#teach")).to_be_hidden()


def test_a_full_table_can_be_watched_without_any_hand(pair, visitor):
    ada, _ = pair(OPENING)
    watcher = visitor().goto(ada.page.url)
    watcher.click("#watch-table")
    play_card(ada.page)
    expect(watcher.locator(TABLE)).to_have_count(5)
    assert cards(watcher, HAND) == []
    expect(watcher.locator("#prompt")).to_have_text("Bea to play…")


def test_the_title_tells_whose_turn_it_is_and_phrases_can_be_muted(pair):
    ada, bea = (guest.page for guest in pair(OPENING))
    expect(ada).to_have_title("Your turn · Scopa")
    expect(ada.locator("link[rel=icon]")).to_have_attribute("href", re.compile("icon-calling.svg$"))
    expect(bea).to_have_title("Scopa")
    ada.click("#speak")
    ada.click("#phrase-list >> text=Bella!")
    expect(bea.locator("#announcer")).to_contain_text("Ada: Bella!")
    menu(ada, "#menu [data-open=settings]")
    ada.uncheck("#settings [name=phrases]")
    ada.keyboard.press("Escape")
    play_card(ada)
    expect(bea).to_have_title("Your turn · Scopa")
    expect(ada.locator("link[rel=icon]")).to_have_attribute("href", re.compile("icon.svg$"))
    bea.click("#speak")
    bea.click("#phrase-list >> text=Oops!")
    expect(bea.locator("#announcer")).to_contain_text("Bea: Oops!")
    play_card(bea)
    ada.wait_for_selector(PLAYABLE)
    expect(ada.locator("#announcer")).not_to_contain_text("Oops!")


def test_everyone_reads_the_score_sheet_at_their_own_pace(pair, visitor):
    ada, bea = (guest.page for guest in pair(before_the_last_play(Rules())))
    watcher = visitor().goto(ada.url)
    watcher.click("#watch-table")
    play_deal(ada)
    ada.click("#sheet [data-action=next]")
    expect(ada.locator("#prompt")).to_have_text("Waiting for Bea…")
    expect(bea.locator("#sheet")).to_be_visible()
    bea.click("#sheet [data-action=next]")
    for page in (ada, bea):
        expect(page.locator(HAND)).to_have_count(3)
    expect(watcher.locator("#sheet-title")).to_have_text("Deal 1")
    watcher.click("#sheet .primary")
    expect(watcher.locator(TABLE)).to_have_count(4)


def test_lost_and_late_messages_neither_freeze_the_table_nor_roll_it_back(visitor, site):
    tickets = seed_table(site, OPENING, ["Ada", "Bea"])
    guest, held_back, sockets = visitor(), [], []

    def meddle(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(
            lambda view: held_back.append(view) if held_back else socket.send(view)
        )

    def move(seat, text):
        url, headers = (
            f"{site.url}/api/tables/{tickets[seat]['id']}",
            {"Authorization": f"Bearer {tickets[seat]['token']}"},
        )
        before = httpx.get(url, headers=headers).json()
        httpx.post(
            f"{url}/moves", headers=headers, json={"version": before["version"], "move": text}
        ).raise_for_status()
        return before

    guest.context.route_web_socket(re.compile("/live"), meddle)
    page = guest.sit(tickets[0])
    page.wait_for_selector(PLAYABLE)
    held_back.append("from here on")
    old = move(0, "10c")
    move(1, "8s")
    while not any('"8s"' in view for view in held_back):
        page.wait_for_timeout(20)
    held_back.clear()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(TABLE)).to_have_count(6)
    sockets[-1].send(json.dumps(old))
    play_card(page)
    expect(page.locator(TABLE)).to_have_count(7)


def test_hops_stands_in_and_the_win_is_not_the_absent_players(pair):
    ada, bea = pair(before_the_last_play(Rules(target=1), lambda match: match.winner == 0))
    table = ada.page.url
    ada.page.goto("about:blank")
    expect(bea.page.locator("#seat-across")).to_contain_text("Away")
    bea.page.click("[data-action=stand-in]")
    expect(bea.page.locator("#sheet-title")).to_have_text("Ada wins")
    expect(ada.goto(table).locator("#sheet")).to_contain_text("not counted as your win")
    expect(ada.goto("/progress").locator("[data-against=people] td")).to_have_text(["0", "1", "2"])


def test_coming_back_after_leaving_takes_the_seat_from_hops(pair):
    ada, bea = pair(OPENING)
    menu(bea.page, "#menu-leave")
    bea.page.click("#leave .primary")
    expect(ada.page.locator("#seat-across")).to_contain_text("Left")
    ada.page.click("[data-action=stand-in]")
    expect(ada.page.locator("#seat-across")).to_contain_text("Hops plays")
    bea.page.click("#continue a")
    expect(ada.page.locator("#seat-across")).to_contain_text("Here")
    play_card(ada.page)
    bea.page.wait_for_selector(PLAYABLE)
    assert len(cards(bea.page, HAND)) == 3


def test_a_guest_can_seat_hops_once_the_host_has_gone(visitor):
    host = open_table(visitor(), "Ada", players=3)
    friend = visitor().goto(host.url)
    friend.fill("#sit-name", "Ada")
    friend.click("[data-seat='1'] button")
    expect(friend.locator("[data-seat='1'] bdi")).to_have_text("Ada 2")
    expect(friend.locator("[data-level]")).to_have_count(0)
    host.goto("about:blank")
    expect(friend.locator("#announcer")).to_contain_text("Ada: Away")
    friend.click("[data-level=easy]")
    expect(friend.locator(HAND)).to_have_count(3)
