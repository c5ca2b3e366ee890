import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from scopa import Record
from scopa.rules.cards import DECK, card_names
from tests.support.server_client import (
    Guest,
    accepted,
    by_turn,
    open_table,
    play_deal,
    play_out,
    refusal,
    two_people,
)


@pytest.mark.parametrize(
    ("seats", "rules"),
    [
        (["me", "medium"], {"target": 11}),
        (["easy", "me", "medium"], {"target": 1, "fifteen": True, "napola": True}),
        (["me", "easy", "medium", "easy"], {"target": 1, "hand": 10}),
    ],
)
def test_a_match_against_hops_ends_in_a_record_that_replays(http, seats, rules):
    ada = open_table(http, seats, **rules)
    view = play_out([ada])
    match = Record.parse(ada.spectator.get("record").content).match
    assert view["rules"] == match.rules.to_dict() == {"players": len(seats)} | rules
    assert (view["phase"], view["winner"], view["scores"]) == ("finished", match.winner, list(match.scores))
    assert (view["deal"], view["totals"]) == (len(match.deals), list(map(list, match.totals)))


def test_the_seal_given_before_play_is_that_of_the_deck_shown_after(http):
    people = two_people(http)
    before = people[0].view()
    result = play_deal(people)["result"]
    assert (
        hashlib.sha256(f"{result['salt']}:{' '.join(result['deck'])}".encode()).hexdigest() == before["seal"]
    )
    assert result["deck"][:4] == before["table"]


def test_a_move_is_checked_for_token_version_turn_and_legality_in_that_order(http):
    mover, other = by_turn(two_people(http))
    before = mover.view()
    version, foreign = (
        before["version"],
        next(card for card in card_names(DECK) if card not in before["hand"]),
    )
    stranger = replace(mover, token=open_table(http).token)
    for guest, sent, move, expected in [
        (mover.spectator, version - 1, "nonsense", (401, "bad_token")),
        (stranger, version - 1, "nonsense", (401, "bad_token")),
        (other, version - 1, "nonsense", (409, "stale_version")),
        (mover, version + 1, before["legal"][0], (409, "stale_version")),
        (other, version, "nonsense", (409, "not_your_turn")),
        (mover, version, "nonsense", (422, "unreadable_card")),
        (mover, version, foreign, (422, "not_in_hand")),
        (mover, str(version), before["legal"][0], (422, "bad_request")),
    ]:
        assert refusal(guest.post("moves", version=sent, move=move)) == expected
    assert mover.view() == before


def test_a_move_is_read_as_people_type_it(http):
    mover, _ = by_turn(two_people(http))
    view = mover.view()
    typed = f" {view['legal'][0].upper().replace('D', '♦').replace('+', ' + ')} "
    assert (
        accepted(mover.post("moves", version=view["version"], move=typed))["plays"][0]["move"]
        == view["legal"][0]
    )


def test_moves_sent_at_once_or_again_are_played_once(http):
    mover, _ = by_turn(two_people(http))
    view = mover.view()
    with ThreadPoolExecutor(8) as threads:
        sent = threads.map(
            lambda move: mover.post("moves", version=view["version"], move=move), view["legal"] * 3
        )
        statuses = sorted(response.status_code for response in sent)
    assert statuses == [200] + [409] * (len(statuses) - 1)
    assert len(mover.view()["plays"]) == 1


def test_one_players_next_deal_neither_closes_the_others_sheet_nor_hangs(http):
    ada, bea = two_people(http, target=101)
    sheet = play_deal([ada, bea])
    once, twice = accepted(ada.post("ready")), accepted(ada.post("ready"))
    assert once == twice
    waiting = bea.view()
    assert (waiting["phase"], waiting["result"]) == ("scored", sheet["result"])
    assert [seat["ready"] for seat in waiting["seats"]] == [True, False]

    dealt = accepted(bea.post("ready"))
    assert (dealt["phase"], dealt["deal"], dealt["dealer"]) == ("playing", 2, 1 - sheet["dealer"])
    assert accepted(bea.post("ready")) == dealt
    assert not any(seat["ready"] for seat in play_deal([ada, bea])["seats"])


def test_resigning_ends_the_match_and_shows_no_more_cards(http):
    mover, other = by_turn(two_people(http))
    view = accepted(other.post("resign"))
    assert (view["phase"], view["winner"], view["resigned"]) == ("finished", mover.seat, other.seat)
    assert (view["result"], mover.view()["legal"], accepted(mover.get("record"))["deals"]) == (None, [], [])
    assert refusal(mover.post("moves", version=view["version"], move=mover.view()["hand"][0]))[0] == 409


