"""The figures behind a hint: facts about one position, which `scopa.words` puts into words.

A `rival` is the move that the advice is held against. A `chance` is found by counting: every hand that the
next player may hold is taken to be equally likely. An `own_chance` is the same after the advice.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias, dataclass_transform

from scopa.rules.cards import Card, Cards
from scopa.rules.moves import Move


@dataclass_transform(frozen_default=True)
class Fact:
    """Makes each subclass a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


# How the moves rank.


class OnlyMove(Fact):
    """The rules allow nothing else."""


class AllEqual(Fact):
    """The search can't tell the move from any other."""


class AboutEqual(Fact):
    """The search can't tell the move from the rival."""

    rival: Move


class Trails(Fact):
    """The search expects `gap` points less from the rival."""

    rival: Move
    gap: float


class PlaysOut(Fact):
    """With best play to the end the rival finishes `gap` points worse, and worse in all `categories`."""

    rival: Move
    gap: int
    categories: tuple[str, ...]


class MatchScore(Fact):
    """The rival wins the match less often. In this deal it is ahead if `costs_points`, else about equal."""

    rival: Move
    win: float
    rival_win: float
    costs_points: bool


class MatchPreferred(Fact):
    """In a review: `move` would have won the match more often than the rival, which is no mistake."""

    move: Move
    rival: Move
    win: float
    rival_win: float


# What the advised move does.


class Sweeps(Fact):
    """The move is a scopa."""


class WinsPrize(Fact):
    """A card that is a point by itself goes into the pile, from the table or from the hand."""

    card: Card


class Collects(Fact):
    """The side's count in a category rises to `count`. The best of the other sides has `against`."""

    category: str
    count: int
    against: int


class RisksLess(Fact):
    """The next player is less likely to have a scopa."""

    rival: Move
    own_chance: Fraction
    chance: Fraction


class ExposesLess(Fact):
    """The next player is less likely to be able to take `card` or, without one, anything."""

    rival: Move
    card: Card | None
    own_chance: Fraction
    chance: Fraction


class Prepares(Fact):
    """`card`, still in hand, can take `taken` from the table left. The next player may take one first."""

    card: Card
    taken: Cards
    chance: Fraction


# What is wrong with the rival.


class MissesScopa(Fact):
    rival: Move


class Misses(Fact):
    """The advised move wins `card`, and the rival doesn't."""

    rival: Move
    card: Card


class WinsFewer(Fact):
    """The rival wins `count` cards or coins, and the advised move `own_count`."""

    rival: Move
    category: str
    count: int
    own_count: int


class Hurries(Fact):
    """The rival makes a capture that is still on the table after the advised move."""

    rival: Move


class PreparesNothing(Fact):
    """No card still in hand can capture on the table that the rival leaves."""

    rival: Move


class Spends(Fact):
    """The rival plays a card that the advised move keeps."""

    rival: Move


class Unpairs(Fact):
    """The rival leaves `count` values unpaired, and the advised move `own_count`."""

    rival: Move
    count: int
    own_count: int


class RisksLastCapture(Fact):
    """After the rival, another side may make the last capture."""

    rival: Move


class Punished(Fact):
    """`reply` is possible after the rival only."""

    rival: Move
    reply: Move
    scopa: bool


# Where the advice goes against what a learner was taught.


class WorthTheRisk(Fact):
    """Cards of these `values` could sweep what the move leaves, and another move is safer."""

    values: tuple[int, ...]
    chance: Fraction


class PassesPrize(Fact):
    """Another move wins `card`, which is a point by itself. Now the next player may take it instead."""

    card: Card
    chance: Fraction


class LaysPrize(Fact):
    """The move lays down `card`, which is a point by itself, though another card could be played."""

    card: Card
    chance: Fraction


class PassesScopa(Fact):
    """`card` could make a scopa."""

    card: Card


Ranking: TypeAlias = OnlyMove | AllEqual | AboutEqual | Trails | PlaysOut | MatchScore | MatchPreferred
Merit: TypeAlias = Sweeps | WinsPrize | Collects | RisksLess | ExposesLess | Prepares
Objection: TypeAlias = (
    MissesScopa
    | Misses
    | WinsFewer
    | Hurries
    | PreparesNothing
    | Spends
    | Unpairs
    | RisksLastCapture
    | Punished
)
Concession: TypeAlias = WorthTheRisk | PassesPrize | LaysPrize | PassesScopa
Reason: TypeAlias = Ranking | Merit | Objection | Concession
