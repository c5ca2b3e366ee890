import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import psutil
import pytest
from typer.testing import CliRunner

from scopa import Rules
from scopa.bots import hard
from scopa.bots.arena.contest import Contest, Round, play_rounds
from scopa.bots.arena.players import Timing
from scopa.bots.arena.runner import summarise
from scopa.cli import app
from tests.support.server import PATIENCE_SECONDS, wait_for

FIRST_LEGAL = """
for line in sys.stdin:
    print(json.dumps({"move": json.loads(line)["legal"][0]}), flush=True)
"""


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", *map(str, arguments)])


def program(script):
    return shlex.join([sys.executable, "-c", f"import json, os, subprocess, sys, time\n{script}"])


def scores(contest, shuffles):
    return [played.scores for played in play_rounds(replace(contest, raw=True), range(shuffles))]


def test_the_figures_follow_from_the_scores():
    timings = (Timing(2, 0.004, 0.003), Timing(1, 0.001, 0.001))
    rounds = [Round(0, [(3, 1), (2, 2)], [0, None], timings), Round(1, [(4, 0), (1, 3)], [0, 1], timings)]
    summary, margin = summarise(rounds), summarise(rounds * 15).margin
    assert (margin.mean, margin.interval) == pytest.approx((2, 1.96 / 29**0.5))
    lucky = summarise([replace(played, luck=[1, 0.5]) for played in rounds])
    assert (lucky.margin.mean, lucky.raw_margin.mean) == (1.25, 2)
    assert (summary.won.mean, summary.tied, summary.won_by_side) == (0.75, 0.25, [0.5, 0.25])
    assert (summary.mean_ms, summary.worst_ms) == ([2, 1], [3, 1])


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("matches", [False, True])
def test_every_side_is_played_with_the_same_cards(players, matches):
    rules = Rules(players=players, target=5)
    for games in scores(Contest(("medium", "medium"), rules, matches), 2):
        assert games == [games[0]] * rules.sides
        assert not matches or max(games[0]) >= 5


def test_random_players_do_not_share_their_luck():
    assert any(first != second for first, second in scores(Contest(("random", "random")), 5))


@pytest.mark.slow
def test_the_result_follows_the_seed_and_not_the_number_of_cores():
    def margin(*flags):
        return json.loads(arena("medium", "random", "--deals", 30, "--json", "--raw", *flags).stdout)[
            "margin"
        ]

    alone = margin("--jobs", 1)
    assert alone["mean"] > alone["interval"] > 0
    assert margin("--jobs", 2) == pytest.approx(alone)
    assert margin("--jobs", 1, "--seed", 1) != pytest.approx(alone)


@pytest.mark.slow
def test_outside_programs_play_house_rules():
    ours = shlex.join([sys.executable, "-m", "scopa", "bot", "medium"])
    flags = "--hand", 10, "--napola", "--re-bello", "--fifteen", "--deals", 2, "--jobs", 1, "--json"
    outside, inside = (json.loads(arena(a, program(FIRST_LEGAL), *flags).stdout) for a in (ours, "medium"))
    assert outside["rules"] == Rules(players=4, hand=10, napola=True, re_bello=True, fifteen=True).to_dict()
    assert outside["margin"] == inside["margin"]


@pytest.mark.slow
def test_outside_programs_are_told_what_was_declared():
    ours = shlex.join([sys.executable, "-m", "scopa", "bot", "medium"])
    flags = "--cirulla", "--last-scopa", "--deals", 6, "--jobs", 1, "--json", "--raw"
    outside, inside = (json.loads(arena(a, program(FIRST_LEGAL), *flags).stdout) for a in (ours, "medium"))
    assert outside["rules"] == Rules(cirulla=True, last_scopa=True).to_dict()
    assert outside["margin"] == inside["margin"]


def test_all_ten_coins_win_a_game_from_behind(monkeypatch):
    monkeypatch.setattr("scopa.rules.board.Board.outright_winner", 1)
    rounds = list(play_rounds(Contest(("random", "random"), Rules(all_coins=True), raw=True), range(5)))
    assert any(first > second for each in rounds for first, second in each.scores)
    assert summarise(rounds).won_by_side == [0, 1]


