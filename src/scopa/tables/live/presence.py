"""Who is at a table just now, and what they have said. None of it raises the version."""

import time
from collections import Counter
from collections.abc import Iterable

from scopa.rules.options import Seat
from scopa.tables.model.attendance import Attendance, Phrase, PhraseKey
from scopa.tables.model.table import Table
from scopa.tables.storage.peers import Visit

PHRASE_SECONDS = 10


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

    def attendance(self, table: Table) -> Attendance:
        now = time.time()
        return Attendance(
            present=[seat for seat in range(len(table.occupants)) if self._is_present(seat)],
            replaceable=[seat for seat, moment in self._replaceable_from(table).items() if moment <= now],
            phrases={seat: said for seat, said in self._phrases.items() if said.until > now},
        )

    def seconds_to_next_change(self, table: Table) -> float | None:
        """How long until time alone changes the view."""
        now = time.time()
        moments = [*self._replaceable_from(table).values(), *(said.until for said in self._phrases.values())]
        return min((moment - now for moment in moments if moment > now), default=None)

    def _replaceable_from(self, table: Table) -> dict[Seat, float]:
        missing = {
            seat: 0 if occupant.left else self._away_since(seat) + self._away_seconds
            for seat, occupant in enumerate(table.occupants)
            if occupant.name and not occupant.level and (occupant.left or not self._is_present(seat))
        }
        return missing if missing and table.phase != "finished" else {}

    def _is_present(self, seat: Seat) -> bool:
        return self.sockets[seat] > 0 or seat in self._elsewhere

    def _away_since(self, seat: Seat) -> float:
        return max(self._last_seen.get(seat, 0), self._known_since)
