"""Matches already under way, written straight to a database so that a run starts in a steady state."""

import time
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from sqlalchemy import insert

from scopa import Rules
from scopa.bots.levels import Level
from scopa.rules.options import HIGHEST_TARGET
from scopa.tables.model import events
from scopa.tables.model.evolve import evolve
from scopa.tables.model.keys import hash_token, new_secret
from scopa.tables.model.opening import due_deal
from scopa.tables.model.table import Table
from scopa.tables.storage import schema
from scopa.tables.storage.engines import read_url
from scopa.tables.storage.log import row_of
from scopa.tables.storage.prepare import connected, prepare

# So that no match ends during a run.
RULES = Rules(target=HIGHEST_TARGET)


class Game(NamedTuple):
    """A table, and a token for each person at it."""

    id: str
    tokens: tuple[str, ...]


def new_game(people: int) -> Game:
    return Game(new_secret(), tuple(new_secret() for _ in range(people)))


def store_games(database: str, plays: Sequence[int], against: Level | None = None) -> list[Game]:
    """One table for each number of random legal plays already made."""
    url, rng = read_url(database), Random(0)
    games = [new_game(1 if against else 2) for _ in plays]
    prepare(url)
    with connected(url) as connection:
        for game, count in zip(games, plays, strict=True):
            row = {"id": game.id, "coached": False, "opened_at": time.time()}
            connection.execute(insert(schema.tables), row)
            connection.execute(insert(schema.entries), list(map(row_of, _log(game, count, against, rng))))
        connection.commit()
    return games


def _log(game: Game, plays: int, against: Level | None, rng: Random) -> Iterator[events.Entry]:
    table = Table(game.id)
    happened: list[events.Event] = [events.Opened(RULES.to_dict(), False, None)]
    happened += [events.Sat(seat, "Ada", hash_token(token)) for seat, token in enumerate(game.tokens)]
    happened += [events.HopsSat(1, against)] if against else []
    while True:
        happened += due_deal(evolve(table, happened, 0))
        table = evolve(table, happened, 0)
        yield events.Entry(game.id, table.version, time.time(), None, happened)
        if table.phase == "scored":
            happened = [events.Readied(seat) for seat in table.seats("person")]
        elif table.phase == "finished" or (plays <= 0 and not (against and table.turn)):
            return
        else:
            happened, plays = [events.Played(str(rng.choice(table.match.deals[-1].legal)))], plays - 1
