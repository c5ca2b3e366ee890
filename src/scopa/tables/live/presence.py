"""Who is at a table just now, and what they have said. None of it raises the version."""

import math
import time
from collections import Counter
from collections.abc import Iterable

from scopa.rules.options import Seat
from scopa.tables.model.attendance import Attendance, Phrase, PhraseKey
from scopa.tables.model.events import Entry, Returned, Sat, Swapped
from scopa.tables.model.table import Table
from scopa.tables.model.waiting import Patience, replaceable_from
from scopa.tables.storage.peers import Visit

PHRASE_SECONDS = 10


class Presence:
    """Someone is present while a socket of theirs is open on any server."""

    def __init__(self, patience: Patience) -> None:
        self.patience = patience
        self.sockets: Counter[Seat] = Counter()
        self._elsewhere: set[Seat] = set()
        self._last_seen: dict[Seat, float] = {}
        self._phrases: dict[Seat, Phrase] = {}

    def saw(self, seat: Seat, at: float) -> None:
        self._last_seen[seat] = max(at, self._last_seen.get(seat, at))

    def saw_in(self, entry: Entry) -> None:
        """Whoever caused an entry, or took a seat in it, was there at the time."""
        for event in entry.events:
            if isinstance(event, Sat | Returned):
                self.saw(event.seat, entry.at)
            elif isinstance(event, Swapped):
                self.saw(event.other, entry.at)
        if entry.seat is not None:
            self.saw(entry.seat, entry.at)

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

    def attendance(self, table: Table, now: float) -> Attendance:
        return Attendance(
            present=[seat for seat in range(len(table.occupants)) if self._is_present(seat)],
            replaceable=[seat for seat, moment in self._replaceable_from(table).items() if moment <= now],
            phrases={seat: said for seat, said in self._phrases.items() if said.until > now},
        )

    def next_change(self, table: Table, now: float) -> float:
        """When time alone next changes the attendance, which may be never."""
        moments = [*self._replaceable_from(table).values(), *(said.until for said in self._phrases.values())]
        return min((moment for moment in moments if moment > now), default=math.inf)

    def _replaceable_from(self, table: Table) -> dict[Seat, float]:
        absent = (seat for seat in range(len(table.occupants)) if not self._is_present(seat))
        return replaceable_from(table, {seat: self._last_seen.get(seat, 0) for seat in absent}, self.patience)

    def _is_present(self, seat: Seat) -> bool:
        return self.sockets[seat] > 0 or seat in self._elsewhere
