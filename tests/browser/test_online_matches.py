"""Whole matches between browsers over plain HTTP, through a dropped network and a killed server."""

import json
import re

import httpx
import pytest
from playwright.sync_api import expect

from scopa import Record
from scopa.rules.cards import card_names
from scopa.rules.deal import Deal
from tests.support.browser import HAND, PATIENCE_MS, table_id
from tests.support.server import Server

NAMES = ["Ada", "Борис", "千夏", "<b>Dino</b>"]
CARD = re.compile(r"\b(?:10|[1-9])[dcsb]\b")

# Presses what a player would, without a round trip to the test for each tap.
PLAYER = """
  window.sockets = [];
  WebSocket = class extends WebSocket {
    constructor(url) { sockets.push(super(window.cut ? `${url}/cut` : url)); }
  };
  setInterval(() => {
    const first = (...wanted) => wanted.map((selector) => document.querySelector(selector)).find(Boolean);
    first("#sheet[open] [data-action=next]", "[data-move]", "#felt [aria-pressed=false]:not(.dimmed)",
          "[data-zone=hand] [aria-disabled=false]")?.click();
  }, 25);
"""


def eavesdrop(guest):
    """All that the browser receives from the API and the sockets, as text."""
    heard = []
    guest.context.expose_function("overhear", lambda text: heard.append(text))
    guest.context.add_init_script(
        """{ const call = fetch;
             fetch = async (...request) => {
               const response = await call(...request);
               if (response.url.includes("/api/")) response.clone().text().then(overhear, () => {});
               return response;
             }; }"""
    )
    guest.page.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    return heard


def may_see(match, seat, view):
    """The cards that a seat could know when it was sent this view, worked out from the finished record."""
    finished = match.deals[view["deal"] - 1]
    deal = Deal.start(match.rules, finished.board.dealer, finished.deck)
    for move in finished.board.moves[: len(view["plays"])]:
        deal = deal.play(move)
    return set(card_names(deal.board.seen.union(() if seat is None else deal.hands[seat])))


def check_secrecy(match, seat, heard):
    views = 0
    for text in heard:
        message = json.loads(text)
        # The page keeps the record of the finished match, by when nothing is hidden any more.
        if "deals" in message:
            assert Record.parse(text).match == match
            continue
        number = message.get("deal", 0)
        assert set(CARD.findall(text)) <= (may_see(match, seat, message) if number else set()), text
        revealed = number if len(message.get("plays", ())) == match.rules.plays else 0
        assert [deal.salt in text for deal in match.deals] == [
            each == revealed for each in range(1, len(match.deals) + 1)
        ]
        views += number > 0
    assert views > match.rules.plays


def wait_for_play(page, server, deal, plays):
    def position():
        view = httpx.get(f"{server.url}/api/tables/{table_id(page)}").json()
        return (99, 0) if view["phase"] == "finished" else (view["deal"], len(view["plays"]))

    for _ in range(PATIENCE_MS // 50):
        if position() >= (deal, plays):
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"stuck at {position()}")


def shorten(route):
    """A match to 6 takes two or three deals, which is enough to meet everything that one to 11 does."""
    body = route.request.post_data_json
    route.continue_(post_data=body | {"rules": body["rules"] | {"target": 6}})


@pytest.mark.parametrize("players", [2, 4])
def test_a_whole_match_tells_nobody_a_hidden_card(visitor, tmp_path, seeded, players):
    with Server(tmp_path, env=seeded) as server:
        guests = [visitor((360, 640), server=server) for _ in range(players)]
        heard = [eavesdrop(guest) for guest in guests]
        for guest in guests:
            guest.context.add_init_script(PLAYER)
        host = guests[0].goto("/")
        host.route("**/api/tables", shorten)
        host.click("#with-friends")
        host.fill("#friends-name", NAMES[0])
        host.check(f"#friends [name=seats][value='{players}']")
        host.click("#friends .primary")
        expect(host.locator("#invitation-link")).to_have_value(re.compile("^http://scopa.test:"))
        link = host.input_value("#invitation-link")
        for seat in reversed(range(1, players)):
            page = guests[seat].goto(link)
            page.fill("#sit-name", NAMES[seat])
            page.click(f"[data-seat='{seat}'] button")
            page.wait_for_selector(f"#game:visible, [data-seat='{seat}']:not(.open)")

        wait_for_play(host, server, 1, 10)
        dropped = guests[1]
        # Chromium's offline mode would hold back the socket's closing, so that comes first.
        dropped.page.evaluate("window.cut = true; sockets.at(-1).close()")
        expect(dropped.page.locator("#connection")).to_contain_text("Connection lost")
        expect(host.locator(".seat.away")).to_contain_text(NAMES[1])
        dropped.context.set_offline(True)
        dropped.page.wait_for_timeout(300)
        dropped.context.set_offline(False)
        dropped.page.evaluate("window.cut = false")
        wait_for_play(host, server, 1, 25)
        server.kill()
        expect(host.locator("#connection")).to_contain_text("Connection lost")
        server.start()

        while not host.is_visible("#sheet [data-action=rematch]"):
            view = httpx.get(f"{server.url}/api/tables/{table_id(host)}").json()
            wait_for_play(host, server, view["deal"] + 1, 0)
            host.wait_for_timeout(50)
        record = Record.parse(httpx.get(f"{server.url}/api/tables/{table_id(host)}/record").content)
        assert record.names == tuple(NAMES[:players])
        for seat, guest in enumerate(guests):
            guest.page.wait_for_selector("#sheet [data-action=rematch]")
            expect(guest.page.locator(HAND)).to_have_count(0)
            check_secrecy(record.match, seat, heard[seat])
            outcome = "won" if seat % 2 == record.match.winner else "lost"
            assert [
                (result["against"], result["outcome"]) for result in guest.stored("results").values()
            ] == [("people", outcome)]
