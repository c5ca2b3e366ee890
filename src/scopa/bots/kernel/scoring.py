"""The points of a finished deal."""

from typing import TypeAlias

from scopa.bots.kernel.cards import COINS, RANK_POINTS, best_rank, by_primiera
from scopa.bots.kernel.jit import compiled, inlined
from scopa.bots.kernel.machine import count, lowest
from scopa.bots.kernel.position import Position
from scopa.rules.cards import KING
from scopa.rules.categories import SHORTEST_RUN

Points: TypeAlias = tuple[float, float, float]


@compiled
def final_points(position: Position) -> Points:
    """By side. Where two sides play, the third has nothing."""
    a, b, c = position.piles[0], position.piles[1], position.piles[2]
    cards = _sole_highest(count(a), count(b), count(c))
    coins = _sole_highest(count(a & COINS), count(b & COINS), count(c & COINS))
    primiera = _sole_highest(_primiera(a), _primiera(b), _primiera(c) if c else 0)
    return (
        float(cards[0] + coins[0] + primiera[0] + _uncontested(position, 0)),
        float(cards[1] + coins[1] + primiera[1] + _uncontested(position, 1)),
        float(cards[2] + coins[2] + primiera[2] + _uncontested(position, 2)),
    )


@inlined
def margin(position: Position, points: Points, side: int) -> float:
    """The side's points less the mean of the others'."""
    others = points[0] + points[1] + points[2] - points[side]
    return points[side] - (others / 2 if position.sides == 3 else others)


@inlined
def coin_run(cards: int) -> int:
    """How far the coins run unbroken from the ace."""
    return min(lowest(COINS & ~cards) >> 2, KING)


@inlined
def _sole_highest(a: int, b: int, c: int) -> tuple[int, int, int]:
    return int(a > max(b, c)), int(b > max(a, c)), int(c > max(a, b))


@inlined
def _primiera(pile: int) -> int:
    ranked, total, complete = by_primiera(pile), 0, True
    for suit in range(4):
        rank = best_rank(ranked, suit)
        total += RANK_POINTS[rank]
        complete &= rank > 0
    return total * complete


@inlined
def _uncontested(position: Position, side: int) -> int:
    """The points that need no comparing of piles: scope, prizes and the run."""
    pile = position.piles[side]
    run = min(coin_run(pile), position.longest_run)
    return int(position.scope[side] + count(pile & position.prizes) + run * (run >= SHORTEST_RUN))
