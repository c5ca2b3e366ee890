"""What Hard thinks of a move."""

from dataclasses import dataclass

from scopa.rules.moves import Move


@dataclass(frozen=True, slots=True)
class Evaluation:
    """A legal move and what it leads to, for the mover's side.

    `points` is the expected final margin of this deal: the side's points less the other side's, or less
    the mean of the other two. `error` is the standard error of its difference from the move with the most
    points, and 0 when that is exact. `win` is the chance of winning the match.
    """

    move: Move
    points: float
    error: float
    win: float
