"""One visit to every route that a device answers, so that its answers can be held against the server's.

A `call(method, path, body, token)` gives the answer, or a refusal's code and message.
"""

import json

from scopa import Record, Rules
from scopa.device.routes import respond
from scopa.rules.cards import card_names
from tests.support.games import PERFT_DECK, random_match
from tests.support.server import wait_for

# These say where and when, not what.
INCIDENTAL = {"id", "rematch", "since", "present", "replaceable", "waking"}
DAY = "2026-03-08"
SENT = {"dealer": 1, "deck": card_names(PERFT_DECK), "seat": 0, "level": "hard"}
OTHER_GAMES = [
    {"players": 3, "napola": True, "re_bello": True},
    {"players": 4, "hand": 10},
    {"fifteen": True},
    {"escoba": True},
    {"players": 3, "cirulla": True},
]


def over_http(http, language):
    def call(method, path, body=None, token=None):
        headers = {"Accept-Language": language, "Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        return http.request(method, f"/api{path}", content=encoded(body), headers=headers).json()

    return call


def encoded(body):
    return body if isinstance(body, bytes | None) else json.dumps(body).encode()


class Device:
    """What the page does around `respond`, under this Python."""

    def __init__(self, language="en", logs=()):
        self.language, self.logs = language, dict(logs)

    def __call__(self, method, address, body=None, token=None):
        path, _, search = address.partition("?")
        query = dict(pair.split("=") for pair in search.split("&") if pair)
        asked = {"method": method, "path": path, "query": query, "token": token}
        message = json.dumps(asked | {"language": self.language, "logs": self.logs})
        *self.pauses, last = respond(message, encoded(body) or b"")
        response = json.loads(last)
        for log in response.get("changed", []):
            self.logs[log["id"]] = {"entries": log["entries"], "coached": log["coached"]}
        return response.get("refusal") or response["answer"]


def own_turn(call, ticket):
    """The view once Hops has played. A server plays by itself, and refuses to be asked."""
    table = f"/tables/{ticket['id']}"

    def look():
        call("POST", f"{table}/hops", None, ticket["token"])
        view = call("GET", table, None, ticket["token"])
        return view["turn"] in (ticket["seat"], None) and view

    return wait_for(look)


def essence(answer):
    if isinstance(answer, dict):
        return {key: essence(value) for key, value in answer.items() if key not in INCIDENTAL}
    return [essence(each) for each in answer] if isinstance(answer, list) else answer


class Tour:
    def __init__(self, call):
        self.call, self.answers, self.opened = call, [], 0

    def ask(self, method, path, body=None, ticket=None):
        address = f"/tables/{ticket['id']}{path}" if ticket else path
        answer = self.call(method, address, body, ticket and ticket["token"])
        self.answers.append((f"{method} {'/tables/*' if ticket else ''}{path}", essence(answer)))
        return answer

    def open(self, path, body):
        self.opened += 1
        token = f"{hash(self):016x}{self.opened:016x}"
        return self.call("POST", path, {"name": "Zoë", "token": token} | body)

    def play(self, ticket, turns, coached=()):
        for turn in range(turns):
            view = own_turn(self.call, ticket)
            self.answers.append(("GET /tables/*", essence(view)))
            move = {"move": view["legal"][-1]}
            if turn in coached:
                self.ask("POST", "/hints?deck=french", {"about": move["move"]}, ticket)
                self.ask("POST", "/checks", move, ticket)
                self.ask("GET", "/counter", None, ticket)
            self.ask("POST", "/moves", {"version": view["version"]} | move, ticket)
        return own_turn(self.call, ticket)

    def daily(self):
        ticket = self.open("/daily", {"date": DAY})
        self.answers.append(("POST /daily", essence(self.play(ticket, 18, coached=(2, 16)))))
        record = self.ask("GET", "/record", None, ticket)
        self.ask("GET", "/review?reader=0", None, ticket)
        self.ask("POST", "/studies?seat=0&deal=1&rate=true", record)
        self.ask("GET", f"/daily/{DAY}")
        self.ask("POST", "/daily", {"name": "Zoë", "date": "2999-01-01", "token": "0" * 32})

    def other_games(self):
        for rules in OTHER_GAMES:
            sender = {"name": "Bea", "points": [1] * Rules(**rules).sides, "coached": False}
            ticket = self.open("/deals", SENT | {"rules": rules, "sender": sender})
            view = self.play(ticket, 2, coached=(1,))
            self.ask("POST", "/moves", {"version": view["version"] - 1, "move": view["legal"][0]}, ticket)
            self.ask("POST", "/moves", {"version": view["version"], "move": "11z"}, ticket)
            self.answers.append(("POST /deals", essence(self.ask("POST", "/resign", None, ticket))))

    def practice(self):
        ticket = self.open("/practice", SENT | {"moves": [], "scores": [4, 9]})
        self.answers.append(("POST /practice", essence(view := own_turn(self.call, ticket))))
        self.ask("POST", "/take-back", {"version": view["version"]}, ticket)
        self.ask("POST", "/ready", None, ticket)
        self.ask("POST", "/rematch", None, ticket)
        self.ask("POST", "/tables", {"name": " ", "seats": ["me", "easy"], "token": "1" * 32})

    def one_device(self):
        """The shuffle differs, so only the answers that hold no card are compared."""
        body = {"rules": {"players": 3}, "token": f"{hash(self):032x}"}
        self.ask("POST", "/one-device", body | {"seats": [{"name": "Zoë"}, "easy", "easy"]})
        ticket = self.call("POST", "/one-device", body | {"seats": [{"name": "Zoë"}] * 3})
        view = self.call("GET", f"/tables/{ticket['id']}/hand", None, ticket["token"])
        self.answers.append(("GET /tables/*/hand", [view["seat"] == view["turn"], len(view["hand"])]))
        self.ask("POST", "/moves", {"version": 0, "move": view["legal"][0]}, ticket)
        self.ask("POST", "/take-back", {"version": view["version"]}, ticket)
        self.ask("POST", "/hints", None, ticket)

    def files(self):
        match = random_match(Rules(target=1), 1)
        text = json.dumps(Record(match, ("Zoë", "Niccolò")).to_dict(), ensure_ascii=False)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"):
            self.ask("POST", "/studies?seat=1&rate=false", text.encode(encoding))
        for damaged in (text[:-9], text.replace('"dealer"', '"deeler"'), ""):
            self.ask("POST", "/reviews", damaged.encode())

    def learning(self):
        self.ask("GET", "/puzzles")
        self.ask("GET", "/puzzle-index")
        self.ask("GET", "/puzzles/999999")
        position = self.ask("GET", "/puzzles/7")["position"]
        for move in self.ask("POST", "/positions", position)["legal"]:
            self.ask("POST", "/puzzles/7/moves", {"move": move})
        self.ask("POST", "/positions/moves", {"position": position, "move": move})
        self.ask("POST", "/rules", {"players": 3, "hand": 10})
        self.ask("POST", "/lesson/moves", {"step": "sum", "move": "8d:3c+5s"})
        self.ask("POST", "/lesson/points", {"category": "primiera", "winner": "you"})
        self.ask("POST", "/ideas/no-such-idea/moves", {"move": "7d"})
        self.ask("POST", "/primiera", {"piles": [["7d", "7c", "6s", "1b"], ["7s"]]})


def tour(call):
    """Each request's name, and its answer."""
    visit = Tour(call)
    for part in (
        visit.daily,
        visit.other_games,
        visit.practice,
        visit.one_device,
        visit.files,
        visit.learning,
    ):
        part()
    return visit.answers
