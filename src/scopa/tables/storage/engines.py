"""From a database URL to an engine, set up so that a commit is durable and no wait is endless."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError

from scopa.tables.model.errors import StartError

BUSY_SECONDS = 3
_POSTGRES_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")
# Notice within seconds a database that has vanished without closing its connections.
_POSTGRES_DEFAULTS = {
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "application_name": "scopa",
}


def read_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.drivername in _POSTGRES_SCHEMES:
        return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    if url.drivername == "sqlite" and not url.host and url.database not in (None, "", ":memory:"):
        return url
    raise StartError("The database must be given as sqlite:///path/to/file or postgresql://user@host/name.")


def sqlite_path(url: URL) -> Path | None:
    return Path(url.database or "").expanduser().absolute() if url.drivername == "sqlite" else None


def describe(url: URL) -> str:
    """Where the database is, without any password."""
    return str(
        sqlite_path(url) or URL.create("postgresql", url.username, None, url.host, url.port, url.database)
    )


def make_engine(url: URL, *, read_only: bool = False) -> Engine:
    """Parameters are kept out of error messages, because they hold the decks."""
    if path := sqlite_path(url):
        return create_engine(
            "sqlite://", creator=lambda: _connect(path, read_only), poolclass=QueuePool, hide_parameters=True
        )
    try:
        return create_engine(
            url, hide_parameters=True, isolation_level="AUTOCOMMIT" if read_only else "READ COMMITTED"
        )
    except ImportError:
        raise StartError(
            "PostgreSQL needs the postgres extra: in Scopa's folder, run pip install '.[postgres]'."
        ) from None


def end_stalled_transactions(engine: Engine) -> None:
    """A server that freezes or loses its network in the middle of a commit must not keep its locks."""

    @event.listens_for(engine, "connect")
    def set_timeout(connection: DBAPIConnection, _: object) -> None:
        connection.cursor().execute(f"SET idle_in_transaction_session_timeout = '{BUSY_SECONDS}s'")
        connection.commit()


def cause_of(error: Exception) -> str:
    """The driver's own first line. Later lines may quote a row."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return " ".join(str(cause).partition("\n")[0].split()).rstrip(".") or type(error).__name__


def _connect(path: Path, read_only: bool) -> sqlite3.Connection:
    # Closing a writable connection would fold a write-ahead log into the file. Where there is no log,
    # it is the read-only kind that leaves a trace: an empty one.
    mode = "ro" if read_only and Path(f"{path}-wal").exists() else "rw"
    # Neither mode creates the file, so a database that has gone is never replaced by an empty one.
    connection = sqlite3.connect(
        f"{path.as_uri()}?mode={mode}",
        uri=True,
        timeout=BUSY_SECONDS,
        isolation_level="IMMEDIATE",
        check_same_thread=False,
    )
    try:
        for setting in ("synchronous = FULL", "foreign_keys = ON", f"query_only = {read_only}"):
            connection.execute(f"PRAGMA {setting}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
