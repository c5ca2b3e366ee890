"""Who is at a table just now, and what they have said. None of it raises the version."""

import time
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from scopa.rules.options import Seat
from scopa.tables.model.table import Table

PhraseKey: TypeAlias = Literal["bella", "well_played", "oops", "thanks", "your_turn", "ciao"]
PHRASE_SECONDS = 10


class Phrase(NamedTuple):
    id: str
    key: PhraseKey
    until: float


class Visit(NamedTuple):
    """A seat's sockets on some server. `left_at` is None while one is open."""

    seat: Seat
    left_at: float | None


class Presence:
    """Someone is present while a socket of theirs is open on any server."""

    def __init__(self, away_seconds: float, known_since: float) -> None:
        self.sockets: Counter[Seat] = Counter()
        self._elsewhere: set[Seat] = set()
        self._last_seen: dict[Seat, float] = {}
        self._phrases: dict[Seat, Phrase] = {}
        self._away_seconds, self._known_since = away_seconds, known_since

    def saw(self, seat: Seat, at: float) -> None:
        self._last_seen[seat] = max(at, self._last_seen.get(seat, at))

    def learn(self, elsewhere: Iterable[Visit]) -> bool:
        """Take in what the other servers know, and tell whether any of it is news."""
        before = self._elsewhere, dict(self._last_seen)
        self._elsewhere = set()
        for seat, left_at in elsewhere:
            if left_at is None:
                self._elsewhere.add(seat)
            else:
                self.saw(seat, left_at)
        return before != (self._elsewhere, self._last_seen)

    def hear(self, seat: Seat, phrase_id: str, key: PhraseKey) -> None:
        self._phrases[seat] = Phrase(phrase_id, key, time.time() + PHRASE_SECONDS)

    def phrase(self, seat: Seat) -> Phrase | None:
        phrase = self._phrases.get(seat)
        return phrase if phrase and phrase.until > time.time() else None

    def is_present(self, seat: Seat) -> bool:
        return self.sockets[seat] > 0 or seat in self._elsewhere

    def replaceable(self, table: Table) -> list[Seat]:
        now = time.time()
        return [seat for seat, moment in self._replaceable_from(table).items() if moment <= now]

    def seconds_to_next_change(self, table: Table) -> float | None:
        """How long until time alone changes the view."""
        now = time.time()
        moments = [*self._replaceable_from(table).values(), *(said.until for said in self._phrases.values())]
        return min((moment - now for moment in moments if moment > now), default=None)

    def _replaceable_from(self, table: Table) -> dict[Seat, float]:
        missing = {
            seat: 0 if chair.left else self._away_since(seat) + self._away_seconds
            for seat, chair in enumerate(table.chairs)
            if chair.name and not chair.level and (chair.left or not self.is_present(seat))
        }
        return missing if missing and table.phase != "finished" else {}

    def _away_since(self, seat: Seat) -> float:
        return max(self._last_seen.get(seat, 0), self._known_since)
