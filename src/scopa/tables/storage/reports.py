"""Players' problem reports, kept for whoever runs the server."""

import re
import time
from typing import NamedTuple

from sqlalchemy import URL, Connection, delete, func, insert, select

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
    table_id: str | None
    version: int | None


class Reports:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, text: str, table_id: str | None, version: int | None) -> None:
        if not text.strip() or len(text) > LONGEST_REPORT:
            raise InputError(
                "bad_report", N_("A report has 1 to {longest} characters."), longest=LONGEST_REPORT
            )
        report = Report(time.time(), _storable(text), table_id and _storable(table_id), version)

        def write(connection: Connection) -> None:
            connection.execute(insert(reports), report._asdict())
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
        query = select(*reports.c[Report._fields]).order_by(reports.c.id)
        return [Report(*row) for row in connection.execute(query)]


def _storable(text: str) -> str:
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)
