"""What every idea has."""

from fractions import Fraction
from typing import ClassVar, Self

from scopa.coach.outlook import Outlook
from scopa.coach.reasons import Fact, Merit, Objection
from scopa.rules.moves import Move

# A chance that a player would call unlikely.
FAIRLY_SAFE = Fraction(3, 10)


class Idea(Fact):
    """A rule of thumb as it applies to one position. Its fields are what its lesson quotes.

    `own` is always the advised move, and `rival` the one that it is held against. A `key` never changes.
    """

    key: ClassVar[str]

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        """The idea, if the advised move follows it and the rival doesn't. Some are never found this way."""
        return None

    def figure(self, own: Outlook, rival: Outlook) -> Merit | None:
        """The number behind the lesson."""
        return None

    def objection(self, own: Outlook, rival: Outlook) -> Objection | None:
        """What the rival does wrong, other than allowing a reply."""
        return None

    def warns_of(self, reply: Move, rival: Outlook) -> bool:
        """Whether this reply to the rival is the one that the lesson is about."""
        return False
