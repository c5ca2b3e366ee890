import json
import shutil
from pathlib import Path

from typer.testing import CliRunner

from scopa.cli import app
from tests.support.server_client import refusal, two_people


def listing(database_file):
    return CliRunner().invoke(app, ["reports", "--database", f"sqlite:///{database_file}"])


def test_reports_are_listed_with_their_place_and_harmless_to_a_terminal(shared_server, http):
    ada, _ = two_people(http)
    for report in [
        {"text": "The 7 vanished.\r\nPerché? 🃏 [bold]", "table": ada.id},
        {
            "text": "\x1b]0;owned\x07\x9b2J\u202e\0\ud800\n2020-01-01 00:00 UTC",
            "table": "\x1b[1m\n",
            "version": 5,
        },
    ]:
        sent = http.post(
            "/api/reports", content=json.dumps(report), headers={"content-type": "application/json"}
        )
        assert sent.status_code == 201
    lines = listing(shared_server.database_file).stdout.splitlines()[-8:]
    assert lines[0].endswith(f" UTC, table {ada.id}, version {ada.view()['version']}")
    assert lines[1:3] == ["    The 7 vanished.", "    Perché? 🃏 [bold]"]
    assert lines[4].endswith(r" UTC, table \x1b[1m\n, version 5")
    assert lines[5:7] == [r"    \x1b]0;owned\x07\x9b2J\u202e��", "    2020-01-01 00:00 UTC"]


def test_a_report_names_its_page_deal_and_play(shared_server, http):
    report = {"text": "Wrong verdict", "page": "/review\x1b", "deal": 2, "play": 0}
    assert http.post("/api/reports", json=report).status_code == 201
    heading = listing(shared_server.database_file).stdout.splitlines()[-3]
    assert heading.endswith(r" UTC, page /review\x1b, deal 2, play 0")
    for wrong in ({"page": "/" * 201}, {"deal": -1}, {"play": 2**31}):
        assert refusal(http.post("/api/reports", json=report | wrong)) == (422, "bad_request")


def test_reports_are_listed_from_a_database_that_is_not_migrated_yet(tmp_path):
    old = shutil.copy(Path(__file__).parents[1] / "fixtures" / "database-format-1.sqlite", tmp_path)
    assert "    Il sette è sparito.\n" in listing(old).stdout


def test_listing_reports_creates_no_database_and_explains_a_bad_one(tmp_path):
    missing = listing(tmp_path / "typo.db")
    assert (missing.exit_code, "no database at" in missing.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "bad.db").write_text("Dear diary, " * 100)
    result = listing(tmp_path / "bad.db")
    assert (result.exit_code, "damaged" in result.stderr) == (1, True)
