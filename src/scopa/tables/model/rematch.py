"""Agreeing on a rematch, and opening its table."""

from collections.abc import Collection

from scopa.rules.errors import N_
from scopa.rules.options import Seat
from scopa.tables.model import events
from scopa.tables.model.checks import check_length, check_players
from scopa.tables.model.errors import ConflictError
from scopa.tables.model.events import Event
from scopa.tables.model.evolve import evolve
from scopa.tables.model.opening import due_deal, open_empty
from scopa.tables.model.table import Table, Terms


def offer(table: Table, seat: Seat, terms: Terms) -> list[Event]:
    """The terms on offer accept it. Any others make a new offer, which everyone must answer again."""
    _check_terms(table, terms)
    is_standing = table.offer is not None and table.offer.terms == terms
    if table.rematch or (is_standing and table.occupants[seat].accepts_rematch):
        return []
    check_length(table)
    new: list[Event] = [] if is_standing else [events.Offered(seat, terms.rules.to_dict(), terms.clock)]
    back: list[Event] = [events.Returned(seat)] if table.occupants[seat].left else []
    return [*back, *new, events.Answered(seat, True)]


def decline(table: Table, seat: Seat) -> list[Event]:
    if table.offer is None or table.rematch or table.occupants[seat].accepts_rematch is False:
        return []
    return [events.Answered(seat, False)]


def withdraw(table: Table, seat: Seat) -> list[Event]:
    return decline(table, seat) if table.occupants[seat].accepts_rematch else []


def accepting(table: Table) -> list[Seat]:
    return [seat for seat in table.seats("person") if table.occupants[seat].accepts_rematch]


def link(table: Table, version: int, table_id: str) -> list[Event]:
    """The new table was opened from that version, so it has the wrong people or tokens after any other."""
    return [events.Rematched(table_id)] if version == table.version else []


def open_rematch(table: Table, terms: Terms, people: Collection[Seat]) -> list[Event]:
    """Hops and `people` keep their seats and tokens. The cards are dealt unless that leaves a seat open."""
    _check_terms(table, terms)
    first_dealer = (table.match.deals[0].board.dealer + 1) % table.rules.players
    opening = open_empty(terms, practice=table.practice, with_code=not (table.is_solo or table.one_device))
    opening += [events.OneDevice()] if table.one_device else []
    opening.append(events.Continued(first_dealer, table.tally))
    # Namesakes sit down in the same order as before, and so keep their numbers.
    for seat, occupant in sorted(enumerate(table.occupants), key=lambda each: each[1].name_number):
        if seat in people and occupant.name and occupant.token_hash:
            opening.append(events.Sat(seat, occupant.name, occupant.token_hash))
        elif occupant.kind == "bot" and occupant.level:
            opening.append(events.HopsSat(seat, occupant.level))
    opening += due_deal(evolve(Table(table.id), opening, table.changed_at))
    return opening + [events.Left(seat) for seat in people if table.occupants[seat].left]


def _check_terms(table: Table, terms: Terms) -> None:
    if table.known:
        raise ConflictError("no_rematch", N_("A daily deal, or a deal from a friend, has no rematch."))
    if table.phase != "finished":
        raise ConflictError("match_unfinished", N_("The match is not over yet."))
    check_players(terms.rules, table.rules.players)
