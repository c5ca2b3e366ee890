"""Why a move is advised: facts about one position, which the edge puts into words.

A `rival` is the move that the advice is compared with. A `chance` is found by counting: the next player's
hand is taken to be any of the unseen cards, all equally likely.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from scopa.rules.cards import Card, Cards
from scopa.rules.moves import Move


@dataclass(frozen=True)
class OnlyMove:
    """The rules allow nothing else."""


@dataclass(frozen=True)
class AboutEqual:
    """The search can't tell the move from these others, which may be all that there are.

    `pick` is the move itself, where the reasons that follow need it named.
    """

    others: tuple[Move, ...]
    pick: Move | None = None


@dataclass(frozen=True)
class MatchScore:
    """The rival wins the match less often. In this deal it is ahead if `costs_points`, else about equal."""

    rival: Move
    win: float
    rival_win: float
    costs_points: bool


@dataclass(frozen=True)
class MatchPreferred:
    """In a review: `move` would have won the match more often than the rival, which is no mistake."""

    move: Move
    rival: Move
    win: float
    rival_win: float


@dataclass(frozen=True)
class LooksAhead:
    """The search prefers the move by `gain` points, and no simple fact accounts for that."""

    rival: Move
    gain: float


@dataclass(frozen=True)
class Sweeps:
    """The move is a scopa."""


@dataclass(frozen=True)
class AceTakesAll:
    """The ace takes the whole table, which is no scopa."""


@dataclass(frozen=True)
class WinsPrize:
    """The settebello or the re bello goes into the pile, from the table or from the hand."""

    card: Card


@dataclass(frozen=True)
class Secures:
    """With `count`, no other side can now catch up in cards, coins or the primiera."""

    category: str
    count: int


@dataclass(frozen=True)
class Collects:
    """The pile gains `gained` cards or coins and then holds `count`, while that point is still open."""

    category: str
    gained: int
    count: int


@dataclass(frozen=True)
class LiftsPrimiera:
    """`before` is None if the pile lacked a suit until now."""

    before: int | None
    after: int


@dataclass(frozen=True)
class BuildsPrimiera:
    """The pile still lacks a suit, but these cards become its best in theirs."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class DeniesPrimiera:
    """The pile gains a card that is better than what another side has in that suit."""

    card: Card


@dataclass(frozen=True)
class ScoresNapola:
    """The move makes or lengthens a Napola, now worth `points`."""

    points: int


@dataclass(frozen=True)
class NapolaInReach:
    """The pile gains one of the ace, 2 and 3 of coins, and nobody has captured those `missing`."""

    missing: tuple[Card, ...]


@dataclass(frozen=True)
class BlocksNapola:
    """The pile gains a card that another side needed to make or lengthen a Napola."""

    card: Card


@dataclass(frozen=True)
class Unsweepable:
    """No card of the deck sweeps a table that adds up to `total`."""

    total: int


@dataclass(frozen=True)
class SweepersSeen:
    """Only a card of `value` sweeps what is left, and none of those is unseen."""

    total: int
    value: int


@dataclass(frozen=True)
class RivalRisksScopa:
    """The rival leaves `total` to `outs` unseen cards of `value`. Fewer can sweep after the move."""

    rival: Move
    total: int
    value: int
    outs: int
    own_outs: int
    chance: Fraction
    own_chance: Fraction


@dataclass(frozen=True)
class NoReply:
    """No unseen card can capture anything, so the next player must lay one down."""


@dataclass(frozen=True)
class RivalExposes:
    """After the rival, the next player is more likely to be able to take `card` from the table."""

    rival: Move
    card: Card
    chance: Fraction
    own_chance: Fraction


@dataclass(frozen=True)
class RivalFeeds:
    """These unseen cards, of one value and prized for `category`, could capture only after the rival."""

    rival: Move
    cards: tuple[Card, ...]
    category: str


@dataclass(frozen=True)
class RivalOffersMore:
    """After the rival, the next player is more likely to be able to capture `count` table cards or more."""

    rival: Move
    count: int
    chance: Fraction
    own_chance: Fraction


@dataclass(frozen=True)
class Keeps:
    """The rival would lay down `card`, which counts for more in `category` than the card played."""

    card: Card
    category: str


@dataclass(frozen=True)
class AwaitsMatch:
    """The stock is gone. Another hand holds the equal of `card`, which is kept, and none of `played`."""

    card: Card
    played: Card


@dataclass(frozen=True)
class Prepares:
    """`card`, still in hand, can take `taken` from the table that the move leaves."""

    card: Card
    taken: Cards


@dataclass(frozen=True)
class KeepsOptions:
    """`count` cards still in hand can capture on the table that the move leaves, more than the rival's."""

    rival: Move
    count: int


@dataclass(frozen=True)
class CanWait:
    """`card`, still in hand, matches `target`, which no unseen card can ever take."""

    card: Card
    target: Card


@dataclass(frozen=True)
class SetsTrap:
    """Whatever an unseen card of `value` captures next, `card`, still in hand, then makes a scopa."""

    value: int
    card: Card


@dataclass(frozen=True)
class PartnerMaySweep:
    """The table is left empty, so the next player must lay down a card, which the partner may sweep."""


@dataclass(frozen=True)
class LastCapture:
    """Whatever the others hold and play, this side can make the deal's last capture."""


@dataclass(frozen=True)
class WorthTheRisk:
    """The move risks a scopa, more so than the safest move."""

    value: int
    chance: Fraction


@dataclass(frozen=True)
class PassesPrize:
    """Another move wins `card`, the settebello or the re bello. Now the next player may take it instead."""

    card: Card
    chance: Fraction


@dataclass(frozen=True)
class PassesScopa:
    """`card` could make a scopa. Now the next player may make one instead."""

    card: Card
    chance: Fraction


@dataclass(frozen=True)
class KnownHand:
    """Two play and the stock is gone, so the unseen cards are the other hand."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class PlaysOut:
    """With best play to the end the move beats the rival by `gain`, and does better in all `categories`."""

    rival: Move
    gain: int
    categories: tuple[str, ...]


Verdict: TypeAlias = OnlyMove | AboutEqual | MatchScore | MatchPreferred | LooksAhead | KnownHand | PlaysOut
Gain: TypeAlias = Sweeps | AceTakesAll | WinsPrize | Secures | Collects | LastCapture
Combination: TypeAlias = (
    LiftsPrimiera | BuildsPrimiera | DeniesPrimiera | ScoresNapola | NapolaInReach | BlocksNapola
)
Safety: TypeAlias = Unsweepable | SweepersSeen | RivalRisksScopa | NoReply
Denial: TypeAlias = RivalExposes | RivalFeeds | RivalOffersMore
Plan: TypeAlias = Keeps | AwaitsMatch | Prepares | KeepsOptions | CanWait | SetsTrap | PartnerMaySweep
Concession: TypeAlias = WorthTheRisk | PassesPrize | PassesScopa
Reason: TypeAlias = Verdict | Gain | Combination | Safety | Denial | Plan | Concession
