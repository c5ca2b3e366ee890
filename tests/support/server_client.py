"""People at a server's tables, over real HTTP and sockets."""

import json
from contextlib import contextmanager
from dataclasses import dataclass, replace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.server import PATIENCE_SECONDS, wait_for


def client_for(server, **options):
    # Loading the certificates would take longer than most tests, and nothing here uses TLS.
    return httpx.Client(
        base_url=server.url, trust_env=False, verify=False, timeout=PATIENCE_SECONDS, **options
    )


def refusal(response):
    """The status and code of an error, which must also have words for people."""
    assert response.status_code >= 400, response.text
    problem = response.json()
    assert set(problem) == {"code", "message"}
    assert problem["message"]
    return response.status_code, problem["code"]


def accepted(response):
    assert response.is_success, response.text
    return response.json()


@dataclass(frozen=True)
class Guest:
    """Someone with a table's id: a player if they hold a token, and otherwise a spectator."""

    http: httpx.Client
    id: str
    seat: int | None = None
    token: str | None = None

    @property
    def spectator(self):
        return Guest(self.http, self.id)

    def through(self, http):
        return replace(self, http=http)

    def request(self, method, action, **options):
        headers = {"authorization": f"Bearer {self.token}"} if self.token else {}
        return self.http.request(method, f"/api/tables/{self.id}{action}", headers=headers, **options)

    def get(self, action=""):
        return self.request("GET", action and f"/{action}")

    def post(self, action, **body):
        return self.request("POST", f"/{action}", json=body or None)

    def view(self):
        return accepted(self.get())

    def view_when(self, wanted):
        return wait_for(lambda: wanted(view := self.view()) and view)

    def invite(self, name="Bea", **body):
        return Guest(self.http, **accepted(self.post("seats", name=name, **body)))

    def play(self, view=None):
        """Make the first legal move, once there is one."""
        view = view or self.view_when(lambda view: view["legal"])
        return accepted(self.post("moves", version=view["version"], move=view["legal"][0]))

    def connect(self, **options):
        address = f"ws://{self.http.base_url.netloc.decode()}/api/tables/{self.id}/live"
        return connect(address, proxy=None, open_timeout=PATIENCE_SECONDS, max_queue=None, **options)

    @contextmanager
    def live(self, **options):
        with self.connect(**options) as socket:
            socket.send(json.dumps({"token": self.token}))
            yield Screen(socket)


class Screen:
    def __init__(self, socket):
        self.socket = socket
        self.shown = []

    def until(self, wanted=lambda view: True):
        """The next pushed view that is wanted."""
        while True:
            self.shown.append(view := json.loads(self.socket.recv(PATIENCE_SECONDS)))
            if wanted(view):
                return view

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until(lambda view: False)
        return closed.value.rcvd and closed.value.rcvd.code


def open_table(http, seats=("me", "open"), name="Ada", practice=False, **rules):
    body = {"name": name, "rules": {"players": len(seats)} | rules, "seats": seats, "practice": practice}
    return Guest(http, **accepted(http.post("/api/tables", json=body)))


def two_people(http, **rules):
    ada = open_table(http, **rules)
    return ada, ada.invite()


def by_turn(people):
    """The people of a two-person table, the one to play first."""
    turn = people[0].view()["turn"]
    return people[turn], people[1 - turn]


def play_deal(people):
    """Play until the deal is over, and give the first person's view."""
    by_seat = {person.seat: person for person in people}
    while True:
        view = people[0].view_when(lambda view: view["turn"] is None or view["turn"] in by_seat)
        if view["turn"] is None:
            return view
        by_seat[view["turn"]].play(view if view["legal"] else None)


def play_out(people):
    """Play until the match is over."""
    while (view := play_deal(people))["phase"] == "scored":
        for person in people:
            accepted(person.post("ready"))
    return view
