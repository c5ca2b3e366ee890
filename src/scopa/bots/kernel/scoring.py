"""The points of a finished deal."""

from typing import TypeAlias

from scopa.bots.kernel.cards import COINS, RANK_POINTS, best_rank, by_primiera, of_value
from scopa.bots.kernel.jit import compiled, inlined
from scopa.bots.kernel.machine import count, lowest
from scopa.bots.kernel.position import Position
from scopa.bots.search.job import NOBODY
from scopa.rules.cards import KING
from scopa.rules.categories import SEVENS_ORDER, SHORTEST_RUN

Points: TypeAlias = tuple[float, float, float]

# The network and the playouts think in points, and take winning the match outright for this many more.
OUTRIGHT_WORTH = 10.0


@compiled
def final_points(position: Position) -> Points:
    """By side. Where two sides play, the third has nothing."""
    a, b, c = position.piles[0], position.piles[1], position.piles[2]
    cards = _sole_highest(count(a), count(b), count(c))
    coins = _sole_highest(count(a & COINS), count(b & COINS), count(c & COINS))
    best = _sole_highest(_best_cards(position, a), _best_cards(position, b), _best_cards(position, c))
    return (
        float(cards[0] + coins[0] + best[0] + _uncontested(position, 0)),
        float(cards[1] + coins[1] + best[1] + _uncontested(position, 1)),
        float(cards[2] + coins[2] + best[2] + _uncontested(position, 2)),
    )


@compiled
def final_worth(position: Position) -> Points:
    """The same, with what an outright win is worth."""
    a, b, c = final_points(position)
    return a + outright_worth(position, 0), b + outright_worth(position, 1), c + outright_worth(position, 2)


@inlined
def outright_worth(position: Position, side: int) -> float:
    return OUTRIGHT_WORTH if position.all_coins_win and position.piles[side] & COINS == COINS else 0.0


@inlined
def outright_winner(position: Position) -> int:
    for side in range(position.sides):
        if outright_worth(position, side):
            return side
    return NOBODY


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
def is_unsplit(position: Position, cards: int) -> bool:
    """Whether one side may yet have all of these."""
    piles = position.piles
    return int(piles[0] & cards > 0) + int(piles[1] & cards > 0) + int(piles[2] & cards > 0) < 2


@compiled
def sevens_standing(pile: int) -> int:
    """How many the pile has of each value that counts, four bits to a value, the sevens highest."""
    standing = 0
    for value in SEVENS_ORDER:
        standing = standing << 4 | count(pile & of_value(value))
    return standing


@inlined
def _best_cards(position: Position, pile: int) -> int:
    """The pile's primiera, or its standing in the race for sevens that replaces it."""
    if not pile:
        return 0
    return sevens_standing(pile) if position.counts_sevens else _primiera(pile)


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
def likely_primiera(pile: int) -> int:
    """A suit that is lacking will most likely be filled, with a court card at worst."""
    ranked, total = by_primiera(pile), 0
    for suit in range(4):
        total += RANK_POINTS[max(best_rank(ranked, suit), 1)]
    return total


@inlined
def _uncontested(position: Position, side: int) -> float:
    """The points that need no comparing of piles: scope, declarations, prizes and runs."""
    pile = position.piles[side]
    run = min(coin_run(pile), position.longest_run)
    runs = run * (run >= SHORTEST_RUN) + position.collection_worth * (not position.collection & ~pile)
    return float(position.scope[side] + count(pile & position.prizes) + runs + position.declared[side])
