"""The requests that give someone a seat. Sent again with the same token, each gives the same ticket."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from scopa.rules.options import Seat
from scopa.tables.live.room import Room
from scopa.tables.live.service import Tables
from scopa.tables.model import actions, events
from scopa.tables.model.errors import NotFoundError, TokenError, UnavailableError
from scopa.tables.model.keys import hash_token, new_secret, table_id_for
from scopa.tables.model.opening import SeatChoice, open_table
from scopa.tables.model.rematch import accepting, open_rematch
from scopa.tables.model.table import Terms


@dataclass(frozen=True)
class Ticket:
    """A table's id, a seat at it, and the secret token that holds the seat."""

    id: str
    seat: Seat
    token: str


def ticket_at(room: Room, token: str) -> Ticket:
    return Ticket(room.table.id, room.table.seat_of(hash_token(token)), token)


async def host(
    tables: Tables, token: str, name: str, terms: Terms, choices: Sequence[SeatChoice], practice: bool = False
) -> Ticket:
    opening = partial(open_table, name, hash_token(token), terms, choices, practice)
    return ticket_at(await tables.create(table_id_for(token), opening), token)


async def open_with(tables: Tables, token: str, opening: list[events.Event]) -> Ticket:
    """A table without a spoken code, whose opening never has to be drawn again."""
    return ticket_at(await tables.create(table_id_for(token), lambda: opening), token)


async def join(room: Room, token: str, name: str, wanted: Seat | None) -> Ticket:
    await room.act(None, actions.Sit(name, hash_token(token), wanted))
    return ticket_at(room, token)


async def move_seat(tables: Tables, room: Room, old_token: str, token: str) -> Ticket:
    """A rematch was opened with the old token, so it must follow the seat to its new device."""
    old_hash, change = hash_token(old_token), actions.ReplaceToken(hash_token(token))
    if room.table.held_by(change.token_hash) is None:
        # A first sending that is still on its way may get there first. Without it, the ticket is refused.
        with suppress(TokenError):
            await room.act(old_hash, change)
    ticket = ticket_at(room, token)
    with suppress(NotFoundError, UnavailableError):
        while room.table.rematch:
            room = await tables.room(room.table.rematch)
            with suppress(TokenError):
                await room.act(old_hash, change)
    return ticket


async def deal_rematch(tables: Tables, room: Room, token: str, terms: Terms) -> Ticket:
    """For everyone at the table, without asking them."""
    while room.table.rematch is None:
        await _open_rematch(tables, room, hash_token(token), terms, room.table.seats("person"))
    return ticket_at(await tables.room(room.table.rematch), token)


async def offer_rematch(tables: Tables, room: Room, token: str, terms: Terms, *, start: bool) -> None:
    """The rematch opens once everyone accepts. With `start` it opens now, with the others' seats open."""
    token_hash = hash_token(token)
    await room.act(token_hash, actions.OfferRematch(terms))
    while (table := room.table).rematch is None and table.offer and table.offer.terms == terms:
        if not start and accepting(table) != table.seats("person"):
            return
        await _open_rematch(tables, room, token_hash, terms, accepting(table))


async def _open_rematch(
    tables: Tables, room: Room, token_hash: str, terms: Terms, people: list[Seat]
) -> None:
    """If the old table changes meanwhile, the new one is never named, and expires."""
    table = room.table
    new = await tables.create(new_secret(), partial(open_rematch, table, terms, people))
    await room.act(token_hash, actions.LinkRematch(table.version, new.table.id))
