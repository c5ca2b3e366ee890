"""Opening a table against Hops or for the people round this device, and playing at it."""

import secrets
import time
from collections.abc import Callable
from typing import Any

from scopa.answers.practice import practice_match
from scopa.bots.levels import choose
from scopa.device.logs import ID_PREFIX, view_of
from scopa.device.request import Request
from scopa.rules.cards import Card
from scopa.rules.deal import Deal
from scopa.rules.errors import N_
from scopa.rules.options import Rules
from scopa.tables.model import actions
from scopa.tables.model.errors import UnavailableError
from scopa.tables.model.events import Event, Sender
from scopa.tables.model.keys import hash_token, new_secret, table_id_for
from scopa.tables.model.known import checked_day, fixed_move, open_daily, open_sent
from scopa.tables.model.one_device import Person, open_one_device
from scopa.tables.model.opening import open_practice, open_table
from scopa.tables.model.rematch import open_rematch
from scopa.tables.model.table import Terms
from scopa.tables.model.view_types import TableView


def needs_server() -> UnavailableError:
    return UnavailableError(
        "needs_server", N_("That needs a server, and this copy of Scopa runs without one.")
    )


def new_table(request: Request) -> dict[str, Any]:
    body = request.body
    if "open" in body["seats"]:
        raise needs_server()
    terms, practice = Terms(_rules(request)), body.get("practice", False)
    return _open(request, lambda name, key: open_table(name, key, terms, body["seats"], practice))


def new_practice(request: Request) -> dict[str, Any]:
    body = request.body
    match = practice_match(_rules(request), body.get("scores"), body["dealer"], body["deck"], body["moves"])
    return _open(request, lambda name, key: open_practice(name, key, match, body["seat"], body["level"]))


def new_daily(request: Request) -> dict[str, Any]:
    day = checked_day(request.body["date"], time.time())
    return _open(request, lambda name, key: open_daily(name, key, day))


def new_sent_deal(request: Request) -> dict[str, Any]:
    body = request.body
    deal = Deal.start(_rules(request), body["dealer"], map(Card.parse, body["deck"]))
    sender = Sender(**body["sender"])
    return _open(request, lambda name, key: open_sent(name, key, deal, body["seat"], body["level"], sender))


def new_one_device(request: Request) -> dict[str, Any]:
    seats = [Person(**each) if isinstance(each, dict) else each for each in request.body["seats"]]
    return _open_with(request, open_one_device(hash_token(request.body["token"]), _rules(request), seats))


def _rules(request: Request) -> Rules:
    return Rules.from_dict(request.body.get("rules", {}))


def _open(request: Request, opening: Callable[[str, str], list[Event]]) -> dict[str, Any]:
    """`opening` is given the player's name and the hash of their token."""
    return _open_with(request, opening(request.body["name"], hash_token(request.body["token"])))


def _open_with(request: Request, opening: list[Event]) -> dict[str, Any]:
    token = request.body["token"]
    table = request.logs.open(ID_PREFIX + table_id_for(token), opening)
    return {"id": table.id, "seat": table.seat_of(hash_token(token)), "token": token}


def rematch(request: Request) -> dict[str, Any]:
    table, seat = request.table, request.seat
    if table.rematch is None:
        new = request.logs.open(
            ID_PREFIX + new_secret(), open_rematch(table, table.terms, table.seats("person"))
        )
        table = request.logs.act(table.id, seat, actions.LinkRematch(table.version, new.id))
    return {"id": table.rematch, "seat": seat, "token": request.token}


def read_table(request: Request) -> TableView:
    return view_of(request.table, request.seat if request.token else None)


def act(request: Request, action: actions.PlayerAction) -> TableView:
    seat = request.seat
    return view_of(request.logs.act(request.subject, seat, action), seat)


def hops_turn(request: Request) -> TableView:
    """The server plays these by itself. Here the page asks for each, and one that is not due does nothing."""
    table = request.table
    if (turn := table.turn) is not None and (level := table.occupants[turn].level):
        view = table.match.view(turn)
        move = fixed_move(level, view) if table.known else choose(level, view, secrets.randbits(31))
        request.logs.act(table.id, None, actions.HopsPlay(table.version, str(move)))
    return read_table(request)
