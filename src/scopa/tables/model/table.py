"""A table as an immutable value: what its events add up to."""

from typing import Literal, NamedTuple, TypeAlias

from scopa.bots.levels import Level
from scopa.rules.board import Board
from scopa.rules.match import Match
from scopa.rules.options import Rules, Seat, Side
from scopa.rules.record import Record
from scopa.rules.view import View
from scopa.tables.model.errors import bad_token
from scopa.tables.model.events import Known
from scopa.tables.model.names import HOPS, numbered

Phase: TypeAlias = Literal["waiting", "playing", "scored", "finished"]
SeatKind: TypeAlias = Literal["open", "person", "bot"]

CODE_SECONDS = 6 * 3600


class Occupant(NamedTuple):
    """Who holds a seat. A person has a level while Hops stands in."""

    name: str | None = None
    token_hash: str | None = None
    level: Level | None = None
    ready: bool = False
    left: bool = False
    stood_in: bool = False
    # The page was open when Hops stood in, so an open page does not show that its owner is back.
    idle: bool = False
    timed_out: bool = False
    # Open again in the middle of a match. Until a newcomer comes, its last owner can still have it back.
    reopened: bool = False
    first_deal: int = 1
    accepts_rematch: bool | None = None
    # Above 1 for someone who sat down beside a namesake. It is given once, so nobody's name changes.
    name_number: int = 1

    @property
    def numbered_name(self) -> str | None:
        return self.name and numbered(self.name, self.name_number)

    @property
    def kind(self) -> SeatKind:
        return "open" if self.reopened else "person" if self.name else "bot" if self.level else "open"


class Terms(NamedTuple):
    """What a match is played under. `clock` is the seconds allowed for a turn."""

    rules: Rules
    clock: int | None = None


class Offer(NamedTuple):
    seat: Seat
    terms: Terms


class Table(NamedTuple):
    """Version 0 is a table that has not been opened. A hint sets `coached` beside the log, not in it."""

    id: str
    version: int = 0
    match: Match = Match()
    occupants: tuple[Occupant, ...] = ()
    practice: bool = False
    coached: bool = False
    known: Known | None = None
    one_device: bool = False
    code: str | None = None
    host: Seat | None = None
    clock: int | None = None
    resigned: Seat | None = None
    offer: Offer | None = None
    rematch: str | None = None
    # From the matches that led to this one: who deals first, and each side's wins.
    first_dealer: Seat | None = None
    earlier_wins: tuple[int, ...] = ()
    # The plays of the latest deal that Hops made for a person, by index.
    stand_in_plays: tuple[int, ...] = ()
    # The version in which a person last made a move of their own, or took one back.
    moved_in: int = 0
    changed_at: float = 0
    awaited_since: float = 0

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def terms(self) -> Terms:
        return Terms(self.rules, self.clock)

    @property
    def is_solo(self) -> bool:
        return len(self.seats("bot")) == self.rules.players - 1

    @property
    def phase(self) -> Phase:
        if self.resigned is not None:
            return "finished"
        if self.match.turn is not None:
            return "playing"
        if not self.match.deals:
            return "waiting"
        # A known deal is all that its table plays, even if it ends level.
        return "scored" if self.match.winner is None and not self.known else "finished"

    @property
    def turn(self) -> Seat | None:
        return self.match.turn if self.resigned is None else None

    @property
    def person_to_play(self) -> Seat | None:
        turn = self.turn
        return None if turn is None or self.occupants[turn].level else turn

    @property
    def awaited(self) -> list[Seat]:
        """The people without whom the table can't go on. Before the first deal, guests depend on the host."""
        if (turn := self.turn) is not None:
            return [] if self.occupants[turn].level else [turn]
        if self.phase == "scored":
            return [seat for seat, each in enumerate(self.occupants) if not (each.ready or each.level)]
        has_guests = self.phase == "waiting" and len(self.seats("person")) > 1
        return [self.host] if has_guests and self.host is not None else []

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
    def tally(self) -> list[int]:
        """Each side's wins in this match and those that it is a rematch of. A known deal is no win."""
        winner, earlier = None if self.known else self.winner, self.earlier_wins or (0,) * self.rules.sides
        return [wins + (side == winner) for side, wins in enumerate(earlier)]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(occupant.name or (HOPS if occupant.level else "") for occupant in self.occupants)

    @property
    def record(self) -> Record:
        return Record(self.match, self.names)

    @property
    def numbered_record(self) -> Record:
        """The record with people named as the table shows them."""
        names = (each.numbered_name or name for each, name in zip(self.occupants, self.names, strict=True))
        return Record(self.match, tuple(names))

    @property
    def board(self) -> Board | None:
        """What everyone knows of the latest deal."""
        return self.match.deals[-1].board if self.match.deals else None

    @property
    def seal(self) -> str | None:
        return self.match.deals[-1].seal if self.match.deals else None

    def view(self, seat: Seat | None) -> View | None:
        """All that a seat may know of the cards. There is none for a spectator, or before its first deal."""
        return None if seat is None or not self.has_been_dealt(seat) else self.match.view(seat)

    def has_been_dealt(self, seat: Seat) -> bool:
        return len(self.match.deals) >= self.occupants[seat].first_deal

    def is_found_by_code(self, now: float) -> bool:
        """A code is short enough to guess, so once play has begun it lasts only for the evening."""
        return self.phase == "waiting" or now < self.changed_at + CODE_SECONDS

    def seats(self, kind: SeatKind) -> list[Seat]:
        return [seat for seat, occupant in enumerate(self.occupants) if occupant.kind == kind]

    def held_by(self, token_hash: str) -> Seat | None:
        for seat, occupant in enumerate(self.occupants):
            if occupant.token_hash == token_hash and not occupant.reopened:
                return seat
        return None

    def seat_of(self, token_hash: str) -> Seat:
        if (seat := self.held_by(token_hash)) is None:
            raise bad_token()
        return seat
