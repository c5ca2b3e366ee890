import os
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from scopa.cli import app
from scopa.tables.storage.engines import read_url
from scopa.tables.storage.prepare import prepare
from scopa.web import server
from scopa.web.hosting import network
from tests.support.server import Server, clean_environment, wait_for
from tests.support.server_client import client_for
from tests.support.server_postgres import free_port


@pytest.fixture
def database(tmp_path):
    return tmp_path / "data" / "scopa.db"


@pytest.fixture
def serve(database, monkeypatch):
    """Runs the command up to the moment at which it would begin to serve."""
    monkeypatch.setattr(server, "run", lambda settings, listener: listener.close())
    monkeypatch.setattr(os, "environ", clean_environment())

    def invoke(*flags, **variables):
        usual = {"SCOPA_DATABASE": f"sqlite:///{database}", "SCOPA_PORT": "0", "SCOPA_NO_BROWSER": "1"}
        return CliRunner().invoke(app, ["serve", *flags], env=usual | variables, catch_exceptions=False)

    return invoke


def sentence(result):
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


def altered(database, statement):
    prepare(read_url(f"sqlite:///{database}"))
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(statement)


def from_a_newer_release(database):
    altered(database, "UPDATE alembic_version SET version_num = '99'")


def without_a_table(database):
    altered(database, "DROP TABLE reports")


def from_another_program(database):
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


def not_a_database(database):
    database.write_text("Dear diary, " * 100)


def cut_short(database):
    altered(database, "SELECT 1")
    database.write_bytes(database.read_bytes()[:10_000])


def with_a_bad_page(database):
    altered(database, "SELECT 1")
    database.write_bytes(database.read_bytes()[:-4096] + b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (from_a_newer_release, "newer release"),
        (from_another_program, "another program"),
        (not_a_database, "damaged"),
        (cut_short, "damaged"),
        (with_a_bad_page, "damaged"),
        (without_a_table, "damaged"),
    ],
)
def test_a_database_that_cannot_be_used_is_named_and_left_untouched(serve, database, spoil, cause):
    database.parent.mkdir()
    spoil(database)
    before = {file: file.read_bytes() for file in database.parent.iterdir()}
    said = sentence(serve())
    assert all(words in said for words in (cause, str(database), "--database"))
    assert {file: file.read_bytes() for file in database.parent.iterdir()} == before


def test_a_folder_that_cannot_be_written_is_named(serve, database):
    database.parent.write_text("A file is in the way, which stops even root.")
    assert f"{database} can't be written" in sentence(serve())


def test_a_taken_port_is_named_before_anything_is_created(serve, database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in sentence(serve("--port", str(port)))
    assert not database.parent.exists()


@pytest.mark.parametrize(
    ("flags", "variables", "cause"),
    [
        (["--port", "70000"], {}, "--port can't be 70000"),
        ([], {"SCOPA_PORT": "eighty"}, "SCOPA_PORT can't be 'eighty'"),
        ([], {"SCOPA_RATE_LIMITS": "\x1b[2J"}, r"SCOPA_RATE_LIMITS can't be '\x1b[2J'"),
        ([], {"SCOPA_KEEP_DAYS": "0"}, "SCOPA_KEEP_DAYS"),
        ([], {"SCOPA_AWAY_SECONDS": "nan"}, "SCOPA_AWAY_SECONDS"),
        ([], {"SCOPA_TRUSTED_PROXIES": "*"}, "SCOPA_TRUSTED_PROXIES"),
        (["--host", "a..b"], {}, "--host"),
        (["--workers", "2"], {}, "need PostgreSQL"),
        (["--database", "scopa.db"], {}, "sqlite:///path"),
        (["--database", "sqlite://"], {}, "sqlite:///path"),
        (["--database", "mysql://127.0.0.1/scopa"], {}, "postgresql://"),
    ],
)
def test_a_bad_setting_is_named(serve, flags, variables, cause):
    assert cause in sentence(serve(*flags, **variables))


def test_postgresql_without_the_extra_says_how_to_get_it(serve, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "[postgres]" in sentence(serve("--database", "postgresql://127.0.0.1/scopa"))


def test_an_unreachable_postgresql_is_named_without_its_password(serve):
    pytest.importorskip("psycopg")
    said = sentence(
        serve("--database", f"postgres://ada:hunter2@127.0.0.1:{free_port()}/db?password=hunter2")
    )
    assert "Connection refused" in said
    assert "hunter2" not in said


def test_a_new_database_is_for_its_owner_alone_wherever_it_lies(serve, tmp_path):
    database = tmp_path / "città #1" / "a b.db"
    assert serve("--database", f"sqlite:///{database}").exit_code == 0
    assert (database.stat().st_mode & 0o777, database.stat().st_size > 0) == (0o600, True)


def test_sharing_prints_the_network_address_and_its_qr_code(serve, monkeypatch):
    hosts, bind = [], server._bind
    monkeypatch.setattr(server, "_bind", lambda host, port: hosts.append(host) or bind("127.0.0.1", port))
    monkeypatch.setattr(network, "network_host", lambda host: "192.168.1.5" if host == "0.0.0.0" else None)
    shared, private = serve("--share").stdout, serve().stdout
    assert hosts == ["0.0.0.0", "127.0.0.1"]
    assert "http://192.168.1.5:" in shared
    assert shared.count("█") > 100
    assert len(private.splitlines()) == 1


def test_the_bare_command_obeys_the_variables_opens_the_browser_and_stops_at_ctrl_c(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o755)
    place = Server(tmp_path)
    place.port = free_port()
    environment = clean_environment(**place.env, SCOPA_PORT=str(place.port), BROWSER=str(browser))
    with subprocess.Popen(
        [sys.executable, "-m", "scopa"],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            wait_for(opened.exists)
            with client_for(place) as http:
                assert 'data-action="play"' in http.get(opened.read_text().strip()).text
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[0] == f"Scopa is at {place.url} (Ctrl+C stops it)\n"
        finally:
            process.kill()
    assert (process.returncode, place.database_file.exists()) == (0, True)
