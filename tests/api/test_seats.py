from dataclasses import replace

from scopa.tables.live.presence import Presence
from tests.support.server_client import (
    Guest,
    accepted,
    by_turn,
    client_for,
    open_table,
    play_deal,
    refusal,
    two_people,
)

FOUR = ["me", "open", "open", "open"]


def test_people_choose_seats_and_the_host_gives_the_rest_to_hops(http):
    ada = open_table(http, FOUR)
    bea = ada.invite("<i>Bea</i> 李", seat=2)
    assert refusal(ada.post("seats", name="Cy", seat=2)) == (409, "seat_taken")
    assert refusal(ada.post("seats", name="Cy", seat=-1)) == (422, "bad_seat")
    assert refusal(bea.post("bots", seat=1, level="easy")) == (403, "not_host")
    assert refusal(ada.post("bots", seat=2, level="easy")) == (409, "seat_taken")
    assert accepted(ada.post("bots", seat=1, level="easy"))["phase"] == "waiting"
    view = accepted(ada.post("bots", seat=3, level="medium"))
    assert view["phase"] == "playing"
    assert [seat["name"] or seat["level"] for seat in view["seats"]] == [
        "Ada",
        "easy",
        "<i>Bea</i> 李",
        "medium",
    ]
    assert refusal(ada.post("seats", name="Cy")) == (409, "table_full")


def test_leaving_before_play_frees_the_seat_and_passes_on_the_host(http):
    ada = open_table(http, FOUR)
    bea = ada.invite(seat=3)
    with ada.live() as screen:
        screen.until()
        view = accepted(ada.post("leave"))
        assert screen.close_code() == 4401
    assert (view["seat"], view["host"], view["seats"][0]["kind"]) == (None, 3, "open")
    assert refusal(ada.get()) == (401, "bad_token")
    assert bea.invite("Cy").seat == 0
    assert bea.view()["host"] == 3


def test_hops_stands_in_for_one_who_left_until_they_come_back(http):
    absent, other = by_turn(two_people(http))
    assert refusal(other.post("bots", seat=absent.seat, level="easy")) == (409, "not_replaceable")
    accepted(absent.post("leave"))
    seat = other.view()["seats"][absent.seat]
    assert (seat["left"], seat["replaceable"], seat["stood_in"]) == (True, True, False)

    accepted(other.post("bots", seat=absent.seat, level="easy"))
    seat = other.view_when(lambda view: view["legal"])["seats"][absent.seat]
    assert (seat["kind"], seat["level"], seat["stood_in"]) == ("person", "easy", True)

    with absent.live() as screen:
        seat = screen.until()["seats"][absent.seat]
        assert (seat["level"], seat["left"], seat["present"], seat["stood_in"]) == (None, False, True, True)
        other.play()
        assert len(absent.play()["plays"]) == 3


def test_a_stand_in_asked_for_just_as_its_player_came_back_gives_way(server_in_this_process, monkeypatch):
    # As on a server that has not yet heard of the player's socket.
    monkeypatch.setattr(Presence, "_is_present", lambda presence, seat: False)
    monkeypatch.setattr(Presence, "_replaceable_from", lambda presence, table: {0: 0, 1: 0})
    with server_in_this_process() as http:
        mover, other = by_turn(two_people(http))
        with other.live() as screen:
            screen.until()
            asked = accepted(mover.post("bots", seat=other.seat, level="easy"))
            view = screen.until(lambda view: view["version"] > asked["version"])
            assert view["seats"][other.seat]["level"] is None


def test_a_move_also_brings_its_player_back(http):
    mover, _ = by_turn(two_people(http))
    seat = mover.play(accepted(mover.post("leave")))["seats"][mover.seat]
    assert (seat["left"], seat["replaceable"]) == (False, False)


def test_someone_who_leaves_at_the_score_sheet_does_not_hang_the_game(http):
    ada, bea = two_people(http, target=101)
    play_deal([ada, bea])
    accepted(ada.post("ready"))
    accepted(bea.post("leave"))
    assert accepted(ada.post("bots", seat=1, level="easy"))["deal"] == 2


def test_someone_away_long_enough_becomes_replaceable_and_the_others_are_told(public_server):
    with client_for(public_server) as http:
        ada, bea = two_people(http)
        with ada.live() as screen:
            with bea.live():
                version = screen.until(lambda view: view["seats"][1]["present"])["version"]
                assert refusal(ada.post("bots", seat=1, level="easy")) == (409, "not_replaceable")
            view = screen.until(lambda view: view["seats"][1]["replaceable"])
            assert (view["version"], view["seats"][0]["replaceable"]) == (version, False)
            assert accepted(ada.post("bots", seat=1, level="easy"))["seats"][1]["level"] == "easy"


def test_leaving_a_finished_game_is_not_shown_as_a_lost_connection(http):
    ada, bea = two_people(http)
    ended = accepted(ada.post("resign"))
    accepted(bea.post("leave"))
    view = ada.view()
    assert (view["seats"][1]["left"], view["seats"][1]["replaceable"]) == (True, False)
    assert (view["phase"], view["winner"]) == ("finished", ended["winner"])


def test_a_new_token_moves_the_seat_and_shuts_the_old_device_out(http):
    ada, _ = two_people(http)
    with ada.live() as screen:
        hand = screen.until()["hand"]
        moved = Guest(http, **accepted(ada.post("token")))
        assert screen.close_code() == 4401
    assert refusal(ada.get()) == (401, "bad_token")
    assert (moved.seat, moved.view()["hand"]) == (0, hand)


def test_a_new_token_also_holds_the_seat_in_a_rematch_already_open(http):
    ada, bea = two_people(http)
    accepted(ada.post("resign"))
    rematch = accepted(bea.post("rematch"))["id"]
    moved = Guest(http, **accepted(ada.post("token")))
    assert Guest(http, **accepted(moved.post("rematch"))).view()["seat"] == 0
    assert refusal(replace(ada, id=rematch).get()) == (401, "bad_token")
