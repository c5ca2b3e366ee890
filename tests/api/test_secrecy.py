"""Whatever anyone receives is searched for what they may not know."""

import hashlib
import json
import logging
import re
import sqlite3
import sys
from contextlib import ExitStack, closing

from scopa import Record
from scopa.rules.cards import DECK, card_names
from scopa.rules.match import Match
from scopa.web.hosting.logs import DiscreetFormatter
from tests.support.server_client import accepted, by_turn, open_table, refusal, two_people

CARD = re.compile(r"\b(?:10|[1-9])[dcsb]\b")


def positions(deal):
    """The match before each play of its first deal."""
    match = Match(deal.board.rules).deal(deal.deck, dealer=deal.board.dealer)
    for move in deal.board.moves:
        yield match
        match = match.play(move)


def test_no_answer_or_message_names_a_hidden_card_or_the_salt(http):
    ada = open_table(http, ["me", "open", "open", "open"], target=101)
    people = [ada, *(ada.invite() for _ in range(3))]
    readers, received = [*people, ada.spectator], []
    with ExitStack() as sockets:
        screens = {reader: sockets.enter_context(reader.live()) for reader in readers}
        for plays in range(36):
            view = people[ada.view()["turn"]].view()
            for reader in readers[plays % 2 :: 2]:
                answers = [reader.get(), reader.get("record"), reader.post("ready"), reader.post("hints")]
                answers += [
                    reader.get("counter"),
                    reader.get("review"),
                    reader.post("moves", version=0, move=""),
                ]
                received += [(reader.seat, plays, f"{answer.headers} {answer.text}") for answer in answers]
            received.append((view["seat"], plays + 1, json.dumps(people[view["seat"]].play(view))))
        for reader, screen in screens.items():
            screen.until(lambda view: view["phase"] == "scored")
            received += [(reader.seat, len(view["plays"]), json.dumps(view)) for view in screen.shown]

    (deal,) = Record.parse(ada.get("record").content).match.deals
    before = list(positions(deal))
    during = [(seat, plays, text) for seat, plays, text in received if plays < len(before)]
    assert len(during) > 700
    for seat, plays, text in during:
        now = before[plays].deals[0]
        known = now.board.seen.union(() if seat is None else now.hands[seat])
        assert set(CARD.findall(text)) <= set(card_names(known))
        assert deal.salt not in text
        assert not any(person.token in text for person in people)


def test_an_illegal_move_gets_the_same_answer_wherever_the_card_lies(http):
    mover, _ = by_turn(two_people(http))
    view, answers = mover.view(), set()
    for card in set(card_names(DECK)).difference(view["hand"], view["table"]):
        for move in (card, f"{view['hand'][0]}:{card}"):
            response = mover.post("moves", version=view["version"], move=move)
            answers.add((*refusal(response), response.text.replace(card, "…")))
    assert len(answers) == 2


def test_tokens_are_stored_only_as_hashes(http, shared_server):
    ada, bea = two_people(http)
    tokens = [ada.token, bea.token, accepted(bea.post("token"))["token"]]
    with closing(sqlite3.connect(shared_server.database_file)) as database:
        stored = "".join(database.iterdump())
    for token in tokens:
        assert len(bytes.fromhex(token)) == len(bytes.fromhex(ada.id)) == 16
        assert token not in stored
        assert hashlib.sha256(token.encode()).hexdigest() in stored


def test_a_stored_hash_or_a_token_in_the_address_opens_nothing(http):
    ada, _ = two_people(http)
    hashed = {"authorization": f"Bearer {hashlib.sha256(ada.token.encode()).hexdigest()}"}
    assert refusal(http.get(f"/api/tables/{ada.id}", headers=hashed)) == (401, "bad_token")
    assert accepted(http.get(f"/api/tables/{ada.id}", params={"token": ada.token}))["hand"] == []


def test_a_logged_exception_shows_its_place_but_not_its_message():
    hand = "7d 3s"
    try:
        raise ValueError(hand) from KeyError(hand)
    except ValueError:
        logged = DiscreetFormatter().format(logging.makeLogRecord({"exc_info": sys.exc_info()}))
    assert __file__ in logged
    assert logged.endswith("ValueError")
    assert hand not in logged
