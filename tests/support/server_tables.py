"""Tables without HTTP: as values, and as a running service."""

import asyncio
import time
from contextlib import asynccontextmanager

from scopa import Rules
from scopa.tables.live import tickets
from scopa.tables.live.search_pool import SearchPool
from scopa.tables.live.service import Tables
from scopa.tables.model import actions
from scopa.tables.model.keys import new_secret
from scopa.tables.model.table import Occupant, Table, Terms
from scopa.tables.model.waiting import Patience
from scopa.tables.storage.database import Database
from scopa.tables.storage.engines import read_url
from scopa.tables.storage.prepare import prepare
from tests.support.server import PATIENCE_SECONDS

STANDARD_TERMS = Terms(Rules())


def table_with(match):
    """A table of people at which this match is being played."""
    occupants = tuple(Occupant(f"Seat {seat}", f"hash {seat}") for seat in range(match.rules.players))
    return Table("0" * 32, 7, match, occupants, host=0)


@asynccontextmanager
async def service(database_url, search=None, **settings):
    url = read_url(database_url)
    prepare(url)
    settings = {"patience": Patience(), "idle_seconds": 300, "keep_days": 365} | settings
    tables = Tables(Database(url), search or SearchPool(1), **settings)
    async with tables.running():
        yield tables


async def hosted(tables, other="open", terms=STANDARD_TERMS):
    """A room with Ada in its first seat."""
    return await tables.room((await tickets.host(tables, new_secret(), "Ada", terms, ["me", other])).id)


async def join(room):
    return await tickets.join(room, new_secret(), "Bea", None)


async def two_people(tables, terms=STANDARD_TERMS):
    room = await hosted(tables, terms=terms)
    await join(room)
    return room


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
