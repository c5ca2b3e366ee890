"""The miner, on a few deals."""

import pytest
import typer
from typer.testing import CliRunner

from scopa import Rules
from scopa.coach.puzzles.collection import puzzles, read_puzzles
from scopa.rules.cards import parse_cards
from scopa.rules.view import replay_view
from tools.puzzles.__main__ import main
from tools.puzzles.mining import finish
from tools.puzzles.proof import prove


def run(*arguments):
    command = typer.Typer()
    command.command()(main)
    return CliRunner().invoke(command, list(map(str, arguments)), env={"COLUMNS": "200"})


@pytest.mark.slow
def test_a_seed_gives_the_same_puzzles_with_any_number_of_processes(tmp_path):
    for jobs in (1, 2):
        result = run("--count", 2, "--deals", 12, "--jobs", jobs, "--file", tmp_path / f"{jobs}.tsv")
        assert result.exit_code == 0, result.output
        assert "Proving" in result.output
    assert read_puzzles(tmp_path / "1.tsv") == read_puzzles(tmp_path / "2.tsv")
    assert len(read_puzzles(tmp_path / "1.tsv")) == 2


def test_a_run_that_cannot_succeed_says_why_and_writes_nothing(tmp_path):
    assert (
        "Too few deals to give 50" in run("--count", 50, "--deals", 1, "--file", tmp_path / "few.tsv").output
    )
    assert "There is no folder" in run("--file", tmp_path / "missing" / "puzzles.tsv").output
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("last_hand", [True, False])
def test_the_miner_still_gives_a_shipped_puzzle_as_it_is(last_hand):
    puzzle = next(each for each in puzzles() if last_hand != bool(each.view.board.stock))
    assert finish(puzzle._replace(difficulty=0)) == puzzle


def test_a_move_is_not_proved_if_another_is_as_good_or_better():
    tie = replay_view(Rules(), 1, parse_cards("1s 2b 3s 4b"), (), parse_cards("10c 10b 2c"), (0, 0))
    assert not any(prove(tie, move, about_reading=False) for move in tie.legal)
    for puzzle in puzzles()[:6]:
        assert not prove(puzzle.view, list(puzzle.costs)[1], about_reading=False)
