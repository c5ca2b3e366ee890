"""Tables with friends, for the browser tests."""

import httpx
from playwright.sync_api import expect

from scopa import Rules
from tests.support.games import scripted

OPENING = scripted(Rules(), "9d 9c 9s 9b", "", then="10c 8s 7b 6c 5s 4b")


def open_table(guest, name, players=2):
    page = guest.goto("/")
    page.click("#with-friends")
    page.fill("#friends-name", name)
    page.check(f"#friends [name=seats][value='{players}']")
    page.click("#friends .primary")
    expect(page.locator("#invitation-code")).not_to_be_empty()
    return page


def menu(page, item):
    page.click("[data-open=menu]")
    page.click(item)


def ask(server, ticket, route="", method="POST", **body):
    """What someone without a browser does. Returns the answer."""
    headers = {"Authorization": f"Bearer {ticket['token']}"} if "token" in ticket else {}
    url = f"{server.url}/api/tables/{ticket['id']}{route}"
    return httpx.request(method, url, headers=headers, json=body or None).raise_for_status().json()


def new_table(server, *seats, name="Ada", **options):
    """The host's ticket."""
    body = {"name": name, "seats": ["me", *seats], "rules": {"players": len(seats) + 1}} | options
    return httpx.post(f"{server.url}/api/tables", json=body).raise_for_status().json()


def lose_replies(guest, route):
    """The server carries out the requests, and the page hears nothing. Returns their list."""
    lost = []

    def swallow(call):
        # Only the browser knows the test's host name.
        lost.append(call.fetch(url=call.request.url.replace("scopa.test", "127.0.0.1"), headers=own(call)))
        call.abort()

    def own(call):
        return {key: value for key, value in call.request.headers.items() if key not in ("origin", "host")}

    guest.context.route(f"**/api{route}", swallow)
    return lost
