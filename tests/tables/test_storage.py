"""Each of these runs on SQLite and on PostgreSQL."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import func, inspect, select, text

from scopa.tables.model import events
from scopa.tables.model.errors import StartError, UnavailableError
from scopa.tables.model.events import Entry
from scopa.tables.storage import reports, schema
from scopa.tables.storage.database import Database
from scopa.tables.storage.engines import read_url
from scopa.tables.storage.log import Log
from scopa.tables.storage.peers import Peers
from scopa.tables.storage.prepare import MIGRATIONS, connected, prepare
from tests.support.server import PATIENCE_SECONDS
from tests.support.server_tables import until


@pytest.fixture
def url(database_url):
    return read_url(database_url)


@pytest.fixture
async def database(url):
    prepare(url)
    database = Database(url)
    yield database
    await database.close()


@pytest.fixture
async def log(database):
    log = Log(database, Peers())
    writing = asyncio.create_task(log.write_batches())
    yield log
    writing.cancel()


def entry(table_id, version, move="7d", at=1.5):
    return Entry(table_id, version, at, 0, [events.Played(move)])


def execute(url, statement):
    with connected(url) as connection:
        connection.execute(text(statement))
        connection.commit()


def table_names(url):
    with connected(url) as connection:
        return inspect(connection).get_table_names()


def test_the_migrations_build_the_schema(url):
    prepare(url)
    with connected(url) as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    assert ScriptDirectory(MIGRATIONS).get_current_head() == schema.REVISION


def test_a_newer_database_is_refused(url):
    prepare(url)
    execute(url, "UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(StartError, match="newer release"):
        prepare(url)


@pytest.mark.parametrize("name", ["recipes", "alembic_version"])
def test_another_programs_database_is_refused(url, tmp_path, name):
    (tmp_path / "scopa.db").touch()
    execute(url, f"CREATE TABLE {name} (version_num text)")
    with pytest.raises(StartError, match="another program"):
        prepare(url)
    assert table_names(url) == [name]


def test_starting_several_at_once_migrates_once(url):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(prepare, [url] * 4))
    with connected(url) as connection:
        assert connection.scalars(text("SELECT version_num FROM alembic_version")).all() == [schema.REVISION]


@pytest.mark.anyio
async def test_commits_are_durable(database):
    setting, wanted = ("SHOW synchronous_commit", "on") if database.is_shared else ("PRAGMA synchronous", 2)
    assert await database.write(lambda connection: connection.scalar(text(setting))) == wanted


@pytest.mark.anyio
async def test_a_write_that_hangs_is_refused_holds_nobody_up_and_never_lands(database, url, monkeypatch):
    released = threading.Event()

    def hang(connection):
        connection.execute(schema.reports.insert().values(at=0, text="Too late"))
        released.wait(PATIENCE_SECONDS)

    await database.write(lambda connection: None)
    with monkeypatch.context() as impatient:
        impatient.setattr("scopa.tables.storage.database.TIMEOUT_SECONDS", 0.5)
        with pytest.raises(UnavailableError):
            await database.write(hang)
    with pytest.raises(UnavailableError):
        await asyncio.wait_for(database.check(), 4)
    released.set()
    await until(database._writing.overdue.done)
    await database.check()
    assert reports.read_reports(url) == []


@pytest.mark.anyio
async def test_the_log_reads_back_from_any_version(log):
    written = [entry("a", version) for version in range(1, 13)]
    assert await log.create(written[0], None)
    for later in written[1:]:
        assert await log.append(later)
    assert (await log.read("a", after=0)).entries == written
    assert (await log.read("a", after=9)).entries == written[9:]
    assert (await log.read("a", after=12)).entries == []
    assert await log.read("b", after=0) is None
    assert await log.read_each([("a", 5), ("b", 4), ("a", 2)]) == [written[1], written[4]]


@pytest.mark.anyio
async def test_one_entry_wins_a_version_and_its_losers_spoil_no_batch(log):
    for table_id in "ab":
        await log.create(entry(table_id, 1), None)
    batch = [entry("a", 2, "1d"), entry("a", 2, "2d"), entry("expired", 2), entry("b", 2), entry("b", 1)]
    assert await asyncio.gather(*map(log.append, batch)) == [True, False, False, True, False]
    assert (await log.read("a", after=1)).entries == batch[:1]


@pytest.mark.anyio
async def test_a_code_names_one_table(log):
    assert await log.create(entry("a", 1), "BCDFGH")
    assert not await log.create(entry("b", 1), "BCDFGH")
    assert await log.read("b", after=0) is None
    assert (await log.find_code("BCDFGH"), await log.find_code("HGFDCB")) == ("a", None)


@pytest.mark.anyio
async def test_the_coached_mark_is_stored_beside_the_log(log):
    await log.create(entry("a", 1), None)
    assert not (await log.read("a", after=1)).coached
    await log.mark_coached("a")
    assert await log.read("a", after=1) == ([], True, [])


@pytest.mark.anyio
async def test_a_table_expires_by_its_last_entry_not_its_first(log, database):
    for table_id, last in (("forgotten", 99), ("slow", 101)):
        await log.create(entry(table_id, 1, at=1), None)
        await log.append(entry(table_id, 2, at=last))
    assert await log.expire(before=100) == ["forgotten"]
    assert await log.expire(before=100) == []
    count = select(func.count()).select_from(schema.entries)
    assert await database.read(lambda connection: connection.scalar(count)) == 2


@pytest.mark.anyio
async def test_reports_keep_any_text_up_to_a_number_and_an_age(database, url, monkeypatch):
    monkeypatch.setattr(reports, "MOST_REPORTS", 2)
    stored = reports.Reports(database)
    await stored.add(reports.Report(1, "The oldest makes room."))
    await stored.add(reports.Report(2, "'); DROP TABLE reports; --", "a", 3, "/\0", 2, 0))
    await stored.add(reports.Report(3, "nul \0, half \ud83d, whole 🃏"))
    assert [report[1:] for report in reports.read_reports(url)] == [
        ("'); DROP TABLE reports; --", "a", 3, "/�", 2, 0),
        ("nul �, half �, whole 🃏", None, None, None, None, None),
    ]
    await stored.expire(before=time.time() + 1)
    assert reports.read_reports(url) == []
