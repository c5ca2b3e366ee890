"""How each point of a deal stands, and whether it can still change hands."""

from dataclasses import dataclass

from scopa.rules.board import Board
from scopa.rules.cards import DECK, Cards
from scopa.rules.options import Side
from scopa.rules.scoring import score


@dataclass(frozen=True, slots=True)
class Standing:
    """`ceilings` is what each side would count with every card that is in no pile yet."""

    category: str
    counts: tuple[int, ...]
    ceilings: tuple[int, ...]
    leader: Side | None

    @property
    def settled(self) -> bool:
        """No way of sharing out the remaining cards gives the point to anyone else."""
        if self.leader is None:
            return self.counts == self.ceilings
        return self.counts[self.leader] > _best_other(self.ceilings, self.leader)

    def is_open(self, side: Side) -> bool:
        """Whether the side can still gain by capturing, if only a tie."""
        return not self.settled and self.ceilings[side] >= _best_other(self.counts, side)

    def can_win(self, side: Side) -> bool:
        return self.ceilings[side] > _best_other(self.counts, side)

    def needed(self, side: Side) -> int | None:
        """How many more cards or coins would make the point safe, or None if all the rest would not."""
        # Each one gained is also one that the others can't have.
        shortfall = _best_other(self.ceilings, side) - self.counts[side]
        return max(0, shortfall // 2 + 1) if self.can_win(side) else None


def _best_other(counts: tuple[int, ...], side: Side) -> int:
    return max(count for other, count in enumerate(counts) if other != side)


def uncaptured(board: Board) -> Cards:
    return frozenset(DECK).difference(*board.final_piles)


def standings(board: Board) -> dict[str, Standing]:
    rest, now = uncaptured(board), board.score()
    at_best = score((pile | rest for pile in board.final_piles), rules=board.rules)
    return {
        category: Standing(category, counts, at_best.counts[category], now.winners[category])
        for category, counts in now.counts.items()
    }
