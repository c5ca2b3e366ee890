"""How each point of a deal stands, and whether it can still change hands."""

from dataclasses import dataclass

from scopa.rules.board import Board
from scopa.rules.cards import DECK, Cards
from scopa.rules.categories import SEVENS_ORDER, coins, of_value
from scopa.rules.options import Rules, Side

ALL_COINS = len(coins(DECK))
# From this many coins on, a side that has them all so far may well get the rest.
RUN_ON_COINS = 5


@dataclass(frozen=True, slots=True)
class Standing:
    """`ranks` decide the point: the counts, with any tie-break. `ceilings` is each side's rank with every
    card that is in no pile yet.

    Level sevens are parted by the value `tie_break`. The side `outright` has every coin taken so far.
    """

    category: str
    counts: tuple[int, ...]
    ranks: tuple[int, ...]
    ceilings: tuple[int, ...]
    leader: Side | None
    tie_break: int | None = None
    outright: Side | None = None

    @property
    def settled(self) -> bool:
        """No way of sharing out the remaining cards gives the point to anyone else."""
        if self.leader is None:
            return self.ranks == self.ceilings
        return self.ranks[self.leader] > _best_other(self.ceilings, self.leader)

    def is_open(self, side: Side) -> bool:
        """Whether the side can still gain by capturing, if only a tie."""
        return not self.settled and self.ceilings[side] >= _best_other(self.ranks, side)

    def can_win(self, side: Side) -> bool:
        return self.ceilings[side] > _best_other(self.ranks, side)

    def needed(self, side: Side) -> int | None:
        """How many more cards or coins would make the point safe, or None if all the rest would not."""
        # Each one gained is also one that the others can't have.
        shortfall = _best_other(self.ceilings, side) - self.counts[side]
        return max(0, shortfall // 2 + 1) if self.can_win(side) else None


def _best_other(counts: tuple[int, ...], side: Side) -> int:
    return max(count for other, count in enumerate(counts) if other != side)


def uncaptured(board: Board) -> Cards:
    return frozenset(DECK).difference(*board.final_piles)


def sevens_row(rules: Rules) -> str:
    """The row of the score sheet that sevens count for."""
    return "primiera" if "primiera" in rules.game.categories else "sevens"


def standings(board: Board) -> dict[str, Standing]:
    rest, now, piles = uncaptured(board), board.score(), board.final_piles
    found = {}
    for key, category in board.rules.game.categories.items():
        rank = category.standing or category.count
        found[key] = Standing(
            key,
            now.counts[key],
            tuple(map(rank, piles)),
            tuple(rank(pile | rest) for pile in piles),
            now.winners[key],
            _tie_break(sorted(piles, key=rank)[-2:]) if category.standing else None,
            _all_coins_so_far(board, RUN_ON_COINS) if key == "coins" else None,
        )
    return found


def _tie_break(best_two: list[Cards]) -> int | None:
    differ = (value for value in SEVENS_ORDER if len({len(of_value(pile, value)) for pile in best_two}) > 1)
    value = next(differ, 7)
    return None if value == 7 else value


def _all_coins_so_far(board: Board, least: int) -> Side | None:
    if not board.rules.game.all_coins_win:
        return None
    counts = [len(coins(pile)) for pile in board.final_piles]
    return counts.index(max(counts)) if sum(counts) == max(counts) >= least else None


def chasing_all_coins(board: Board, least: int = RUN_ON_COINS) -> Side | None:
    """The side that has at least so many coins, and would win the match outright by taking the rest."""
    side = _all_coins_so_far(board, least)
    return side if side is not None and coins(uncaptured(board)) else None
