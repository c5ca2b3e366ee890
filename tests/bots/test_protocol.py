import io
import json
import subprocess
import sys
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scopa.bots.arena.protocol import LONGEST_LINE, answer, read_lines, read_request, write_request
from scopa.bots.levels import LEVELS, hops
from scopa.bots.search.job import MOST_MOVES
from scopa.rules.cards import DECK, card_names
from tests.support.games import ALL_RULES, random_positions, rules_id

REQUEST = {
    "rules": {"players": 2, "target": 11},
    "dealer": 1,
    "scores": [0, 0],
    "opening": ["3s", "4b", "9c", "1d"],
    "moves": ["5c:4b+1d", "9b:9c"],
    "hand": ["3d", "2c"],
}
CARDS = st.sampled_from(["7d", "3s", "9c", "2c", "K♦", "5c:4b+1d", "11d", ""])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()) | CARDS,
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["players", "hand", "fifteen", "x"]), inner)
    ),
    max_leaves=6,
)


def line(**changes):
    return json.dumps(REQUEST | changes).encode()


def reply(request):
    return json.loads(answer(hops("medium"), request))


@pytest.mark.parametrize("rules", ALL_RULES, ids=rules_id)
def test_a_request_rebuilds_the_view(rules):
    for match in islice(random_positions(rules, 0), 0, 70, 9):
        if match.turn is not None:
            view = match.view(match.turn)
            assert read_request(write_request(view).encode()) == view


def test_a_request_spells_out_what_follows_for_simple_bots():
    assert json.loads(write_request(read_request(line()))) == REQUEST | {
        "moves": ["5c:1d+4b", "9b:9c"],
        "seat": 0,
        "table": ["3s"],
        "piles": [["1d", "4b", "5c"], ["9b", "9c"]],
        "scope": [0, 0],
        "last_capture": 1,
        "stock": 30,
        "hand_sizes": [2, 2],
        "legal": ["3d:3s", "2c"],
    }


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_a_card_laid_down_earlier_is_taken_as_told(level):
    # The 5c could have taken 4b+1d.
    request = line(moves=["5c", "9b:9c"], hand=["7d", "2c"])
    assert json.loads(answer(hops(level), request))["move"] in ("7d:3s+4b", "2c")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("plays", [28, 32])
@pytest.mark.slow
def test_a_table_that_no_legal_deal_reaches_gets_a_legal_move(level, plays):
    names = card_names(sorted(DECK))
    hand = names[-1:] if plays == 28 else names[-2:]
    request = line(opening=names[:4], moves=names[4 : 4 + plays], hand=hand)
    assert json.loads(answer(hops(level), request))["move"] in map(str, read_request(request).legal)


@pytest.mark.slow
def test_more_captures_than_hard_has_room_for_get_a_legal_move():
    names = card_names(sorted(DECK, reverse=True))
    request = line(
        rules={"cirulla": True}, opening=names[:4], moves=[*names[4:32], *names[35:]], hand=names[32:34]
    )
    legal = read_request(request).legal
    assert len(legal) > MOST_MOVES
    assert json.loads(answer(hops("hard"), request))["move"] in map(str, legal)


def test_other_keys_are_ignored():
    assert reply(line(legal=["2c"], table=None, greeting="ciao")) == {"move": "3d:3s"}


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (b"\n", "not JSON"),
        (b"\xff\xfe{", "not JSON"),
        (b"[" * 20_000, "not JSON"),
        (b"9" * 5000, "not JSON"),
        (b" " * LONGEST_LINE + line(), "longer than"),
        (b"[]", "must be an object"),
        (b"{}", "is missing"),
        (line(dealer=True), '"dealer" must be a whole number'),
        (line(dealer=2), "dealer must be a seat"),
        (line(scores=[0]), "2 scores"),
        (line(scores=[-1, 0]), "must be from 0"),
        (line(scores=[10**400, 0]), "must be from 0"),
        (line(hand="3d 2c"), '"hand" must be a list'),
        (line(hand=[3, 2]), 'Each of "hand" must be a string'),
        (line(hand=["3d", "11c"]), "'11c' is not a card"),
        (line(hand=["3d"]), "must hold 2 cards"),
        (line(hand=["3d", "3s"]), "3s appears twice"),
        (line(moves=["5c:3s+4b", "9b:9c"]), "add up to 7, not 5"),
        (line(rules={"jokers": True}), "no rule 'jokers'"),
        (line(rules={"fifteen": True, "ace_sweeps": True}), "must make 15"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_is_refused_with_its_cause(request_, cause):
    assert cause in reply(request_)["error"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.binary()
    | st.dictionaries(st.sampled_from(list(REQUEST)), JSON, max_size=2).map(lambda keys: line(**keys))
)
@pytest.mark.slow
def test_any_line_gets_one_line_with_a_legal_move_or_an_error(request_):
    text = answer(hops("medium"), request_)
    assert text.isascii() and text.isprintable()  # noqa: PT018
    match json.loads(text):
        case {"move": move}:
            assert move in map(str, read_request(request_).legal)
        case other:
            assert list(other) == ["error"]


def test_a_huge_line_is_one_line_and_is_not_kept():
    lines = list(read_lines(io.BytesIO(b"x" * 5 * LONGEST_LINE + b"\nnext\nlast")))
    assert [len(lines[0]), *lines[1:]] == [LONGEST_LINE + 1, b"next\n", b"last"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_the_command_answers_each_line_at_once_and_reads_on_after_an_error(level):
    command = [sys.executable, "-m", "scopa", "bot", level]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as bot:
        bot.stdin.write(b"\xff nonsense\n")
        assert "not JSON" in json.loads(bot.stdout.readline())["error"]
        bot.stdin.write(line() + b"\r\n")
        assert json.loads(bot.stdout.readline()) == {"move": str(hops(level)(read_request(line())))}
    assert bot.returncode == 0
