"""The coach's routes on a real server, with the real search."""

import asyncio
import json
import re
import time
from functools import partial

import httpx
import pytest

from scopa import Record, Rules
from scopa.answers import excerpts
from scopa.answers.excerpts import MOST_DEALS
from scopa.coach.grading import grade
from scopa.rules.cards import DECK, card_names
from scopa.rules.match import Match
from scopa.tables.live.search_pool import SearchPool
from scopa.tables.model.errors import LimitError, UnavailableError
from scopa.tables.storage.engines import read_url
from scopa.tables.storage.prepare import prepare
from scopa.web.app import create_app
from scopa.web.hosting.settings import Settings
from tests.support.games import random_match, scripted
from tests.support.seeding import seed_table
from tests.support.server import Server
from tests.support.server_client import Guest, accepted, client_for, open_table, play_deal, play_out, refusal
from tests.support.server_tables import until

RECORD = Record(random_match(Rules(target=6), seed=1), ("Ada", "Hops")).to_dict()
FIRST = RECORD["deals"][0]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("coach")) as running:
        yield running


@pytest.fixture(scope="module")
def http(server):
    with client_for(server) as client:
        yield client


def practise(http, **changes):
    body = {"name": "Ada", "dealer": FIRST["dealer"], "deck": FIRST["deck"], "seat": 0, "level": "easy"}
    return http.post("/api/practice", json=body | changes)


def test_a_hint_compares_every_move_and_makes_the_match_coached(http):
    ada = open_table(http, ("me", "easy"))
    before = ada.view_when(lambda view: view["legal"])
    assert refusal(ada.get("counter")) == (403, "not_coached")
    hint = ada.post("hints").json()
    assert sorted(each["move"] for each in hint["compare"]) == sorted(before["legal"])
    assert hint["move"] == hint["compare"][0]["move"]
    assert min(each["loss"] for each in hint["compare"]) == 0
    assert 1 <= len(hint["reasons"]) <= 3
    assert hint["version"] == before["version"]
    assert ada.view() == before | {"coached": True}


def test_a_hint_answers_any_legal_move(http):
    ada = open_table(http, ("me", "easy"))
    legal, plain = ada.view_when(lambda view: view["legal"])["legal"], ada.post("hints").json()
    assert plain["about"] in legal
    assert ada.post("hints", about=plain["about"]).json() == plain
    for move in legal:
        hint = ada.post("hints", about=move.upper()).json()
        assert (hint["about"], hint["move"]) == (move, plain["move"])
        assert bool(hint["why_not"]) == (move != hint["move"])
        assert bool(hint["idea"]) == bool(hint["title"])
        assert 0 < len(hint["lesson"].split()) <= 20


def test_a_hint_about_an_impossible_move_is_refused_with_the_cause(http):
    ada = open_table(http, ("me", "easy"))
    view = ada.view_when(lambda view: view["legal"])
    held, absent = (
        view["hand"][0],
        next(card for card in card_names(DECK) if card not in view["hand"] + view["table"]),
    )
    causes = {
        "": "unreadable_move",
        "11x": "unreadable_card",
        absent: "not_in_hand",
        f"{held}:{absent}": "not_on_table",
    }
    assert {move: refusal(ada.post("hints", about=move)) for move in causes} == {
        move: (422, code) for move, code in causes.items()
    }
    assert not ada.view()["coached"]


@pytest.mark.parametrize(("error", "code"), [(LimitError, "busy"), (UnavailableError, "search_failed")])
def test_a_refused_hint_leaves_the_match_uncoached(tmp_path, monkeypatch, error, code):
    async def refuse(*_):
        raise error(code, "Try again.")

    monkeypatch.setattr(SearchPool, "run", refuse)
    settings = Settings(database=f"sqlite:///{tmp_path / 'scopa.db'}", warm_up=False)
    prepare(read_url(settings.database))
    app = create_app(settings)

    async def ask():
        http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1/api")
        async with app.router.lifespan_context(app), http:
            body = {"name": "Ada", "rules": {}, "seats": ["me", "easy"]}
            ticket = (await http.post("/tables", json=body)).json()
            table, http.headers["authorization"] = f"/tables/{ticket['id']}", f"Bearer {ticket['token']}"
            room = await app.state.tables.room(ticket["id"])
            await until(lambda: room.table.turn == ticket["seat"])
            return await http.post(f"{table}/hints"), (await http.get(table)).json()

    answer, view = asyncio.run(ask())
    assert (refusal(answer)[1], view["coached"]) == (code, False)


