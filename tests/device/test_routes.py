"""The device's answers under this Python. tests/browser/test_device.py asks them of Pyodide."""

import json
import re
from pathlib import Path

import pytest

from scopa import Record
from scopa.device.routes import ROUTES
from scopa.web.app import create_app
from scopa.web.hosting.settings import Settings
from tests.support.games import ALL_RULES, rules_id
from tests.support.tour import Device, essence

TOKEN = "7" * 32
SAMPLE = Path(__file__).parents[1] / "fixtures" / "device-table-format-2.json"
WITH_OTHER_PEOPLE = re.compile(
    r"/(codes/\*|reports|tables/\*/(seats.*|swap|terms|bots|back|leave|phrases|offer|token|invitation.*))$"
)


def open_table(device, rules=None, level="easy"):
    seats = ["me", *[level] * ((rules or {}).get("players", 2) - 1)]
    body = {"name": "Ada", "seats": seats, "rules": rules or {}, "token": TOKEN}
    return f"/tables/{device('POST', '/tables', body)['id']}"


def step(device, table):
    view = device("GET", table, None, TOKEN)
    if view["phase"] == "scored":
        return device("POST", f"{table}/ready", None, TOKEN)
    if view["legal"]:
        return device("POST", f"{table}/moves", {"version": view["version"], "move": view["legal"][0]}, TOKEN)
    return device("POST", f"{table}/hops", None, TOKEN)


def test_every_route_is_answered_unless_it_concerns_other_people(tmp_path):
    (tmp_path / "scopa.db").touch()
    paths = create_app(Settings(database=f"sqlite:///{tmp_path}/scopa.db")).openapi()["paths"]
    served = {
        f"{method.upper()} {re.sub(r'{.*?}', '*', path.removeprefix('/api'))}"
        for path, methods in paths.items()
        for method in methods
        if path.startswith("/api/")
    }
    assert {route for route in served if not WITH_OTHER_PEOPLE.search(route)} == ROUTES.keys() - {
        "POST /tables/*/hops"
    }


@pytest.mark.parametrize("rules", ALL_RULES[::13], ids=rules_id)
def test_a_match_and_its_rematch(rules):
    device = Device()
    table = open_table(device, rules.to_dict() | {"target": 5})
    while (view := step(device, table))["phase"] != "finished":
        pass
    match = Record.parse(json.dumps(device("GET", f"{table}/record"))).match
    assert (match.winner, list(match.scores)) == (view["winner"], view["scores"])
    ticket = device("POST", f"{table}/rematch", None, TOKEN)
    assert device("POST", f"{table}/rematch", None, TOKEN) == ticket
    rematch = device("GET", f"/tables/{ticket['id']}", None, TOKEN)
    assert (rematch["phase"], rematch["tally"][view["winner"]]) == ("playing", 1)


def test_hops_plays_only_in_turn_and_a_refusal_changes_nothing():
    device = Device()
    table = open_table(device)
    while not (view := step(device, table))["legal"]:
        pass
    logs = dict(device.logs)
    assert device("POST", f"{table}/hops", None, TOKEN) == view
    move = {"version": view["version"], "move": view["legal"][0]}
    assert device("POST", f"{table}/moves", move, "8" * 32)["code"] == "bad_token"
    assert device("POST", f"{table}/moves", move | {"version": 0}, TOKEN)["code"] == "stale_version"
    assert device("GET", "/tables/device-other")["code"] == "unknown_table"
    assert device.logs == logs


def test_a_log_that_another_tab_took_further_is_followed():
    first = Device()
    table = open_table(first)
    while not (view := step(first, table))["legal"]:
        pass
    second = Device(logs=first.logs)
    for device, move in ((first, view["legal"][0]), (second, view["legal"][-1])):
        device("POST", f"{table}/moves", {"version": view["version"], "move": move}, TOKEN)
    last_moves = [device("GET", table)["plays"][-1]["move"] for device in (first, second)]
    assert last_moves == [view["legal"][0], view["legal"][-1]]


@pytest.mark.parametrize(
    ("path", "body"), [("/tables", {"seats": ["me", "open"]}), ("/reports", {"text": "Hello"})]
)
def test_what_needs_a_server_says_so(path, body):
    refusal = Device("it")("POST", path, body)
    assert refusal["code"] == "needs_server"
    assert "senza" in refusal["message"]


def test_a_stored_match_goes_on_after_an_upgrade():
    sample = json.loads(SAMPLE.read_text())
    device, table = Device(logs={sample["id"]: sample}), f"/tables/{sample['id']}"
    view = essence(device("GET", table, None, TOKEN))
    assert {key: view[key] for key in sample["shows"]} == sample["shows"]
    assert step(device, table)["version"] == view["version"] + 1
