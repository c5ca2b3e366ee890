"""Why a move is advised: facts about one position, which `scopa.words` puts into words.

A `rival` is the move that the advice is compared with. A `chance` is found by counting: the next player's
hand is taken to be any of the unseen cards, all equally likely.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias, dataclass_transform

from scopa.rules.cards import Card, Cards
from scopa.rules.moves import Move


@dataclass_transform(frozen_default=True)
class _Fact:
    """Makes each subclass a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class OnlyMove(_Fact):
    """The rules allow nothing else."""


class AboutEqual(_Fact):
    """The search can't tell the move from these others, which may be all that there are.

    `pick` is the move itself, where the reasons that follow need it named.
    """

    others: tuple[Move, ...]
    pick: Move | None = None


class MatchScore(_Fact):
    """The rival wins the match less often. In this deal it is ahead if `costs_points`, else about equal."""

    rival: Move
    win: float
    rival_win: float
    costs_points: bool


class MatchPreferred(_Fact):
    """In a review: `move` would have won the match more often than the rival, which is no mistake."""

    move: Move
    rival: Move
    win: float
    rival_win: float


class LooksAhead(_Fact):
    """The search prefers the move by `gain` points, and no simple fact accounts for that."""

    rival: Move
    gain: float


class Sweeps(_Fact):
    """The move is a scopa."""


class AceTakesAll(_Fact):
    """The ace takes the whole table, which is no scopa."""


class WinsPrize(_Fact):
    """A card that is a point by itself goes into the pile, from the table or from the hand."""

    card: Card


class Secures(_Fact):
    """With `count`, no other side can now catch up in cards, coins or the primiera."""

    category: str
    count: int


class Collects(_Fact):
    """The pile gains `gained` cards or coins and then holds `count`, while that point is still open."""

    category: str
    gained: int
    count: int


class LiftsPrimiera(_Fact):
    """`before` is None if the pile lacked a suit until now."""

    before: int | None
    after: int


class BuildsPrimiera(_Fact):
    """The pile still lacks a suit, but these cards become its best in theirs."""

    cards: tuple[Card, ...]


class DeniesPrimiera(_Fact):
    """The pile gains a card that is better than what another side has in that suit."""

    card: Card


class ScoresRun(_Fact):
    """The move makes or lengthens a run, now worth `points`."""

    points: int


class RunInReach(_Fact):
    """The pile gains one of the first three cards of a run, and nobody has captured those `missing`."""

    missing: tuple[Card, ...]


class BlocksRun(_Fact):
    """The pile gains a card that another side needed to make or lengthen a run."""

    card: Card


class Unsweepable(_Fact):
    """No card of the deck sweeps a table that adds up to `total`."""

    total: int


class SweepersSeen(_Fact):
    """Only a card of `value` sweeps what is left, and none of those is unseen."""

    total: int
    value: int


class RivalRisksScopa(_Fact):
    """The rival leaves `total` to `outs` unseen cards of `value`. Fewer can sweep after the move."""

    rival: Move
    total: int
    value: int
    outs: int
    own_outs: int
    chance: Fraction
    own_chance: Fraction


class NoReply(_Fact):
    """No unseen card can capture anything, so the next player must lay one down."""


class RivalExposes(_Fact):
    """After the rival, the next player is more likely to be able to take `card` from the table."""

    rival: Move
    card: Card
    chance: Fraction
    own_chance: Fraction


class RivalFeeds(_Fact):
    """These unseen cards, of one value and prized for `category`, could capture only after the rival."""

    rival: Move
    cards: tuple[Card, ...]
    category: str


class RivalOffersMore(_Fact):
    """After the rival, the next player is more likely to be able to capture `count` table cards or more."""

    rival: Move
    count: int
    chance: Fraction
    own_chance: Fraction


class Keeps(_Fact):
    """The rival would lay down `card`, which counts for more in `category` than the card played."""

    card: Card
    category: str


class AwaitsMatch(_Fact):
    """The stock is gone. Another hand holds the equal of `card`, which is kept, and none of `played`."""

    card: Card
    played: Card


class Prepares(_Fact):
    """`card`, still in hand, can take `taken` from the table that the move leaves."""

    card: Card
    taken: Cards


class KeepsOptions(_Fact):
    """`count` cards still in hand can capture on the table that the move leaves, more than the rival's."""

    rival: Move
    count: int


class CanWait(_Fact):
    """`card`, still in hand, matches `target`, which no unseen card can ever take."""

    card: Card
    target: Card


class SetsTrap(_Fact):
    """Whatever an unseen card of `value` captures next, `card`, still in hand, then makes a scopa."""

    value: int
    card: Card


class PartnerMaySweep(_Fact):
    """The table is left empty, so the next player must lay down a card, which the partner may sweep."""


class LastCapture(_Fact):
    """Whatever the others hold and play, this side can make the deal's last capture."""


class WorthTheRisk(_Fact):
    """The move risks a scopa, more so than the safest move."""

    value: int
    chance: Fraction


class PassesPrize(_Fact):
    """Another move wins `card`, which is a point by itself. Now the next player may take it instead."""

    card: Card
    chance: Fraction


class PassesScopa(_Fact):
    """`card` could make a scopa. Now the next player may make one instead."""

    card: Card
    chance: Fraction


class KnownHand(_Fact):
    """Two play and the stock is gone, so the unseen cards are the other hand."""

    cards: tuple[Card, ...]


class PlaysOut(_Fact):
    """With best play to the end the move beats the rival by `gain`, and does better in all `categories`."""

    rival: Move
    gain: int
    categories: tuple[str, ...]


Ranking: TypeAlias = OnlyMove | AboutEqual | MatchScore | MatchPreferred | LooksAhead | KnownHand | PlaysOut
Gain: TypeAlias = Sweeps | AceTakesAll | WinsPrize | Secures | Collects | LastCapture
Combination: TypeAlias = LiftsPrimiera | BuildsPrimiera | DeniesPrimiera | ScoresRun | RunInReach | BlocksRun
Safety: TypeAlias = Unsweepable | SweepersSeen | RivalRisksScopa | NoReply
Denial: TypeAlias = RivalExposes | RivalFeeds | RivalOffersMore
Plan: TypeAlias = Keeps | AwaitsMatch | Prepares | KeepsOptions | CanWait | SetsTrap | PartnerMaySweep
Concession: TypeAlias = WorthTheRisk | PassesPrize | PassesScopa
Reason: TypeAlias = Ranking | Gain | Combination | Safety | Denial | Plan | Concession