def test_the_counter_lists_exactly_the_unseen_cards(http):
    ada = open_table(http, ("me", "easy"), practice=True, napola=True)
    view = ada.view_when(lambda view: view["legal"])
    seen = {*view["hand"], *view["opening"], *(play["move"].partition(":")[0] for play in view["plays"])}
    counter = ada.get("counter").json()
    assert set(counter["unseen"]) == set(card_names(DECK)) - seen
    rows = {row["category"]: row for row in counter["standings"]}
    assert list(rows) == ["cards", "coins", "settebello", "primiera", "napola"]
    assert rows["cards"]["counts"] == view["piles"]


@pytest.mark.parametrize("practice", [False, True])
def test_with_other_people_hints_exist_only_at_a_practice_table(http, practice):
    ada = open_table(http, practice=practice)
    seats = [ada, ada.invite()]
    turn = ada.view()["turn"]
    assert seats[turn].post("hints").status_code == (200 if practice else 403)
    assert seats[1 - turn].post("hints").status_code == (409 if practice else 403)
    assert ada.view()["coached"] is practice
    assert ada.spectator.post("hints").status_code == 401


def test_a_review_covers_finished_deals_only_and_leaves_the_match_uncoached(http):
    ada = open_table(http, ("me", "easy", "easy"), target=101)
    assert refusal(ada.get("review")) == (404, "no_finished_deal")
    ended = play_deal([ada])
    assert refusal(ada.post("hints")) == (409, "not_your_turn")
    ada.post("ready").raise_for_status()
    assert refusal(ada.get("review?deal=2")) == (404, "unknown_deal")
    review = ada.spectator.get("review").json()
    assert [{key: play[key] for key in ("seat", "move", "scopa")} for play in review["plays"]] == ended[
        "plays"
    ]
    assert review["record"] == ada.get("record").json()
    assert review["points"] == [ended["result"]["points"]]
    assert review["positions"][-1]["piles"] == ended["piles"]
    for split in review["splits"]:
        assert split["luck"] - split["given_up"] + split["received"] == pytest.approx(split["margin"])
    assert not ada.view()["coached"]


def test_a_review_says_you_to_its_reader_and_names_everyone_to_a_watcher(http, server):
    [ticket] = seed_table(server, random_match(Rules(target=1), seed=1))
    path = f"/api/tables/{ticket['id']}/review"
    own, watched = accepted(http.get(f"{path}?reader=0")), accepted(http.get(path))
    assert "points from you" in own["story"][-1]
    assert not re.search(r"\b[Yy]ou", " ".join(watched["story"] + watched["match_story"]))
    assert refusal(http.get(f"{path}?reader=2")) == (422, "bad_seat")


def test_the_piacentine_cards_have_the_italian_names(http):
    piacentine, italian = (
        http.post(f"/api/lesson/moves?deck={deck}", json={"step": "sum", "move": "8d:3c"})
        for deck in ("piacentine", "italian")
    )
    assert piacentine.text == italian.text
    assert "knave" in piacentine.text


def test_an_uploaded_record_is_reviewed_in_the_chosen_deck(http):
    review = http.post("/api/reviews?deal=1&deck=french", content=json.dumps(RECORD).encode("utf-16")).json()
    assert (review["record"], review["deal"]) == (RECORD, 1)
    assert [play["move"] for play in review["plays"]] == FIRST["moves"]
    words = " ".join(reason for play in review["plays"] for reason in play["reasons"])
    assert re.search("diamonds|hearts|spades", words)
    assert not re.search("coins|cups|swords", words)


def test_a_bad_record_is_refused_with_the_deal_the_move_and_the_cause(http):
    absent = FIRST["deck"][-1]
    answer = http.post("/api/reviews", json=RECORD | {"deals": [FIRST | {"moves": [absent]}]})
    assert refusal(answer) == (422, "not_in_hand")
    assert answer.json()["message"] == f"Deal 1, move 1 ('{absent}'): {absent} is not in the player's hand."
    assert refusal(http.post("/api/reviews")) == (422, "empty_record")
    assert refusal(http.post("/api/reviews", content=b" " * 1_000_001)) == (413, "record_too_large")
    assert refusal(http.post("/api/reviews?deal=0", json=RECORD)) == (422, "bad_request")


def test_an_endless_record_is_refused(http):
    # The same level deal over and over never decides the match.
    deals = (random_match(Rules(target=1), seed).deals[0] for seed in range(99))
    level = next(deal for deal in deals if len(set(deal.board.score().points)) == 1)
    (written,) = Record(Match(Rules(), (level,), ((0, 0),)), ()).to_dict()["deals"]
    endless = [written | {"dealer": number % 2} for number in range(MOST_DEALS + 1)]
    assert refusal(http.post("/api/reviews", json=RECORD | {"deals": endless})) == (422, "too_many_deals")


