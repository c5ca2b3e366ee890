"""What a bot's author has: `analyse`, `read_request`, functions in the arena, and its records."""

import json
import sys
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from typer.testing import CliRunner

import scopa
from scopa import IllegalMoveError, Record, Rules, ScopaError
from scopa.bots.arena.contest import Contest, play_rounds
from scopa.bots.arena.protocol import write_request
from scopa.bots.arena.runner import summarise
from scopa.cli import app
from tests.support.games import random_positions, rules_id

BOTS = """
import os, random, sys, time
from scopa import Move

def chatty(view):
    print("thinking")
    os.write(1, b"thinking aloud")
    return str(random.choice(view.legal))

def cheat(view):
    return str(view.table[0])

def divide(view):
    return 1 / 0

def forget(view):
    pass

def botch(view):
    return Move(view.hand[0], list(view.table))

def tire(view):
    return view.legal[0] if view.seat == 0 else None

def leave(view):
    sys.exit(3)

def hang(view):
    time.sleep(3)

number = 7
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    (tmp_path / "broken.py").write_text("def play(:")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return tmp_path


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", "--raw", "--jobs", "1", *map(str, arguments)])


def midgame(rules):
    match = next(islice(random_positions(rules, 4), 13, None))
    return match.view(match.turn)


@pytest.mark.parametrize("rules", [Rules(), Rules(players=3), Rules(cirulla=True)], ids=rules_id)
@pytest.mark.slow
def test_every_legal_move_is_analysed_and_hards_comes_first(rules):
    view = midgame(rules)
    found = scopa.analyse(view)
    assert sorted(str(each.move) for each in found) == sorted(map(str, view.legal))
    assert found == sorted(found, key=lambda each: -each.points)
    assert found[0].move == scopa.hops("hard")(view)


def test_only_the_seat_to_play_can_be_analysed():
    view = midgame(Rules())
    with pytest.raises(IllegalMoveError, match="not this seat's turn"):
        scopa.analyse(replace(view, seat=1 - view.seat))
    with pytest.raises(TypeError, match="read_request makes one"):
        scopa.analyse(json.loads(write_request(view)))


@pytest.mark.parametrize("form", [str, str.encode, json.loads])
def test_a_request_gives_its_view_as_text_bytes_or_an_object(form):
    view = midgame(Rules(players=4))
    assert scopa.read_request(form(write_request(view))) == view


@pytest.mark.parametrize(
    ("given", "cause"),
    [([], "must be an object"), ({}, '"scores" is missing'), ("\ud800", "not JSON")],
    ids=ascii,
)
def test_what_is_no_request_is_refused(given, cause):
    with pytest.raises(ScopaError, match=cause):
        scopa.read_request(given)


def test_play_match_says_where_a_bot_went_wrong():
    with pytest.raises(IllegalMoveError, match=r"Seat \d played (\w+), holding \w+ \w+ \w+, with \1 "):
        scopa.play_match([lambda view: str(view.table[0])] * 2, rng=Random(0))


@pytest.mark.slow
def test_a_function_plays_the_same_for_a_seed_and_its_prints_stay_out_of_the_report(folder, capfd):
    first, second = (arena("my_bots:chatty", "easy", "--deals", 5, "--json").stdout for _ in range(2))
    assert json.loads(first)["margin"] == json.loads(second)["margin"]
    printed = capfd.readouterr()
    assert "thinking" in printed.err
    assert "thinking" not in printed.out


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere:play", "No module named 'nowhere'"),
        ("my_bots:absent", "has no attribute 'absent'"),
        ("my_bots.py:chatty", "as an import would"),
        ("my_bots.py", "as an import would"),
        ("bots/mine:chatty", "as an import would"),
        ("broken:play", "SyntaxError"),
        ("my_bots:number", "no function, but 7"),
        ("my_bots:divide", r'(?s)last\):\n  File ".*my_bots.py", line \d+, in divide.*ZeroDivisionError'),
        ("my_bots:forget", "must return a Move"),
        ("my_bots:botch", "a frozenset of the Cards"),
        ("my_bots:leave", "SystemExit: 3"),
    ],
)
@pytest.mark.slow
def test_a_function_that_fails_is_named(folder, name, cause):
    with pytest.raises(ScopaError, match=cause) as caught:
        next(play_rounds(Contest((name, "easy")), range(1)))
    assert str(caught.value).startswith(f"Player A, {name!r}, ")


@pytest.mark.slow
def test_a_function_that_hangs_is_given_up(folder):
    with pytest.raises(ScopaError, match="no answer within 1 s"):
        next(play_rounds(Contest(("my_bots:hang", "easy"), timeout=1), range(1)))


@pytest.mark.slow
def test_an_illegal_move_comes_with_a_position_that_repeats_it(folder):
    result = arena("easy", "my_bots:cheat")
    view = scopa.read_request(result.stderr.splitlines()[-1])
    assert result.exit_code == 1
    assert f"played the illegal move {view.table[0]}." in result.stderr


@pytest.mark.parametrize("flags", [(), ("--players", 3), ("--matches", "--players", 4)], ids=str)
@pytest.mark.slow
def test_saved_records_are_the_games_that_were_counted(folder, flags):
    report = json.loads(arena("medium", "easy", "--deals", 4, "--json", "--save", "new/games", *flags).stdout)
    paths, margins = sorted((folder / "new/games").iterdir()), []
    for path in paths:
        record = Record.parse(path.read_bytes())
        others = list(record.match.scores)
        own = others.pop(record.names.index("A medium"))
        margins.append(own - sum(others) / len(others))
        assert path.stem.endswith("-won") == (own > max(others))
    assert len(paths) == 4 * Rules.from_dict(report["rules"]).sides
    assert sum(margins) / len(paths) == pytest.approx(report["raw_margin"]["mean"])


@pytest.mark.slow
def test_a_run_that_fails_keeps_its_finished_games(folder):
    assert arena("my_bots:tire", "easy", "--save", "games").exit_code == 1
    assert [path.name[:19] for path in (folder / "games").iterdir()] == ["shuffle-0001-side-0"]


@pytest.mark.parametrize(("place", "cause"), [(".", "games of another run"), ("my_bots.py", "not a folder")])
def test_saving_replaces_nothing(folder, place, cause):
    (earlier := folder / "shuffle-0001-side-0-won.json").write_text("mine")
    result = arena("easy", "easy", "--save", place)
    assert (result.exit_code, earlier.read_text()) == (1, "mine")
    assert cause in result.stderr


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(players=3, napola=True), Rules(players=4, hand=9), Rules(cirulla=True)],
    ids=rules_id,
)
@pytest.mark.slow
def test_the_tree_search_beats_itself_without_time_to_search(rules):
    contest = Contest(("ismcts:300", "ismcts:1"), rules, raw=True)
    assert summarise(play_rounds(contest, range(8))).margin.mean > 0.5
