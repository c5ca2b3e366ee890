"""Checking a database before anything is written to it, then creating or migrating it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, func, inspect, select, text
from sqlalchemy.exc import DBAPIError

from scopa.tables.model.errors import StartError
from scopa.tables.storage import schema
from scopa.tables.storage.engines import cause_of, describe, make_engine, sqlite_path

MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = int.from_bytes(b"scopa")
CHECK_SECONDS = 1
ANOTHER = "choose another with --database or SCOPA_DATABASE"


def prepare(url: URL) -> None:
    """Make the database ready to serve. One that is damaged, foreign or newer is refused untouched."""
    path = sqlite_path(url)
    if path:
        _create_file(path)
        with connected(url, read_only=True) as connection:
            _check_pages(connection, url)
            stored_revision(connection, url)
    with connected(url) as connection:
        _lock(connection)
        if stored_revision(connection, url) != schema.REVISION:
            _migrate(connection)
        connection.commit()
        if path:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")


@contextmanager
def connected(url: URL, *, read_only: bool = False) -> Iterator[Connection]:
    """A connection for a command that is starting, whose failures become one sentence."""
    engine = make_engine(url, read_only=read_only)
    try:
        with engine.connect() as connection:
            yield connection
    except DBAPIError as error:
        if getattr(error.orig, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise _damaged(url) from None
        raise StartError(
            f"The database {describe(url)} can't be used ({cause_of(error)}): put that right, or {ANOTHER}."
        ) from None
    finally:
        engine.dispose()


def stored_revision(connection: Connection, url: URL) -> str | None:
    """The revision of a database that this release can use, or None if it is empty."""
    names = set(inspect(connection).get_table_names())
    if not names:
        return None
    if not names >= {"alembic_version", schema.entries.name}:
        raise StartError(
            f"The database {describe(url)} belongs to another program and was left alone: {ANOTHER}."
        )
    revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision not in [str(number) for number in range(1, int(schema.REVISION) + 1)]:
        raise StartError(
            f"The database {describe(url)} comes from a newer release of Scopa and was left alone: "
            f"upgrade Scopa, or {ANOTHER}."
        )
    if revision == schema.REVISION and not names >= set(schema.metadata.tables):
        raise _damaged(url)
    return str(revision)


def _create_file(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            # It holds the decks of deals in play, so it is for the server's user alone.
            path.touch(mode=0o600)
        path.open("r+b").close()
    except OSError as error:
        raise StartError(
            f"The database {path} can't be written ({cause_of(error)}): "
            f"make its folder writable, or {ANOTHER}."
        ) from None


def _check_pages(connection: Connection, url: URL) -> None:
    """Look for damage, in a large file only for as long as a start can wait."""
    driver, deadline = connection.connection.driver_connection, time.monotonic() + CHECK_SECONDS
    assert isinstance(driver, sqlite3.Connection)
    driver.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
    try:
        if connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
            raise _damaged(url)
    except DBAPIError as error:
        if getattr(error.orig, "sqlite_errorname", "") != "SQLITE_INTERRUPT":
            raise
    finally:
        driver.set_progress_handler(None, 0)


def _lock(connection: Connection) -> None:
    """Of several servers that start at once, one migrates and the others wait."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))


def _migrate(connection: Connection) -> None:
    # Alembic is slow to import, and most starts don't need it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, schema.REVISION)


def _damaged(url: URL) -> StartError:
    return StartError(
        f"The database {describe(url)} is damaged and was left alone: "
        f"restore a backup, move it away to start afresh, or {ANOTHER}."
    )