def test_a_record_is_read_outside_the_server_and_without_the_search(server_in_this_process, monkeypatch):
    monkeypatch.setattr(excerpts, "read_record", None)
    monkeypatch.setattr("scopa.web.app.SearchPool", partial(SearchPool, warm_up=partial(time.sleep, 600)))
    name = "a" + "\u0301" * 40_000 + "\u0316" * 40_000
    with server_in_this_process() as http:
        assert refusal(http.post("/api/reviews", json=RECORD | {"names": [name, "B"]})) == (
            422,
            "text_too_long",
        )
        assert refusal(http.post("/api/reviews?deal=99", json=RECORD)) == (404, "unknown_deal")


def test_trying_a_move_again_starts_from_that_position(http):
    before = Match().deal(Record.parse(json.dumps(RECORD)).match.deals[0].deck, dealer=FIRST["dealer"])
    for move in FIRST["moves"][:7]:
        before = before.play(move)
    view = Guest(http, **accepted(practise(http, moves=FIRST["moves"][:7], seat=before.turn))).view()
    assert view["legal"] == [str(move) for move in before.view(before.turn).legal]
    assert (view["coached"], view["practice"], view["seal"], view["rules"]["target"]) == (True, True, None, 1)


def test_trying_a_mistake_again_keeps_the_score_and_the_hint_agrees_with_the_review(http):
    review = http.post("/api/reviews", json=RECORD).json()
    deal, scores = RECORD["deals"][-1], [sum(side) for side in zip(*review["points"][:-1], strict=True)]
    mistakes = {step: play for step, play in enumerate(review["plays"]) if play["verdict"] == "mistake"}
    assert any(scores)
    assert any(play["idea"] and play["title"] and play["lesson"] for play in mistakes.values())
    for step, play in mistakes.items():
        position = {"dealer": deal["dealer"], "deck": deal["deck"], "moves": deal["moves"][:step]}
        again = practise(http, rules=RECORD["rules"], scores=scores, seat=play["seat"], **position)
        assert Guest(http, **accepted(again)).post("hints").json()["move"] == play["advised"]


def test_practice_takes_a_match_up_at_its_score_and_its_record_says_so(http):
    ada = Guest(http, **accepted(practise(http, rules={"target": 16}, scores=[15, 15])))
    view = ada.view()
    assert (view["scores"], view["rules"]["target"], view["practice"]) == ([15, 15], 16, True)
    ended = play_out([ada])
    assert ended["totals"][0][0] >= 15
    assert list(Record.parse(ada.get("record").content).match.scores) == ended["scores"]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"seat": 2}, "bad_seat"),
        ({"dealer": -1}, "bad_dealer"),
        ({"deck": FIRST["deck"][1:]}, "bad_deck"),
        ({"moves": FIRST["moves"][1:]}, "not_in_hand"),
        ({"moves": FIRST["moves"]}, "deal_over"),
        ({"name": ""}, "bad_name"),
        ({"scores": [3]}, "bad_scores"),
        ({"scores": [3, -1]}, "bad_scores"),
        ({"scores": [11, 4]}, "match_over"),
    ],
)
def test_a_practice_position_that_no_game_has_is_refused(http, changes, code):
    assert refusal(practise(http, **changes)) == (422, code)


def test_a_check_finds_the_blunders_that_the_review_does_and_plays_nothing(http):
    match = scripted(Rules(), "1s 2b 3c 4c", "", then="10d 8b 9c 8c 9s 8s")
    ada = Guest(http, **accepted(practise(http, dealer=1, deck=card_names(match.deals[0].deck))))
    view = match.view(0)
    found = {move: accepted(ada.post("checks", move=str(move)))["blunder"] for move in view.legal}
    assert found == {move: grade(view, move).grade == "blunder" for move in view.legal}
    assert sorted(found.values()) == [False, True, True]
    assert ada.view()["plays"] == []


def test_a_check_makes_the_match_coached_unless_it_is_refused(http):
    ada = open_table(http, ("me", "easy"))
    legal = ada.view_when(lambda view: view["legal"])["legal"]
    assert refusal(ada.post("checks", move="seven")) == (422, "unreadable_card")
    assert refusal(ada.post("checks", move=ada.view()["table"][0])) == (422, "not_in_hand")
    assert not ada.view()["coached"]
    accepted(ada.post("checks", move=legal[0]))
    assert ada.view()["coached"]
    host = open_table(http)
    host.invite()
    assert refusal(host.post("checks", move="7d")) == (403, "hints_forbidden")