@pytest.mark.parametrize(("shuffles", "deals"), [(1, 3), (29, 87)])
@pytest.mark.slow
def test_a_short_run_gives_a_report_without_intervals(shuffles, deals):
    result = arena("easy", "medium", "--deals", shuffles, "--players", 3, "--raw")
    assert f"{deals} deals, each shuffle from every side, too few for intervals" in result.stdout
    assert "A's margin" in result.stdout
    assert "±" not in result.stdout


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("expert", "can't be run as a command: No such file"),
        ("ismcts:4k", "a number from 1 to 999999"),
        ("", "can't be run as a command"),
        ("say 'ciao", "No closing quotation"),
        (program("sys.exit(3)"), "ended with status 3"),
        (program("os.kill(os.getpid(), 9)"), "ended by signal 9"),
        (program("input(); print('ciao\\x1b', flush=True); input()"), "not JSON: 'ciao\\x1b"),
        (program("input(); print(json.dumps({'error': 'no idea'}))"), "'no idea'"),
        (program("input(); print(json.dumps({'move': 7}))"), '"move" must be a string'),
        (program("print(json.dumps({'move': json.loads(input())['table'][0]}))"), "played the illegal move"),
        (program("input()\nwhile True: os.write(1, b'x' * 4096)"), "longer than"),
    ],
    ids=[
        "unknown",
        "miscounted",
        "empty",
        "unquoted",
        "dies",
        "is killed",
        "babbles",
        "gives up",
        "mistyped",
        "cheats",
        "floods",
    ],
)
@pytest.mark.slow
def test_a_bot_that_fails_is_named(command, cause):
    result = arena("easy", command, "--jobs", 1)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"Player B, {command!r}, ")
    assert cause in result.stderr


@pytest.mark.slow
def test_a_bot_that_hangs_is_named_and_stopped_with_its_children(tmp_path):
    note = tmp_path / "pids"
    note.touch()
    hanging = program(
        "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)'])\n"
        f"print(os.getpid(), child.pid, file=open({str(note)!r}, 'a'), flush=True)\n"
        "time.sleep(60)"
    )
    result = arena(hanging, "easy", "--timeout", 1, "--jobs", 2)
    assert result.exit_code == 1
    assert result.stderr.startswith("Player A")
    assert "no answer within 1 s" in result.stderr
    started = set(map(int, note.read_text().split()))
    left = [process for process in psutil.process_iter(["status"]) if process.pid in started]
    assert psutil.wait_procs([each for each in left if each.info["status"] != "zombie"], 20)[1] == []


@pytest.mark.parametrize(
    ("send", "name"), [("killpg", "SIGINT"), ("killpg", "SIGHUP"), ("killpg", "SIGTERM"), ("kill", "SIGKILL")]
)
@pytest.mark.slow
def test_stopping_the_arena_while_a_bot_hangs_leaves_nothing_behind(send, name):
    command = [sys.executable, "-m", "scopa", "arena", "sh -c 'sleep 300 & wait'", "easy", "--timeout=300"]
    process = psutil.Popen(
        [*command, "--jobs=2"],
        stderr=subprocess.PIPE,
        start_new_session=True,
        # Tests that run in the background inherit an ignored Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.Signals[name], signal.SIG_DFL) if send == "killpg" else None,
    )
    try:
        wait_for(lambda: [child.name() for child in process.children(recursive=True)].count("sleep") == 2)
        getattr(os, send)(process.pid, signal.Signals[name])
        # Every descendant holds this pipe, so it ends only when they all have.
        assert b"Traceback" not in process.communicate(timeout=PATIENCE_SECONDS)[1]
    finally:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def test_the_search_is_compiled_before_the_clock_of_scopa_bot_hard_starts(monkeypatch):
    compiled = []
    monkeypatch.setattr(hard, "warm_up", lambda: compiled.append(True))
    assert scores(Contest((f"{program('')} bot hard", "easy")), 0) == []
    assert compiled == [True]


def test_rules_that_cannot_be_combined_are_explained():
    result = arena("easy", "easy", "--players", 2, "--hand", 9)
    assert (result.exit_code, result.stderr) == (1, "Scopone deals the whole deck to four players.\n")
