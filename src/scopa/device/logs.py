"""The device's tables. The page stores their logs, lends them to a request, and stores what that adds."""

import json
import time
from dataclasses import asdict
from typing import Any, get_args

from typing_extensions import TypedDict

from scopa.rules.options import Seat
from scopa.tables.model.actions import Action
from scopa.tables.model.attendance import Attendance
from scopa.tables.model.decide import decide
from scopa.tables.model.errors import unknown_table
from scopa.tables.model.events import Event, Known, Sender
from scopa.tables.model.evolve import evolve
from scopa.tables.model.opening import next_version
from scopa.tables.model.table import Table
from scopa.tables.model.view_types import TableView
from scopa.tables.model.views import hand_view, public_view, seat_view

# The page tells by this which tables are not the server's.
ID_PREFIX = "device-"

_KINDS = {kind.type: kind for kind in get_args(Event)}
# The table last used, and the entries that made it. Most requests then replay nothing.
_latest: tuple[list[str], Table] = ([], Table(""))


class Log(TypedDict):
    """An entry is one version as JSON: its time, and its events as the server's database has them."""

    entries: list[str]
    coached: bool


class Logs:
    def __init__(self, lent: dict[str, Log]) -> None:
        self._logs = dict(lent)
        self.changed: dict[str, Log] = {}

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._logs

    def table(self, table_id: str) -> Table:
        if table_id not in self._logs:
            raise unknown_table()
        log = self._logs[table_id]
        table = _replay(table_id, log["entries"])
        return table._replace(coached=table.coached or log["coached"])

    def open(self, table_id: str, opening: list[Event]) -> Table:
        """Or finds the table that has this id."""
        if table_id not in self._logs:
            self._logs[table_id] = {"entries": [], "coached": False}
            self._append(table_id, opening)
        return self.table(table_id)

    def act(self, table_id: str, seat: Seat | None, action: Action) -> Table:
        table = self.table(table_id)
        if events := decide(table, seat, action, _attendance(table)):
            self._append(table_id, events)
        return self.table(table_id)

    def mark_coached(self, table_id: str) -> None:
        if not self.table(table_id).coached:
            self._write(table_id, {**self._logs[table_id], "coached": True})

    def _append(self, table_id: str, events: list[Event]) -> None:
        log, now = self._logs[table_id], time.time()
        events, _ = next_version(self.table(table_id), events, now)
        entry = json.dumps({"at": now, "events": list(map(asdict, events))}, separators=(",", ":"))
        self._write(table_id, {**log, "entries": [*log["entries"], entry]})

    def _write(self, table_id: str, log: Log) -> None:
        self._logs[table_id] = self.changed[table_id] = log


def view_of(table: Table, seat: Seat | None) -> TableView:
    return seat_view(table, seat, public_view(table, _attendance(table)))


def hand_of(table: Table, seat: Seat) -> TableView:
    return hand_view(table, seat, public_view(table, _attendance(table)))


def _attendance(table: Table) -> Attendance:
    return Attendance(present=table.seats("person"))


def _replay(table_id: str, entries: list[str]) -> Table:
    global _latest
    known, table = _latest
    if table.id != table_id or entries[: len(known)] != known:
        table = Table(table_id)
    for entry in map(json.loads, entries[table.version :]):
        table = evolve(table, map(_event, entry["events"]), entry["at"])
    _latest = entries, table
    return table


def _event(written: dict[str, Any]) -> Event:
    if written["type"] == Known.type and written["sender"]:
        written["sender"] = Sender(**written["sender"])
    event: Event = _KINDS[written["type"]](**written)
    return event
