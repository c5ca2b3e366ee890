import json
from dataclasses import replace

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.server_client import Screen, accepted, by_turn, open_table, play_deal, refusal, two_people


def test_every_change_arrives_and_no_late_one_rolls_the_table_back(http):
    ada = open_table(http, ["me", "easy", "easy", "easy"], target=101)
    with ada.live() as screen, ada.spectator.live() as watching:
        watching.until()
        last = play_deal([ada])
        for viewer in (screen, watching):
            viewer.until(lambda view: view["phase"] == "scored")
            versions = [view["version"] for view in viewer.shown]
            assert versions == sorted(versions)
            assert all(view["plays"] == last["plays"][: len(view["plays"])] for view in viewer.shown)
        assert screen.shown[-1] == last
        assert all(view["seat"] is None and view["hand"] == view["legal"] == [] for view in watching.shown)


def test_a_lost_event_is_mended_by_a_ping_or_a_reconnect(http):
    mover, other = by_turn(two_people(http))
    with other.live() as screen:
        mover.play()
        missed = screen.until(lambda view: view["plays"])
        screen.socket.send("ping")
        assert screen.until() == missed
    other.play()
    with other.live() as screen:
        assert screen.until() == other.view()


def test_a_seat_is_present_while_any_of_its_tabs_is_open(http):
    ada, bea = two_people(http)
    version = ada.view()["version"]
    with ada.live() as screen:
        assert not screen.until()["seats"][1]["present"]
        with bea.live() as first:
            first.until()
            with bea.live() as second:
                second.until()
            assert screen.until()["seats"][1]["present"]
            assert ada.view()["seats"][1]["present"]
        assert screen.until(lambda view: not view["seats"][1]["present"])["version"] == version


def test_phrases_are_fixed_and_each_sending_is_new(http):
    ada, bea = two_people(http)
    with bea.live() as screen:
        version, heard = screen.until()["version"], []
        for _ in range(2):
            accepted(ada.post("phrases", key="bella"))
            heard.append(screen.until())
    first, second = (view["seats"][0]["phrase"] for view in heard)
    assert (first["key"], second["key"], heard[1]["version"]) == ("bella", "bella", version)
    assert first["id"] != second["id"]
    assert refusal(ada.post("phrases", key="anything I like")) == (422, "bad_request")
    assert refusal(ada.spectator.post("phrases", key="ciao")) == (401, "bad_token")


def test_a_socket_says_why_it_closes(http):
    ada = open_table(http)
    for guest, code in [(replace(ada, token="wrong"), 4401), (replace(ada, id="0" * 32), 4404)]:
        with guest.live() as screen:
            assert (screen.close_code(), screen.shown) == (code, [])


@pytest.mark.parametrize(
    ("greeting", "code"),
    [
        ("hello", 4422),
        ("[]", 4422),
        ('{"token": 7}', 4422),
        (b"{}", 4422),
        (json.dumps({"token": "x" * 2000}), 1009),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_first_message_closes_the_socket(http, greeting, code):
    with open_table(http).connect() as socket:
        socket.send(greeting)
        assert Screen(socket).close_code() == code


def test_text_that_is_not_utf_8_closes_the_socket(http):
    with open_table(http).connect() as socket:
        socket.send(b"\xff", text=True)
        assert Screen(socket).close_code() == 1007


@pytest.mark.parametrize("origin", ["http://example.org", "null", "http://127.0.0.1:1", "http://127.0.0.1"])
def test_a_page_from_another_origin_gets_no_socket(http, origin):
    with pytest.raises(InvalidStatus, match="403"), open_table(http).connect(origin=origin):
        pass


def test_the_sites_own_page_gets_one(http, shared_server):
    with open_table(http).live(origin=shared_server.url) as screen:
        assert screen.until()["phase"] == "waiting"
