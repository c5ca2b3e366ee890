"""What the first release stored must always open. Never regenerate these files: add others."""

import json
import shutil
from pathlib import Path

import pytest

from scopa import Record
from scopa.tables.model.keys import hash_token
from scopa.tables.storage.reports import read_reports
from tests.support.server_tables import play_first_move, service

FIXTURES = Path(__file__).parents[1] / "fixtures"
SEATS = json.loads((FIXTURES / "database-format-1.json").read_bytes())
RECORD = (FIXTURES / "record-format-1.json").read_bytes()
FOR_EVER = 1e6


def test_a_record_opens():
    record = Record.parse(RECORD)
    assert (record.names, record.match.scores) == (("Niccolò", "李雷"), (1, 8))


@pytest.mark.anyio
async def test_a_database_opens_and_play_goes_on(sqlite_url, tmp_path):
    shutil.copy(FIXTURES / "database-format-1.sqlite", tmp_path / "scopa.db")
    async with service(sqlite_url, keep_days=FOR_EVER) as tables:
        finished, playing, _, waiting = rooms = [await tables.room(seat["id"]) for seat in SEATS]
        for room, seat in zip(rooms, SEATS, strict=True):
            view = json.loads(room.view(room.table.seat_of(hash_token(seat["token"]))))
            assert {key: view[key] for key in seat["view"]} == seat["view"]
        assert finished.table.record == Record.parse(RECORD)
        assert await tables.room_with_code(waiting.table.code) is waiting
        await play_first_move(playing)
        assert playing.table.version == SEATS[1]["view"]["version"] + 1
        assert [report.text for report in read_reports(tables.database.url)] == ["Il sette è sparito."]
