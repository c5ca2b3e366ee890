"""The game under Pyodide, kept on the device, with the network off."""

import base64
import json

import pytest
from playwright.sync_api import expect

from scopa.bots import hard
from tests.support.browser import (
    HAND,
    PLAYABLE,
    TABLE,
    cards,
    choose_options,
    play_card,
    table_id,
)
from tests.support.history import EXPORT_2, offer
from tests.support.one_device import play_round_the_table, seat_people
from tests.support.server import Server
from tests.support.server_client import client_for
from tests.support.static_site import READY, FileHost
from tests.support.tour import encoded, over_http, tour

pytestmark = pytest.mark.slow

MODULE = "(name) => import(document.querySelector('[rel=icon]').href.replace(/art.*/, `js/${name}.js`))"
CALL = f"""async ([method, path, content, token]) => {{
  const {{ api }} = await ({MODULE})("transport/http");
  const bytes = Uint8Array.from(atob(content ?? ""), (each) => each.charCodeAt());
  const body = content === null ? undefined : new Blob([bytes]);
  return api(method, path, {{ body, token }}).catch(({{ code, message }}) => ({{ code, message }}));
}}"""


def through_the_page(page):
    def call(method, path, body=None, token=None):
        content = encoded(body)
        return page.evaluate(CALL, [method, path, content and base64.b64encode(content).decode(), token])

    return call


@pytest.fixture
def host(static_site):
    with FileHost(static_site) as host:
        yield host


@pytest.fixture
def offline(visitor, host):
    """Makes a visitor who has the site on their device, and then takes the host away."""

    def arrive(**options):
        person = visitor(origin=host.url, **options)
        person.goto("/").wait_for_selector(READY)
        host.is_up = False
        return person

    return arrive


def position(page):
    page.wait_for_selector(PLAYABLE)
    return cards(page, HAND), sorted(cards(page, TABLE))


def test_the_device_answers_exactly_as_the_server_does(offline, site):
    on_device = tour(through_the_page(offline(language="it").goto("/")))
    # Compiling the search can take longer than any wait here.
    hard.warm_up()
    with client_for(site) as http:
        on_server = tour(over_http(http, "it"))
    for found, expected in zip(on_device, on_server, strict=True):
        assert found == expected
    assert sum("message" not in answer for _, answer in on_device) > 70


def test_people_pass_the_device_round(offline):
    person = offline()
    page = seat_people(person, ["Ada", "hard", "Bea", "easy"])
    assert play_round_the_table(person, lambda turn: turn == 3 and page.reload()) == 18


def test_a_match_survives_a_reload_and_two_tabs_never_play_the_same_turn(offline):
    person = offline()
    choose_options(person.goto("/"), level="hard")
    first = person.start()
    play_card(first)
    before = position(first)
    first.reload()
    assert position(first) == before
    second = person.context.new_page()
    second.goto(first.url)
    assert position(second) == before

    table = first.url.partition("table=")[2]
    token = person.stored("seats")[table]["token"]
    view = through_the_page(first)("GET", f"/tables/{table}", None, token)
    moves = [{"version": view["version"], "move": move} for move in (view["legal"][0], view["legal"][-1])]
    for page, move in zip((first, second), moves, strict=True):
        request = ["POST", f"/tables/{table}/moves", base64.b64encode(encoded(move)).decode(), token]
        page.evaluate(f"(request) => {{ window.sent = ({CALL})(request); }}", request)
    answers = [page.evaluate("window.sent") for page in (first, second)]
    assert sorted("message" in answer for answer in answers) == [False, True]
    for page in (first, second):
        expect(page.locator(PLAYABLE)).to_have_count(1)
    assert position(first) == position(second)


def test_with_no_storage_a_match_lasts_as_long_as_its_tab(visitor, host):
    person = visitor(origin=host.url, service_workers="block")
    person.context.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('No.'); }")
    page = person.start()
    play_card(page)
    expect(page.locator(".toast")).to_contain_text("lasts only as long as this tab")
    before = position(page)
    page.reload()
    assert position(page) == before


def test_an_engine_that_fails_to_arrive_or_crashes_says_so_and_starts_afresh(visitor, host):
    host.cuts = "scopa.zip"
    page = visitor(origin=host.url, service_workers="block").goto("/")
    page.click("[data-action=play]")
    expect(page.locator(".toast")).to_contain_text("could not be started")
    host.cuts = ""
    page.click("[data-action=play]")
    page.wait_for_selector(HAND)
    # Nesting this deep overflows the browser's own stack.
    assert through_the_page(page)("POST", "/reviews", b"[" * 100_000)["code"] == "server_error"
    play_card(page)


def test_a_game_is_still_rated_if_the_engine_fails_to_start_at_first(visitor, host):
    sample = json.loads(EXPORT_2)
    game = next(game for game in sample["games"] if game["rated"] and game.pop("figures")["rating"])
    host.cuts = "scopa.zip"
    page = visitor(origin=host.url, service_workers="block").goto("/games")
    with page.expect_console_message(lambda message: "Failed to fetch" in message.text):
        offer(page, sample | {"games": [game], "mistakes": []})
    host.cuts = ""
    page.wait_for_selector("[data-game] .rated b")


def test_a_kept_server_plays_hops_on_the_device_and_friends_on_the_server(visitor, static_site, tmp_path):
    with Server(tmp_path, "--offline") as server:
        person = visitor(origin=server.url)
        page = person.goto("/")
        page.click("#copy-keep")
        page.wait_for_selector(READY)
        page.click("#with-friends")
        page.fill("#friends-name", "Ada")
        page.click("#friends .primary")
        page.wait_for_selector("#invitation-qr[src]")
        with client_for(server) as http:
            assert http.get(f"/api/tables/{table_id(page)}").json()["phase"] == "waiting"
        person.goto("/").click("[data-action=play]")
        page.wait_for_url("**/table?table=device-*")

    play_card(page)
    before = position(page)
    # As a killed browser may.
    page.evaluate("localStorage.clear()")
    person.goto("/").click("#continue-latest")
    assert position(page) == before
