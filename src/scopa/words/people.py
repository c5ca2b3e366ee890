"""Who a review speaks of: "you" for its reader, and names for everyone else."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scopa.rules.options import Rules, Seat, Side
from scopa.words.phrases import Phrases

LONGEST_NAME = 24


def distinct_names(written: Sequence[str]) -> tuple[str, ...]:
    """As the page has them: cut short, and with namesakes numbered in playing order."""
    names = [name[:LONGEST_NAME] for name in written]
    return tuple(
        name if names.count(name) == 1 else f"{name}\N{NO-BREAK SPACE}{names[: seat + 1].count(name)}"
        for seat, name in enumerate(names)
    )


@dataclass(frozen=True)
class People:
    """Someone who only watched, or who opens a file, is no `reader` with a seat."""

    phrases: Phrases
    rules: Rules
    names: tuple[str, ...]
    reader: Seat | None = None

    @cached_property
    def say(self) -> Phrases:
        return self.phrases.playing(self.rules)

    def seats(self, side: Side) -> list[Seat]:
        return [seat for seat in range(self.rules.players) if self.rules.side(seat) == side]

    def who(self, *seats: Seat) -> str:
        """The subject that opens a sentence in the past tense."""
        t, names = self.say.t, self.say.series(self._others(seats))
        if self.reader not in seats:
            # Translators: the subject of a sentence in the past tense, with the part of the verb that agrees
            # with it: "Hops ha", "Ada e Bea hanno". It is {who} in the review's sentences.
            return (
                t.pgettext("did", "{name}", name=names)
                if len(seats) == 1
                else t.pgettext("did", "{names}", names=names)
            )
        return t.pgettext("did", "You and {name}", name=names) if len(seats) > 1 else t.pgettext("did", "You")

    def whom(self, *seats: Seat) -> str:
        """The object of a verb or a preposition."""
        you = [self.say.t.pgettext("object", "you")] if self.reader in seats else []
        return self.say.series([*you, *self._others(seats)])

    def _others(self, seats: Sequence[Seat]) -> list[str]:
        return [self.names[seat] for seat in seats if seat != self.reader]
