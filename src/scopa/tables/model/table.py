"""A table as an immutable value: what its events add up to."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from scopa.bots.levels import Level
from scopa.rules.cards import parse_cards
from scopa.rules.match import Match
from scopa.rules.moves import Move
from scopa.rules.options import Rules, Seat, Side
from scopa.rules.record import Record
from scopa.tables.model import events
from scopa.tables.model.errors import bad_token
from scopa.tables.model.names import HOPS

Phase: TypeAlias = Literal["waiting", "playing", "scored", "finished"]
ChairKind: TypeAlias = Literal["open", "person", "bot"]

# Thousands of tables then share one object for each common move.
_parse_move = lru_cache(maxsize=8192)(Move.parse)


class Chair(NamedTuple):
    """Who holds a seat. A person's chair has a level while Hops stands in."""

    name: str | None = None
    token_hash: str | None = None
    level: Level | None = None
    ready: bool = False
    left: bool = False
    stood_in: bool = False

    @property
    def kind(self) -> ChairKind:
        return "person" if self.name else "bot" if self.level else "open"


class Table(NamedTuple):
    """Version 0 is a table that has not been opened. `coached` is kept beside the log, not in it."""

    id: str
    version: int = 0
    match: Match = Match()
    chairs: tuple[Chair, ...] = ()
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
        return tuple(chair.name or (HOPS if chair.level else "") for chair in self.chairs)

    @property
    def record(self) -> Record:
        return Record(self.match, self.names)

    def seats(self, kind: ChairKind) -> list[Seat]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.kind == kind]

    def seat_of(self, token_hash: str) -> Seat:
        for seat, chair in enumerate(self.chairs):
            if chair.token_hash == token_hash:
                return seat
        raise bad_token()

    def after(self, happened: Iterable[events.Event], version: int) -> "Table":
        """The table at `version`, once these events have happened. An illegal move is refused here."""
        table = self
        for event in happened:
            table = table._after(event)
        return table._replace(version=version)

    def _after(self, event: events.Event) -> "Table":
        match event:
            case events.Played(move):
                return self._after_move(move)
            case events.Opened(keys, practice, code):
                rules = Rules.from_dict(keys)
                chairs = (Chair(),) * rules.players
                return Table(self.id, 0, Match(rules), chairs, practice, coached=practice, code=code)
            case events.Dealt(dealer, deck, salt):
                return self._replace(
                    match=self.match.deal(parse_cards(deck), dealer=dealer, salt=salt),
                    chairs=tuple(chair._replace(ready=False) for chair in self.chairs),
                )
            case events.Resigned(seat):
                return self._replace(resigned=seat)
            case events.Rematched(table_id):
                return self._replace(rematch=table_id)
            case _:
                return self._with_chair(event.seat, self._chair_after(event))

    def _after_move(self, move: str) -> "Table":
        seat, table = self.match.turn, self._replace(match=self.match.play(_parse_move(move)))
        assert seat is not None
        chair = self.chairs[seat]
        return table._with_chair(seat, chair._replace(stood_in=True)) if chair.name and chair.level else table

    def _chair_after(self, event: events.SeatEvent) -> Chair:
        chair = self.chairs[event.seat]
        match event:
            case events.Sat():
                return Chair(event.name, event.token_hash)
            case events.HopsSat():
                return chair._replace(level=event.level)
            case events.Readied():
                return chair._replace(ready=True)
            case events.Left():
                return Chair() if self.phase == "waiting" else chair._replace(left=True)
            case events.Returned():
                return chair._replace(left=False, level=None)
            case events.TokenReplaced():
                return chair._replace(token_hash=event.token_hash)

    def _with_chair(self, seat: Seat, chair: Chair) -> "Table":
        table = self._replace(chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))
        people = table.seats("person")
        return table if table.host in people else table._replace(host=min(people, default=None))
