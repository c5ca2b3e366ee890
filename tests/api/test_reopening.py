"""Seats that are asked for twice, freed, changed and handed on."""

import pytest

from scopa.tables.model.keys import new_secret
from tests.support.server_client import Guest, accepted, open_table, play_deal, refusal, two_people

PRACTICE = {"name": "Ada", "dealer": 0, "seat": 1, "deck": [f"{v}{s}" for v in range(1, 11) for s in "dcsb"]}


def reopen(asker, seat):
    return asker.request("DELETE", f"/seats/{seat}")


def kinds(view):
    return [seat["kind"] for seat in view["seats"]]


@pytest.mark.parametrize(
    ("path", "body"), [("/api/tables", {"name": "Ada", "seats": ["open", "me"]}), ("/api/practice", PRACTICE)]
)
def test_a_table_opened_twice_with_one_token_is_one_table(http, path, body):
    token = new_secret()
    first, again = (accepted(http.post(path, json=body | {"token": token})) for _ in range(2))
    assert first == again == {"id": first["id"], "seat": 1, "token": token}
    assert accepted(http.post(path, json=body))["id"] != first["id"]


def test_sitting_twice_with_one_token_takes_one_seat_even_if_it_was_the_last(http):
    ada, token = open_table(http), new_secret()
    bea = ada.invite(token=token)
    assert ada.invite(token=token) == bea
    assert (bea.token, len(bea.view()["hand"])) == (token, 3)
    assert refusal(ada.post("seats", name="Bea", token=new_secret())) == (409, "table_full")
    assert refusal(ada.post("seats", name="Bea", token="secret")) == (422, "bad_request")


def test_a_seat_moved_twice_to_one_token_stays_with_that_token(http):
    ada, _ = two_people(http)
    token = new_secret()
    first, again = (accepted(ada.post("token", token=token)) for _ in range(2))
    assert first == again == {"id": ada.id, "seat": 0, "token": token}
    assert refusal(ada.get()) == refusal(ada.post("token", token=new_secret())) == (401, "bad_token")


def test_the_host_reopens_a_persons_seat_or_hopss_while_waiting(http):
    ada = open_table(http, ["me", "open", "hard", "open"])
    bea = ada.invite()
    assert refusal(reopen(bea, 2)) == (403, "not_host")
    assert refusal(reopen(ada, 0)) == (409, "not_replaceable")
    assert refusal(reopen(ada, 4)) == (422, "bad_seat")
    with bea.live() as screen:
        screen.until()
        accepted(reopen(ada, 1))
        assert screen.close_code() == 4401
    assert kinds(accepted(reopen(ada, 2))) == ["person", "open", "open", "open"]
    assert accepted(reopen(ada, 2)) == ada.view()
    assert refusal(bea.get()) == (401, "bad_token")


def test_a_seat_reopened_in_play_changes_hands_at_the_next_deal(http):
    ada, bea = two_people(http, target=101, practice=True)
    assert refusal(reopen(ada, 1)) == (409, "not_replaceable")
    accepted(bea.post("leave"))
    assert kinds(accepted(reopen(ada, 1))) == ["person", "open"]
    assert refusal(bea.get()) == (401, "bad_token")

    cleo = ada.invite("Cleo")
    with cleo.live() as screen:
        accepted(cleo.post("back"))
        assert refusal(cleo.post("hints")) == (409, "not_your_turn")
        assert refusal(cleo.get("counter")) == (409, "not_dealt")
        view = play_deal([ada])
        assert view["stand_in_plays"] == [index for index, play in enumerate(view["plays"]) if play["seat"]]
        accepted(ada.post("ready"))
        dealt = screen.until(lambda view: view["deal"] == 2)
    assert all(view["hand"] == view["legal"] == [] for view in screen.shown[:-1])
    assert len(dealt["hand"]) == 3
    own = dealt["seats"][1]
    assert (own["name"], own["level"], own["first_deal"], own["stood_in"]) == ("Cleo", None, 2, False)


def test_reopening_between_deals_leaves_time_for_the_newcomer(http):
    ada, bea = people = two_people(http, target=101)
    play_deal(people)
    accepted(ada.post("ready"))
    accepted(bea.post("leave"))
    assert accepted(reopen(ada, 1))["phase"] == "scored"
    cleo = ada.invite("Cleo")
    accepted(ada.post("ready"))
    assert len(cleo.view()["hand"]) == 3


def test_an_owner_who_is_back_before_any_newcomer_has_the_hand_back_at_once(http):
    ada, bea = two_people(http)
    accepted(bea.post("leave"))
    accepted(reopen(ada, 1))
    assert ada.invite(token=bea.token) == bea
    assert bea.view()["hand"]
    assert bea.view()["seats"][1]["level"] is None


def test_people_change_seats_while_waiting_and_their_sockets_follow(http):
    ada = open_table(http, ["me", "open", "easy", "open"])
    bea = ada.invite()
    with ada.live() as screen:
        screen.until()
        assert refusal(ada.post("swap", seat=1)) == (409, "seat_taken")
        accepted(ada.post("swap", seat=2))
        view = screen.until(lambda view: view["seat"] == 2)
    assert (kinds(view), view["host"]) == (["bot", "person", "person", "open"], 2)
    assert [seat["present"] for seat in view["seats"]] == [True, False, True, False]
    assert accepted(bea.post("swap", seat=3))["seat"] == 3
    assert ada.invite("Cleo").seat == 1
    assert refusal(ada.post("swap", seat=0)) == (409, "already_dealt")


def test_the_host_changes_the_terms_while_waiting(http):
    ada = open_table(http, ["me", "open", "open"], napola=True)
    bea = ada.invite()
    assert refusal(bea.post("terms", clock=30)) == (403, "not_host")
    assert refusal(ada.post("terms", rules={"players": 2})) == (422, "bad_seats")
    assert accepted(ada.post("terms", clock=30))["rules"]["napola"]
    accepted(ada.post("terms", rules={"target": 21}))
    view = ada.invite().view()
    assert (view["rules"], view["clock"]) == ({"players": 3, "target": 21}, 30)
    assert refusal(ada.post("terms", clock=None)) == (409, "already_dealt")


def test_a_latecomer_finds_the_match_or_its_rematch_by_code(http):
    ada = open_table(http)
    code = ada.view()["code"]
    ada.invite()
    assert accepted(ada.get("invitation"))["watch_code"] == code
    assert accepted(http.get(f"/api/codes/{code}?watch=true")) == {"id": ada.id}
    accepted(ada.post("resign"))
    rematch = Guest(http, **accepted(ada.post("rematch")))
    assert accepted(http.get(f"/api/codes/{code}?watch=true")) == {"id": rematch.id}