def test_a_rematch_keeps_seats_rules_and_tokens(http):
    ada = open_table(http, ["me", "open", "easy", "medium"], target=16, napola=True)
    bea = ada.invite()
    assert refusal(ada.post("rematch")) == (409, "match_unfinished")
    old = accepted(ada.post("resign"))
    with ThreadPoolExecutor(2) as threads:
        tickets = list(threads.map(lambda person: accepted(person.post("rematch")), (ada, bea)))
    again = [Guest(http, **ticket) for ticket in tickets]
    assert again == [replace(person, id=ada.view()["rematch"]) for person in (ada, bea)]
    new = again[1].view()
    assert (new["phase"], new["scores"], new["rules"], new["seat"]) == ("playing", [0, 0], old["rules"], 1)
    assert [(seat["name"], seat["level"]) for seat in new["seats"]] == [
        ("Ada", None),
        ("Bea", None),
        (None, "easy"),
        (None, "medium"),
    ]


def test_a_practice_table_is_coached_from_the_start_for_all_to_see(http):
    view = open_table(http, practice=True).spectator.view()
    assert view["practice"] is view["coached"] is True


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"seats": ["me"]}, "bad_seats", "2 players"),
        ({"seats": ["me", "me"]}, "bad_seats", "Exactly one"),
        ({"seats": ["easy", "open"]}, "bad_seats", "Exactly one"),
        ({"seats": ["me", "genius"]}, "bad_request", "'genius'"),
        ({"rules": {"target": 0}}, "bad_rule", "target"),
        ({"rules": {"target": True}}, "bad_rule", "target"),
        ({"rules": {"jokers": True}}, "unknown_rule", "'jokers'"),
        ({"rules": []}, "bad_request", "'rules' must be an object"),
        ({"name": "\ud800"}, "bad_name", "control"),
        ({"name": "x" * 25}, "bad_name", "24"),
        ({"name": 7}, "bad_request", "'name' must be text"),
        ({"practise": True}, "bad_request", "no field 'practise'"),
    ],
)
def test_a_table_that_cannot_be_opened_is_refused_with_the_cause(http, body, code, cause):
    content = json.dumps({"name": "Ada", "seats": ["me", "easy"]} | body)
    response = http.post("/api/tables", content=content, headers={"content-type": "application/json"})
    assert refusal(response) == (422, code)
    assert cause in response.json()["message"]


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[]", b"null", b'"\xff"', b'{"target": ' + b"9" * 5000 + b"}"]
)
def test_a_body_that_is_no_json_object_is_refused(http, content):
    response = http.post("/api/rules", content=content, headers={"content-type": "application/json"})
    assert refusal(response) == (422, "bad_request")


def test_rules_are_checked_without_opening_a_table(http):
    assert accepted(http.post("/api/rules", json={"napola": False})) == {"players": 2, "target": 11}
    assert refusal(http.post("/api/rules", json={"hand": 9})) == (422, "scopone_needs_four")


def test_unknown_things_answer_in_json_under_api_and_as_a_page_elsewhere(http):
    for table_id in ("0" * 32, "x", "%00", "%ed%a0%80"):
        assert refusal(http.get(f"/api/tables/{table_id}")) == (404, "unknown_table")
    assert refusal(http.get("/api/nothing")) == (404, "not_found")
    assert refusal(http.delete("/api/tables")) == (405, "bad_method")
    page = http.get("/nothing")
    assert (page.status_code, page.headers["content-type"].split(";")[0]) == (404, "text/html")


def test_a_take_back_sent_twice_undoes_one_move_and_makes_the_match_coached(http):
    ada = open_table(http, ("me", "easy"))
    ada.play()
    before = ada.view_when(lambda view: view["legal"])
    moved = ada.play(before)
    assert refusal(ada.spectator.post("take-back", version=moved["version"])) == (401, "bad_token")
    back = accepted(ada.post("take-back", version=moved["version"]))
    assert refusal(ada.post("take-back", version=moved["version"])) == (409, "stale_version")
    assert (before["coached"], back["coached"]) == (False, True)
    for field in ("plays", "hand", "legal", "table", "seal"):
        assert ada.view()[field] == back[field] == before[field]
