"""The table needs nothing but a transport."""

import json

import httpx
from playwright.sync_api import expect

from scopa import Rules
from tests.support.browser import HAND, PLAYABLE, TABLE, cards
from tests.support.games import scripted
from tests.support.seeding import seed_table

# Stands in for the page's own main.js.
IN_MEMORY = """
  import { startShell } from "../shell/shell.js";
  import { mountTable } from "./table.js";
  let listener;
  window.played = [];
  startShell();
  mountTable(document.body, {
    connect(to) {
      listener = to;
      listener.link("live");
      listener.view(views[0]);
    },
    async play(move, version) {
      played.push([move, version]);
      listener.view(views[1]);
    },
    now: () => null,
    hint: async () => ({
      version: views[0].version, move: "7d:3s+4b", about: "7d:3s+4b", lesson: "Trust me.",
      why_not: [], reasons: [], compare: [],
    }),
    counter: async () => ({ version: views[0].version, standings: [] }),
    notes: { read() {}, write() {} },
  });
"""


def test_the_table_plays_on_a_transport_in_memory(visitor, site):
    match = scripted(Rules(), "3s 4b 1c 6c", "", then="7d 8b 9d 8c 2s 8s")
    ticket = seed_table(site, match, ["Ada", "Bea"], practice=True)[0]
    url, headers = f"{site.url}/api/tables/{ticket['id']}", {"Authorization": f"Bearer {ticket['token']}"}
    before = httpx.get(url, headers=headers).json()
    move = {"version": before["version"], "move": "7d:3s+4b"}
    after = httpx.post(f"{url}/moves", headers=headers, json=move).json()

    page, calls = visitor().page, []
    page.on("request", lambda request: "/api/" in request.url and calls.append(request.url))
    page.on("websocket", lambda socket: calls.append(socket.url))
    script = f"const views = {json.dumps([before, after])}; {IN_MEMORY}"
    page.route("**/table/main.js", lambda route: route.fulfill(body=script, content_type="text/javascript"))
    page.goto("/t/nowhere")
    expect(page.locator(PLAYABLE)).to_have_count(3)
    page.click("#teach")
    expect(page.locator("#hint-text")).to_contain_text("Trust me.")
    page.click(f"{HAND}.advised")
    page.click("[data-move].advised")
    expect(page.locator("#last")).to_contain_text("You took")
    assert sorted(cards(page, TABLE)) == ["1c", "6c"]
    assert page.evaluate("played") == [["7d:3s+4b", before["version"]]]
    assert calls == []
