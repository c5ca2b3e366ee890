"""Tables without HTTP: as values, and as a running service."""

import asyncio
import time
from contextlib import asynccontextmanager

from scopa.tables.live.search_pool import SearchPool
from scopa.tables.live.service import Tables
from scopa.tables.model import actions
from scopa.tables.model.table import Occupant, Table
from scopa.tables.storage.database import Database
from scopa.tables.storage.engines import read_url
from scopa.tables.storage.prepare import prepare
from tests.support.server import PATIENCE_SECONDS


def table_with(match):
    """A table of people at which this match is being played."""
    occupants = tuple(Occupant(f"Seat {seat}", f"hash {seat}") for seat in range(match.rules.players))
    return Table("0" * 32, 7, match, occupants, host=0)


@asynccontextmanager
async def service(database_url, search=None, **settings):
    url = read_url(database_url)
    prepare(url)
    settings = {"away_seconds": 60, "idle_seconds": 300, "keep_days": 365} | settings
    tables = Tables(Database(url), search or SearchPool(1), **settings)
    async with tables.running():
        yield tables


async def until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        await asyncio.sleep(0.01)
    return value


async def play_first_move(room, table=None):
    """For whichever person is to play at `table`, which is the room's own unless given."""
    table = table or room.table
    move = str(table.match.deals[-1].legal[0])
    await room.act(table.occupants[table.turn].token_hash, actions.Play(table.version, move))
