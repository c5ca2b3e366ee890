"""The routes of the puzzles, and of any other position."""

import json

import pytest

from scopa.bots.arena.protocol import LONGEST_LIST, read_request
from scopa.coach.ideas import IDEAS
from scopa.coach.puzzles.collection import puzzles
from scopa.rules.cards import DECK, card_names
from scopa.web import guard
from scopa.web.hosting.limits import RATES
from tests.support.server_client import client_for, refusal

POSITION = {
    "rules": {"players": 2, "target": 11},
    "dealer": 1,
    "scores": [0, 0],
    "opening": ["3s", "4b", "9c", "1d"],
    "moves": ["5c:1d+4b", "9b:9c"],
    "hand": ["3d", "2c"],
}
EVEN_CARDS = card_names(card for card in DECK if card.value % 2 == 0)


def post(http, route, position):
    body = {"position": position, "move": "3d:3s"} if route.endswith("moves") else position
    return http.post(route, json=body)


def test_the_count_and_the_index_agree_with_the_puzzles(http):
    count, index = http.get("/api/puzzles").json()["count"], http.get("/api/puzzle-index?lang=it").json()
    assert count == len(index["puzzles"]) == len(puzzles())
    assert list(index["titles"]) == [idea.key for idea in IDEAS]
    assert index["titles"] != http.get("/api/puzzle-index").json()["titles"]
    for number in (1, count):
        puzzle = http.get(f"/api/puzzles/{number}").json()
        assert {key: puzzle[key] for key in ("id", "idea", "difficulty")} == index["puzzles"][number - 1]


def test_a_puzzle_is_a_bots_request_and_does_not_give_its_answer_away(http):
    puzzle = http.get("/api/puzzles/7").json()
    assert set(puzzle) == {"id", "position", "idea", "difficulty"}
    view = read_request(json.dumps(puzzle["position"]).encode())
    assert view == puzzles()[6].view
    shown = http.post("/api/positions", json=puzzle["position"]).json()
    assert shown["legal"] == [str(move) for move in view.legal]
    assert shown["hand"] == card_names(sorted(view.hand))


@pytest.mark.parametrize("number", [1, 2, 3])
def test_only_the_best_move_is_right(http, number):
    puzzle = puzzles()[number - 1]
    for move, cost in puzzle.costs.items():
        english, italian = (
            http.post(f"/api/puzzles/{number}/moves?lang={lang}", json={"move": str(move)}).json()
            for lang in ("en", "it")
        )
        assert (english["right"], english["best"], english["cost"]) == (not cost, str(puzzle.best), cost)
        assert english["reasons"]
        assert set(english["reasons"]).isdisjoint(italian["reasons"])
        assert english["line"][0]["move"] == str(move)


@pytest.mark.parametrize("number", [0, -1, len(puzzles()) + 1, 10**30])
def test_a_number_out_of_range_is_told_the_range(http, number):
    for response in (
        http.get(f"/api/puzzles/{number}"),
        http.post(f"/api/puzzles/{number}/moves", json={"move": "7d"}),
    ):
        assert refusal(response) == (404, "unknown_puzzle")
        assert f"from 1 to {len(puzzles())}" in response.json()["message"]


def test_a_bad_try_is_refused_with_its_cause(http):
    number, puzzle = next((number, each) for number, each in enumerate(puzzles(), 1) if each.best.taken)
    bodies = {
        "unreadable_card": {"move": "11x"},
        "not_in_hand": {"move": str(min(puzzle.view.unseen))},
        "must_capture": {"move": str(puzzle.best.card)},
        "bad_request": {},
    }
    for code, body in bodies.items():
        assert refusal(http.post(f"/api/puzzles/{number}/moves", json=body)) == (422, code)
    assert refusal(http.get("/api/puzzles/first")) == (422, "bad_request")


def test_a_position_is_shown_with_all_that_its_seat_knows(http):
    shown = http.post("/api/positions", json=POSITION).json()
    assert (shown["seat"], shown["table"], shown["legal"]) == (0, ["3s"], ["3d:3s", "2c"])
    assert (shown["stock"], shown["held"], shown["last_capture"]) == (30, [2, 2], 1)
    assert set(card_names(DECK)) - set(shown["unseen"]) == {"3s", "4b", "9c", "1d", "5c", "9b", "3d", "2c"}
    assert shown["last_play"] == {"seat": 1, "move": "9b:9c", "scopa": False}
    counts = {each["category"]: each["counts"] for each in shown["standings"]}
    assert (counts["cards"], counts["coins"]) == ([3, 2], [1, 0])


def test_a_move_in_any_position_is_judged_by_the_search(http):
    right, wrong, illegal = (
        http.post("/api/positions/moves", json={"position": POSITION, "move": move})
        for move in ("3d:3s", "2c", "3d")
    )
    assert (right.json()["right"], wrong.json()["right"]) == (True, False)
    assert (wrong.json()["best"], wrong.json()["idea"]) == ("3d:3s", "sweep")
    assert refusal(illegal) == (422, "must_capture")


@pytest.mark.parametrize("route", ["/api/positions", "/api/positions/moves"])
@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"hand": ["3d"]}, (422, "bad_position")),
        ({"hand": ["3d", "3s"]}, (422, "repeated_card")),
        ({"scores": [0]}, (422, "bad_position")),
        ({"scores": [-1, 0]}, (422, "bad_line")),
        ({"dealer": 2}, (422, "bad_dealer")),
        ({"opening": "3s"}, (422, "bad_request")),
        # Cards laid down against the rules could fill the table, and its captures with it.
        ({"moves": ["5c", "9b"]}, (422, "must_capture")),
        ({"moves": ["7d"] * (LONGEST_LIST + 1)}, (422, "bad_line")),
        ({"moves": ["7d"] * 500}, (413, "too_large")),
        ({"hand": ["x" * guard.MAX_BODY_BYTES]}, (413, "too_large")),
    ],
)
def test_a_position_that_cannot_be_is_refused(http, route, change, expected):
    assert refusal(post(http, route, POSITION | change)) == expected


def test_the_most_crowded_table_is_answered(http):
    rules, hand = {"players": 4, "hand": 10, "fifteen": True}, ["1d", "1c", "1s", "1b", "3d"]
    position = POSITION | {"rules": rules, "opening": [], "moves": EVEN_CARDS, "hand": hand}
    legal = http.post("/api/positions", json=position).json()["legal"]
    assert len(legal) > 1000
    assert http.post("/api/positions/moves", json={"position": position, "move": legal[-1]}).json()["reasons"]


def test_a_try_that_is_searched_counts_as_a_hint_and_the_rest_are_free(public_server):
    with client_for(public_server, headers={"x-forwarded-for": "192.0.2.77"}) as http:
        for _ in range(RATES["hints"].amount):
            assert http.post("/api/positions/moves", json={}).status_code == 422
        assert refusal(post(http, "/api/positions/moves", POSITION)) == (429, "rate_limited")
        assert post(http, "/api/positions", POSITION).status_code == 200
        assert http.post("/api/puzzles/1/moves", json={"move": str(puzzles()[0].best)}).json()["right"]
