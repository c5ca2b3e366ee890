"""The daily deal, its par, and deals sent to a friend."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from scopa import Match, Move, Record, Rules
from scopa.bots.levels import hops
from scopa.rules.cards import card_names
from scopa.tables.model.known import daily_deal
from scopa.web.hosting import limits
from tests.support.games import PERFT_DECK
from tests.support.server import Server
from tests.support.server_client import Guest, accepted, client_for, play_deal, refusal

DAY = "2026-01-31"
SENT = {
    "name": "Bea",
    "dealer": 1,
    "deck": card_names(PERFT_DECK),
    "seat": 0,
    "level": "easy",
    "sender": {"name": "Ada", "points": [3, 1], "coached": False},
}


def open_daily(http, day=DAY):
    return Guest(http, **accepted(http.post("/api/daily", json={"name": "Ada", "date": day})))


def open_sent(http, **changes):
    return Guest(http, **accepted(http.post("/api/deals", json=SENT | changes)))


def moves_of(view):
    return [play["move"] for play in view["plays"]]


@pytest.mark.slow
def test_the_same_plays_meet_the_same_replies_on_another_server_and_over_a_restart(http, tmp_path):
    here = play_deal([open_daily(http)])
    with Server(tmp_path) as other, client_for(other) as elsewhere:
        guest = open_daily(elsewhere)
        for _ in range(5):
            guest.play()
        other.kill()
        other.start()
        there = play_deal([guest])
    assert moves_of(there) == moves_of(here)
    assert here["result"]["deck"] == card_names(daily_deal(date.fromisoformat(DAY)).deck)
    assert (here["phase"], here["seal"], here["tally"]) == ("finished", None, [0, 0])
    assert here["known_deal"] == {"date": DAY, "sender": None}
    assert here["seats"][1]["level"] == "hard"


@pytest.mark.slow
def test_whoever_plays_as_hard_does_makes_par(http):
    guest, deal = open_daily(http), daily_deal(date.fromisoformat(DAY))
    match = Match(Rules(target=1)).deal(deal.deck, dealer=deal.board.dealer)
    while (view := guest.view_when(lambda view: view["turn"] != 1))["legal"]:
        for move in moves_of(view)[len(match.deals[0].board.plays) :]:
            match = match.play(Move.parse(move))
        accepted(guest.post("moves", version=view["version"], move=str(hops("hard")(match.view(0)))))
    own, other = view["result"]["points"]
    with ThreadPoolExecutor(3) as askers:
        pars = list(askers.map(lambda _: accepted(http.get(f"/api/daily/{DAY}")), range(3)))
    assert pars == [{"par": own - other}] * 3


@pytest.mark.parametrize(("day", "code"), [("9999-12-31", "future_date"), ("31-01-2026", "bad_date")])
def test_a_day_must_have_begun(http, day, code):
    for response in (
        http.post("/api/daily", json={"name": "Ada", "date": day}),
        http.get(f"/api/daily/{day}"),
    ):
        assert refusal(response) == (422, code)
        assert day in response.json()["message"]


@pytest.mark.slow
def test_only_a_par_that_has_to_be_worked_out_is_limited(server_in_this_process, monkeypatch):
    monkeypatch.setitem(limits.RATES, "pars", limits.RateLimitItemPerHour(1))
    with server_in_this_process(rate_limits=True) as http:
        assert accepted(http.get(f"/api/daily/{DAY}")) == accepted(http.get(f"/api/daily/{DAY}"))
        assert refusal(http.get("/api/daily/2026-02-01")) == (429, "rate_limited")


def test_a_sent_deal_is_played_once_from_the_senders_seat(http):
    rules, sender = {"players": 3, "napola": True, "target": 21}, SENT["sender"] | {"points": [3, 1, 0]}
    guest, again = (open_sent(http, rules=rules, seat=2, sender=sender) for _ in range(2))
    view = play_deal([guest])
    assert moves_of(play_deal([again])) == moves_of(view)
    assert (view["seat"], view["dealer"], view["result"]["deck"]) == (2, 1, SENT["deck"])
    assert (view["phase"], view["tally"], view["rules"]["napola"]) == ("finished", [0, 0, 0], True)
    assert view["known_deal"] == {"date": None, "sender": sender}
    assert refusal(guest.post("rematch")) == refusal(guest.post("offer")) == (409, "no_rematch")
    assert Record.parse(guest.get("record").content).match.deals[0].deck == PERFT_DECK


def test_after_a_take_back_the_same_play_meets_the_same_reply(http):
    guest = open_sent(http)

    def play_three():
        for _ in range(3):
            guest.play()
        return moves_of(guest.view_when(lambda view: view["legal"]))

    first = play_three()
    for _ in range(3):
        view = accepted(guest.post("take-back", version=guest.view()["version"]))
    assert (view["plays"], view["coached"]) == ([], True)
    assert play_three() == first


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"deck": SENT["deck"][:39]}, "bad_deck"),
        ({"seat": 2}, "bad_seat"),
        ({"sender": {"name": "Ada", "points": [3]}}, "bad_scores"),
        ({"sender": {"name": "Ada", "points": [3, -1]}}, "bad_scores"),
        ({"sender": {"name": "A\nda", "points": [3, 1]}}, "bad_name"),
    ],
)
def test_a_sent_deal_that_makes_no_sense_is_refused(http, changes, code):
    assert refusal(http.post("/api/deals", json=SENT | changes)) == (422, code)
