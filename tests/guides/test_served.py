"""The guides' pages and their API, on a real server."""

import re
from itertools import combinations
from typing import get_args

import httpx
import pytest

from scopa import Move
from scopa.answers.ideas import exercises
from scopa.answers.lesson import STEPS, judge_move
from scopa.coach.ideas import IDEAS
from scopa.web.api.learn import MoveTry
from scopa.web.pages.guides.shelf import EMBLEMS, guides
from scopa.words.phrases import Phrases
from scopa.words.translator import LANGUAGES, translator
from tests.support.server import Server

ADDRESSES = ["/guides", *(f"/guides/{slug}" for slug in EMBLEMS)]
MOVE_STEPS = get_args(MoveTry.model_fields["step"].annotation)


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with (
        Server(tmp_path_factory.mktemp("guides")) as server,
        httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client,
    ):
        yield client


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("address", ADDRESSES)
def test_a_guide_is_whole_without_scripts(http, address, language):
    page = http.get(address, headers={"accept-language": language}).text
    assert not re.search(r"```|\[\[|&lt;|\{\w*/|\*\*| style=", page)
    if guide := guides(language).get(address.removeprefix("/guides/")):
        assert f"<h1>{guide.title}</h1>" in page
        shown = {str(card) for picture in guide.pictures for card in (*picture.table, *picture.hand)}
        assert shown <= set(re.findall(r'#card-(\w+)"', page))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guides_list_every_ideas_page(http, language):
    options = {"headers": {"accept-language": language}}
    listed = re.findall(r'href="/guides/ideas/(\w+)"', http.get("/guides", **options).text)
    assert listed == [idea.key for idea in IDEAS]
    for key in listed:
        page, view = http.get(f"/guides/ideas/{key}", **options).text, exercises()[key].view
        assert not re.search(r"\{\w*/|\*\w| style=", page)
        assert {str(card) for card in (*view.board.seen, *view.hand)} <= set(
            re.findall(r'#card-(\w+)"', page)
        )
    assert http.post("/api/ideas/nothing/moves", json={"move": "7d"}).json()["code"] == "unknown_idea"


@pytest.mark.parametrize("slug", ["nothing", "ideas/nothing", "tips.md", "..%2Fit%2Ftips"])
def test_an_unknown_guide_is_not_found(http, slug):
    assert http.get(f"/guides/{slug}").status_code == 404


def test_the_home_page_lists_the_guides(http):
    assert {"/guides", "/guides/how-to-play"} <= set(re.findall(r'href="([^"]*)"', http.get("/").text))


def test_a_picture_of_one_deck_does_not_follow_the_setting(http):
    page = http.get("/guides/decks").text
    assert 'aria-label="queen of hearts"' in page
    assert 'aria-label="knight of cups"' in page
    assert "data-follows-deck" not in page


def test_the_api_knows_the_lessons_steps():
    assert list(MOVE_STEPS) == list(STEPS)


@pytest.mark.parametrize("name", MOVE_STEPS)
def test_of_all_that_can_be_tapped_one_move_is_right_and_the_rest_are_explained(name):
    step, say = STEPS[name], Phrases(translator("en"))
    sets = [
        frozenset(taken) for size in range(len(step.table) + 1) for taken in combinations(step.table, size)
    ]
    verdicts = {move: judge_move(step, move, say) for move in (Move(c, s) for c in step.hand for s in sets)}
    assert [move for move, verdict in verdicts.items() if verdict["right"]] == [step.move]
    # Only the step that asks for a sweep may tell the learner to add up the whole table.
    assert any("whole table" in verdict["feedback"] for verdict in verdicts.values()) == (name == "scopa")


@pytest.mark.parametrize(
    ("step", "move", "feedback"),
    [
        ("match", "5d", "the 5 of coins can capture, so it must"),
        ("match", "3b", "the 3 of clubs takes nothing"),
        ("match", "10s:9b", "the king of swords is worth 10, but the knight of clubs is worth 9"),
        ("sum", "8d:10b+3c", "the knave of coins is worth 8, but 3 + 10 = 13"),
        ("equal", "6b:2d+4d", "the 6 of cups is on the table"),
        ("choice", "9c:1b+3c+5s", "it leaves the settebello"),
        ("scopa", "5b:5d", "it leaves the ace of cups and the 4 of clubs"),
    ],
)
def test_a_wrong_try_is_told_what_was_wrong(http, step, move, feedback):
    answer = http.post("/api/lesson/moves", json={"step": step, "move": move}).json()
    assert answer["right"] is False
    assert feedback in answer["feedback"]


def test_feedback_follows_the_deck(http):
    answer = http.post("/api/lesson/moves?deck=french", json={"step": "sum", "move": "8d:3c"}).json()
    assert "the jack of diamonds is worth 8, but the 3 of hearts is worth 3" in answer["feedback"]


@pytest.mark.parametrize(
    ("category", "winner", "figures"),
    [
        ("cards", "you", "You have 21 and Hops has 19"),
        ("coins", "nobody", "5 each"),
        ("settebello", "you", "7 of coins"),
        ("primiera", "hops", "21 + 18 + 16 + 15 = 70, and Hops’s make 18 + 21 + 21 + 21 = 81"),
    ],
)
def test_the_count_has_one_right_answer_a_point(http, category, winner, figures):
    for guess in ("you", "hops", "nobody"):
        answer = http.post("/api/lesson/points", json={"category": category, "winner": guess}).json()
        assert answer["right"] == (guess == winner)
        assert figures in answer["feedback"]


def test_the_primiera_of_two_piles(http):
    piles = [["2d", "7d", "7c", "6s", "A♣"], ["7s", "7b"]]
    assert http.post("/api/primiera", json={"piles": piles}).json() == {
        "piles": [
            {"cards": ["7d", "7c", "6s", "1b"], "points": [21, 21, 18, 16], "total": 76},
            {"cards": ["7s", "7b"], "points": [21, 21], "total": None},
        ],
        "winner": 0,
    }


def test_a_level_primiera_goes_to_nobody(http):
    piles = [["7d", "7c", "6s", "6b"], ["6d", "6c", "7s", "7b"]]
    assert http.post("/api/primiera", json={"piles": piles}).json()["winner"] is None


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("primiera", {"piles": [["7d"], ["7D"]]}, "repeated_card"),
        ("primiera", {"piles": [["11x"]]}, "unreadable_card"),
        ("primiera", {"piles": []}, "bad_piles"),
        ("primiera", {"piles": [[]] * 4}, "bad_piles"),
        ("lesson/moves", {"step": "count", "move": "5d"}, "bad_request"),
        ("lesson/moves", {"step": "match", "move": "7d"}, "not_in_hand"),
        ("lesson/moves", {"step": "match", "move": "5d:5s"}, "not_on_table"),
        ("lesson/moves", {"step": "match", "move": ":"}, "unreadable_move"),
    ],
)
def test_bad_input_is_refused_with_its_cause(http, route, body, code):
    answer = http.post(f"/api/{route}", json=body)
    assert (answer.status_code, answer.json()["code"]) == (422, code)
