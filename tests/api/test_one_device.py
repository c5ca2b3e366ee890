"""People who pass one device round, on a server and with none."""

import secrets

import pytest

from tests.support.server import wait_for
from tests.support.tour import Device, over_http

ADA, BEA, CLEO = ({"name": name} for name in ("Ada", "Bea", "Cleo"))


@pytest.fixture(params=["server", "device"])
def call(request):
    return Device() if request.param == "device" else over_http(request.getfixturevalue("http"), "en")


def open_table(call, seats, **rules):
    token = secrets.token_hex(16)
    body = {"seats": seats, "rules": {"players": len(seats)} | rules, "token": token}
    return at(call, call("POST", "/one-device", body))


def at(call, ticket):
    return lambda method, path="", body=None: call(
        method, f"/tables/{ticket['id']}{path}", body, ticket["token"]
    )


def next_hand(ask):
    """A server plays Hops's turns by itself, and refuses to be asked."""

    def look():
        ask("POST", "/hops")
        view = ask("GET", "/hand")
        return (view["legal"] or view["turn"] is None) and view

    return wait_for(look)


@pytest.mark.parametrize(
    ("seats", "rules"), [([ADA, ADA], {}), (["easy", ADA, BEA], {}), ([ADA, BEA, CLEO, "easy"], {"hand": 10})]
)
def test_a_hand_is_given_only_when_asked_for_and_in_its_turn(call, seats, rules):
    ask = open_table(call, seats, target=101, **rules)
    while (view := next_hand(ask))["legal"]:
        assert view["seat"] == view["turn"]
        assert seats[view["seat"]] != "easy"
        move = {"version": view["version"], "move": view["legal"][0]}
        for answer in (ask("GET"), ask("POST", "/moves", move)):
            assert (answer["one_device"], answer["seat"], answer["hand"], answer["legal"]) == (
                True,
                None,
                [],
                [],
            )
        assert ask("POST", "/moves", move)["code"] == "stale_version"
    assert (view["phase"], view["hand"]) == ("scored", [])
    assert ask("POST", "/resign")["code"] == "not_your_turn"
    assert [ask("POST", "/ready")["deal"] for _ in range(2)] == [2, 2]


def test_the_person_to_play_resigns_and_the_rematch_keeps_the_seating(call):
    ask = open_table(call, [ADA, "easy", BEA, CLEO])
    seat = next_hand(ask)["seat"]
    for _ in range(2):
        ended = ask("POST", "/resign")
        assert (ended["resigned"], ended["winner"]) == (seat, 1 - seat % 2)
    rematch = next_hand(at(call, ask("POST", "/rematch")))
    assert rematch["one_device"]
    assert [each["name"] or each["level"] for each in rematch["seats"]] == ["Ada", "easy", "Bea", "Cleo"]
    assert rematch["tally"][ended["winner"]] == 1


@pytest.mark.parametrize(
    ("seats", "code"),
    [([ADA, "easy"], "bad_seats"), ([ADA, BEA, CLEO], "bad_seats"), ([ADA, {"name": " "}], "bad_name")],
)
def test_a_seating_that_cannot_be(call, seats, code):
    assert call("POST", "/one-device", {"seats": seats, "token": secrets.token_hex(16)})["code"] == code


def test_the_coach_tells_nothing_and_a_hand_needs_the_token(call):
    ask = open_table(call, [ADA, BEA])
    view = ask("GET", "/hand")
    assert ask("POST", "/hints")["code"] == "hints_forbidden"
    assert ask("POST", "/checks", {"move": view["legal"][0]})["code"] in ("not_coached", "hints_forbidden")
    assert ask("GET", "/counter")["code"] == "not_coached"
    assert call("GET", f"/tables/{view['id']}/hand")["code"] == "bad_token"


def test_nobody_leaves_or_is_replaced(http):
    ask = open_table(over_http(http, "en"), [ADA, BEA])
    for path, body in [("/leave", None), ("/token", None), ("/bots", {"seat": 1, "level": "easy"})]:
        assert ask("POST", path, body)["code"] == "one_device"
    assert [each["replaceable"] for each in ask("GET")["seats"]] == [False, False]
