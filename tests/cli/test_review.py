import json
import re
from random import Random

import pytest
from typer.testing import CliRunner

from scopa import Record, Rules, play_match
from scopa.cli import app
from scopa.coach import grading
from tests.support.coaching import by_cards_taken
from tests.support.games import random_match

MATCH = random_match(Rules(players=3, target=4), seed=1)
RECORD = Record(MATCH, ("Ada", "Hops", "Hops")).to_dict()


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(grading, "evaluate", by_cards_taken)
    monkeypatch.setattr(grading, "examine", by_cards_taken)

    def run(record, *flags):
        path = tmp_path / "record.json"
        path.write_text(json.dumps(record), encoding="utf-16")
        return CliRunner().invoke(app, ["review", str(path), *flags])

    return run


def test_json_has_one_entry_a_play(run):
    deals = json.loads(run(RECORD, "--json").stdout)["deals"]
    assert [[(each["seat"], each["move"]) for each in deal["moves"]] for deal in deals] == [
        [(play.seat, str(play.move)) for play in deal.board.plays] for deal in MATCH.deals
    ]
    for each in deals[0]["moves"]:
        taken = [move.count(":") + move.count("+") for move in (each["best"], each["move"])]
        assert each["loss"] == taken[0] - taken[1]
        assert (each["grade"] == "blunder") == (each["verdict"] == "mistake")
    assert {None, "cards"} <= {each["idea"] for deal in deals for each in deal["moves"]}


def test_both_forms_rate_every_seat_over_the_whole_record(run):
    rng = Random(1)
    players = [lambda view: by_cards_taken(view)[0].move, lambda view: rng.choice(view.legal)]
    record = Record(play_match(players, Rules(target=21), rng), ("Ada", "Bea")).to_dict()
    flawless, aimless = json.loads(run(record, "--json").stdout)["ratings"]
    assert flawless["rating"] == pytest.approx(2000, abs=50)
    assert aimless["rating"] == pytest.approx(400, abs=2 * aimless["error"])
    first_deal = json.loads(run(record | {"deals": record["deals"][:1]}, "--json").stdout)["ratings"]
    assert 0 < aimless["error"] < first_deal[1]["error"]
    text = run(record).stdout
    assert re.search(rf"Bea +{aimless['rating']} +\d+ to \d+", text)
    assert "Random 400" in text


def test_a_record_without_a_choice_has_no_rating(run):
    assert (
        json.loads(run(RECORD | {"deals": []}, "--json").stdout)["ratings"]
        == [{"rating": None, "error": None}] * 3
    )


def test_the_text_tells_each_deal_and_the_winner(run):
    text = run(RECORD).stdout
    assert text.count("(seal checked)") == len(MATCH.deals)
    assert "Better was" in text
    winner = ("Ada", "Hops (seat 1)", "Hops (seat 2)")[MATCH.winner]
    assert f"{winner} won the match {max(MATCH.scores)}-" in " ".join(text.split())
    assert text.count("Turning points") == len(MATCH.deals)
    assert not re.search(r"\b[Yy]ou", text)


@pytest.mark.parametrize("missing", ["salt", "seal"])
def test_half_a_seal_is_not_called_checked(run, missing):
    first = {key: value for key, value in RECORD["deals"][0].items() if key != missing}
    assert "Deal 1 (not checked: its seal or salt is missing)" in run(RECORD | {"deals": [first]}).stdout


def test_names_cannot_command_the_terminal(run):
    text = run(RECORD | {"names": ["\x1b[2J\x9b\r\u202eA", "[red]:frog:[/]", "x" * 900]}).stdout
    assert "?[2J???A" in text
    assert "[red]:frog:[/]" in text
    assert all(line.isprintable() and len(line) <= 120 for line in text.split("\n"))


def test_a_bad_record_fails_with_the_deal_the_move_and_the_cause(run):
    first = RECORD["deals"][0]
    result = run(RECORD | {"deals": [first | {"moves": [first["moves"][0], "12x"]}]}, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Deal 1, move 2 ('12x'): '12x' is not a card." in result.stderr


def test_a_record_without_deals_says_so(run):
    assert "no finished deal" in run(RECORD | {"deals": []}).stdout


def test_a_missing_file_is_named():
    result = CliRunner().invoke(app, ["review", "absent.json"])
    assert result.exit_code == 2
    assert "absent.json" in result.stderr
