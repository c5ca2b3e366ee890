"""A table as an immutable value: what its events add up to."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import Literal, NamedTuple, TypeAlias

from scopa.bots.levels import Level
from scopa.rules.board import Board
from scopa.rules.cards import parse_cards
from scopa.rules.match import Match
from scopa.rules.moves import Move
from scopa.rules.options import Rules, Seat, Side
from scopa.rules.record import Record
from scopa.rules.view import View
from scopa.tables.model import events
from scopa.tables.model.errors import bad_token
from scopa.tables.model.names import HOPS

Phase: TypeAlias = Literal["waiting", "playing", "scored", "finished"]
SeatKind: TypeAlias = Literal["open", "person", "bot"]

# Thousands of tables then share one object for each common move.
_parse_move = lru_cache(maxsize=8192)(Move.parse)


class Occupant(NamedTuple):
    """Who holds a seat. A person has a level while Hops stands in."""

    name: str | None = None
    token_hash: str | None = None
    level: Level | None = None
    ready: bool = False
    left: bool = False
    stood_in: bool = False

    @property
    def kind(self) -> SeatKind:
        return "person" if self.name else "bot" if self.level else "open"


class Table(NamedTuple):
    """Version 0 is a table that has not been opened. `coached` is kept beside the log, not in it."""

    id: str
    version: int = 0
    match: Match = Match()
    occupants: tuple[Occupant, ...] = ()
    practice: bool = False
    coached: bool = False
    code: str | None = None
    host: Seat | None = None
    resigned: Seat | None = None
    rematch: str | None = None

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def phase(self) -> Phase:
        if self.resigned is not None:
            return "finished"
        if self.match.turn is not None:
            return "playing"
        if not self.match.deals:
            return "waiting"
        return "scored" if self.match.winner is None else "finished"

    @property
    def turn(self) -> Seat | None:
        return self.match.turn if self.resigned is None else None

    @property
    def winner(self) -> Side | None:
        """After a resignation, the best of the other sides, or nobody if they are level."""
        if self.resigned is None:
            return self.match.winner
        others = dict(enumerate(self.match.scores))
        del others[self.rules.side(self.resigned)]
        best = [side for side, score in others.items() if score == max(others.values())]
        return best[0] if len(best) == 1 else None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(occupant.name or (HOPS if occupant.level else "") for occupant in self.occupants)

    @property
    def record(self) -> Record:
        return Record(self.match, self.names)

    def seats(self, kind: SeatKind) -> list[Seat]:
        return [seat for seat, occupant in enumerate(self.occupants) if occupant.kind == kind]

    def seat_of(self, token_hash: str) -> Seat:
        for seat, occupant in enumerate(self.occupants):
            if occupant.token_hash == token_hash:
                return seat
        raise bad_token()

    def view(self, seat: Seat | None) -> View | None:
        """All that a seat may know of the cards. There is none for a spectator, or before the first deal."""
        return self.match.view(seat) if seat is not None and self.match.deals else None

    @property
    def board(self) -> Board | None:
        """What everyone knows of the latest deal."""
        return self.match.deals[-1].board if self.match.deals else None

    @property
    def seal(self) -> str | None:
        return self.match.deals[-1].seal if self.match.deals else None


def evolve(table: Table, happened: Iterable[events.Event]) -> Table:
    """The table's next version, once these events have happened."""
    return reduce(_after, happened, table)._replace(version=table.version + 1)


def _after(table: Table, event: events.Event) -> Table:
    match event:
        case events.Played(move):
            return _after_move(table, move)
        case events.Opened(keys, practice, code):
            rules = Rules.from_dict(keys)
            occupants = (Occupant(),) * rules.players
            return Table(table.id, 0, Match(rules), occupants, practice, coached=practice, code=code)
        case events.Dealt(dealer, deck, salt):
            return table._replace(
                match=table.match.deal(parse_cards(deck), dealer=dealer, salt=salt),
                occupants=tuple(occupant._replace(ready=False) for occupant in table.occupants),
            )
        case events.Resigned(seat):
            return table._replace(resigned=seat)
        case events.Rematched(table_id):
            return table._replace(rematch=table_id)
        case _:
            return _with_occupant(table, event.seat, _occupant_after(table, event))


def _after_move(table: Table, move: str) -> Table:
    seat, table = table.match.turn, table._replace(match=table.match.play(_parse_move(move)))
    assert seat is not None
    mover = table.occupants[seat]
    return _with_occupant(table, seat, mover._replace(stood_in=True)) if mover.name and mover.level else table


def _occupant_after(table: Table, event: events.SeatEvent) -> Occupant:
    occupant = table.occupants[event.seat]
    match event:
        case events.Sat():
            return Occupant(event.name, event.token_hash)
        case events.HopsSat():
            return occupant._replace(level=event.level)
        case events.Readied():
            return occupant._replace(ready=True)
        case events.Left():
            return Occupant() if table.phase == "waiting" else occupant._replace(left=True)
        case events.Returned():
            return occupant._replace(left=False, level=None)
        case events.TokenReplaced():
            return occupant._replace(token_hash=event.token_hash)


def _with_occupant(table: Table, seat: Seat, occupant: Occupant) -> Table:
    table = table._replace(occupants=(*table.occupants[:seat], occupant, *table.occupants[seat + 1 :]))
    people = table.seats("person")
    return table if table.host in people else table._replace(host=min(people, default=None))
