"""Players' problem reports, kept for whoever runs the server."""

import re
from typing import NamedTuple

from sqlalchemy import URL, Connection, delete, func, insert, inspect, select

from scopa.rules.errors import N_
from scopa.tables.model.errors import InputError, StartError
from scopa.tables.storage.database import Database
from scopa.tables.storage.engines import sqlite_path
from scopa.tables.storage.prepare import connected, stored_revision
from scopa.tables.storage.schema import reports

LONGEST_REPORT = 2000
MOST_REPORTS = 10_000
# PostgreSQL can't store a NUL, and UTF-8 has no lone surrogates.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class Report(NamedTuple):
    at: float
    text: str
    table_id: str | None = None
    version: int | None = None
    page: str | None = None
    deal: int | None = None
    play: int | None = None


class Reports:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, report: Report) -> None:
        if len(report.text) > LONGEST_REPORT or not report.text.strip():
            raise InputError(
                "bad_report", N_("A report has 1 to {longest} characters."), longest=LONGEST_REPORT
            )
        row = {field: _storable(value) for field, value in report._asdict().items()}

        def write(connection: Connection) -> None:
            connection.execute(insert(reports), row)
            latest = select(func.max(reports.c.id)).scalar_subquery()
            connection.execute(delete(reports).where(reports.c.id <= latest - MOST_REPORTS))

        await self._database.write(write)

    async def expire(self, before: float) -> None:
        old = delete(reports).where(reports.c.at < before)
        await self._database.write(lambda connection: connection.execute(old).rowcount)


def read_reports(url: URL, *, must_exist: bool = True) -> list[Report]:
    """Every report, oldest first. This writes nothing, so it is safe beside a running server."""
    path = sqlite_path(url)
    if path and not path.exists():
        if not must_exist:
            return []
        raise StartError(
            f"There is no database at {path}: name the server's with --database or SCOPA_DATABASE."
        )
    with connected(url, read_only=True) as connection:
        if stored_revision(connection, url) is None:
            return []
        # A database that no server has migrated yet lacks the newer columns.
        stored = {column["name"] for column in inspect(connection).get_columns(reports.name)}
        query = select(*(reports.c[field] for field in Report._fields if field in stored))
        return [Report(**row) for row in connection.execute(query.order_by(reports.c.id)).mappings()]


def _storable(value: object) -> object:
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value) if isinstance(value, str) else value
