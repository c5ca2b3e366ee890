"""Ideas about what to put in the pile."""

from fractions import Fraction
from typing import ClassVar, Self

from scopa.coach import reasons as why
from scopa.coach.counter import ALL_COINS, chasing_all_coins, standings, uncaptured
from scopa.coach.ideas.idea import Idea
from scopa.coach.outlook import Outlook
from scopa.rules.cards import Card, Cards, total
from scopa.rules.categories import PRIMIERA_POINTS, SHORTEST_RUN, coins, of_value, primiera_cards


class Sweep(Idea):
    """The move clears a table of `count` cards that add up to `total`, for a scopa."""

    key = "sweep"
    card: Card
    count: int
    total: int

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> "Sweep | None":
        return cls.of(own) if not rival.sweeps else None

    @classmethod
    def of(cls, own: Outlook) -> "Sweep | None":
        card, taken = own.move
        kind = AceSweep if own.worth.game.takes_all(card, taken) else Sweep
        return kind(card, len(taken), total(taken)) if own.sweeps else None

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection:
        return why.MissesScopa(rival.move)


class AceSweep(Sweep):
    """The card is an ace, which takes the table whatever its total."""

    key = "ace"


class _WinsCard(Idea):
    card: Card

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection:
        return why.Misses(rival.move, self.card)


class TakePrize(_WinsCard):
    """The move wins a card that is a point by itself."""

    key = "settebello"

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        return next((cls(card) for card in own.prizes if card not in rival.won), None)


class TakeSevens(_WinsCard):
    """The move wins more sevens, and the pile then holds `count`."""

    key = "sevens"
    count: int

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        if len(sevens(own.won)) <= len(sevens(rival.won)):
            return None
        return cls(min(sevens(own.won) - rival.won), len(sevens(_pile(own))))

    def figure(self, own: Outlook, rival: Outlook) -> why.Merit | None:
        return _collects(own, "primiera")


class MostSevens(TakeSevens):
    """Where most sevens score: the move wins more of the card's value, sevens or else sixes."""

    key = "most_sevens"

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        for value in (7, 6):
            won = of_value(own.won - rival.won, value)
            if len(won) > len(of_value(rival.won - own.won, value)) and own.worth.of(won, "sevens"):
                return cls(won[0], len(of_value(_pile(own), value)))
        return None

    def figure(self, own: Outlook, rival: Outlook) -> why.Merit | None:
        return _collects(own, "sevens")


class BestOfSuit(_WinsCard):
    """The card becomes the pile's best in its suit or, if `denies`, would have been another side's."""

    key = "primiera"
    denies: bool

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        cards = sorted(set(primiera_cards(own.won)) - rival.won)
        for card in sorted(cards, key=lambda card: -own.worth.of([card], "primiera")):
            if _improves(card, _pile(rival)):
                return cls(card, denies=False)
            if _improves(card, rival.won) and any(_improves(card, pile) for pile in _other_piles(own)):
                return cls(card, denies=True)
        return None

    def figure(self, own: Outlook, rival: Outlook) -> why.Merit | None:
        return _collects(own, "primiera")


class _Race(Idea):
    """The move wins more towards an open point. The pile then holds `count`, which may make it `safe`."""

    category: ClassVar[str]
    gained: int
    rival_gained: int
    count: int
    safe: bool

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        count = own.worth.game.categories[cls.category].count
        if count(own.won) <= count(rival.won):
            return None
        standing = standings(own.board)[cls.category]
        safe = standing.settled and standing.leader == own.view.side
        return cls(count(own.won), count(rival.won), count(_pile(own)), safe)

    def figure(self, own: Outlook, rival: Outlook) -> why.Merit | None:
        return _collects(own, self.category)

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection:
        return why.WinsFewer(rival.move, self.category, self.rival_gained, self.gained)


class TakeCoins(_Race):
    key = category = "coins"


class CaptureWithCoin(TakeCoins):
    """Both moves take the same cards, and only this one plays a coin."""

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        return super().find(own, rival) if own.move.taken == rival.move.taken else None


class TakeCards(_Race):
    key = category = "cards"


class TakeSum(TakeCards):
    """`card` takes the sum `taken`, where the rival takes nothing."""

    card: Card
    taken: Cards

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        race, (card, taken) = TakeCards.find(own, rival), own.move
        is_sum = len(taken) > 1 and total(taken) in own.worth.game.sums_taken(card.value)
        if race and is_sum and not race.safe and not rival.won:
            return cls(race.gained, 0, race.count, race.safe, card, taken)
        return None


class BuildRun(_WinsCard):
    """The card is part of a run that now scores `points` or, with none, that this side can still make.

    The key is the run's category.
    """

    key = "napola"
    points: int

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        run = own.worth.game.categories[cls.key]
        length, cards = run.count(_pile(own)), [card for card in run.run if card in own.won - rival.won]
        if cards and length > run.count(_pile(rival)):
            return cls(cards[0], run.points(length))
        if cards and cards[0] in run.run[:SHORTEST_RUN] and run.count(_pile(own) | uncaptured(own.board)):
            return cls(cards[0], 0)
        return None


class BlockRun(BuildRun):
    """Another side needed the card to make or lengthen a run."""

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        reach = [pile | uncaptured(own.view.board) for pile in _other_piles(own)]
        count = own.worth.game.categories[cls.key].count
        for card in sorted(own.won - rival.won):
            if any(count(cards - {card}) < count(cards) for cards in reach):
                return cls(card, 0)
        return None


class BuildPiccola(BuildRun):
    key = "piccola"


class BlockPiccola(BlockRun):
    key = "piccola"


class BuildGrande(BuildRun):
    key = "grande"


class BlockGrande(BlockRun):
    key = "grande"


class TakeAllCoins(_WinsCard):
    """This side has every coin taken so far, and wins more of them than by the rival. `left` remain."""

    key = "all_coins"
    left: int

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        is_ours = chasing_all_coins(own.view.board) == own.view.side
        if is_ours and len(coins(own.won)) > len(coins(rival.won)):
            return cls(coins(own.won - rival.won)[0], ALL_COINS - len(coins(_pile(own))))
        return None


class StopAllCoins(TakeAllCoins):
    """Another side has every coin taken so far, and only this move wins one. `left` remained before it."""

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        board = own.view.board
        if chasing_all_coins(board) not in (None, own.view.side) and coins(own.won) and not coins(rival.won):
            return cls(coins(own.won)[0], len(coins(uncaptured(board))))
        return None


class CalculatedRisk(Idea):
    """The move follows `gain`, though the next player then has a scopa with this `chance`, under a half.

    `best` is the card won that does most for that gain.
    """

    key = "calculated_risk"
    gain: Idea
    best: Card
    chance: Fraction

    def figure(self, own: Outlook, rival: Outlook) -> why.Merit | None:
        return self.gain.figure(own, rival)

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection | None:
        return self.gain.objection(own, rival)


def sevens(cards: Cards) -> Cards:
    return frozenset(card for card in cards if card.value == 7)


def _pile(outlook: Outlook) -> Cards:
    return outlook.board.piles[outlook.view.side]


def _other_piles(outlook: Outlook) -> list[Cards]:
    return [pile for side, pile in enumerate(outlook.board.piles) if side != outlook.view.side]


def _improves(card: Card, pile: Cards) -> bool:
    points = PRIMIERA_POINTS[card.value]
    return all(points > PRIMIERA_POINTS[held.value] for held in pile if held.suit is card.suit)


def _collects(own: Outlook, category: str) -> why.Merit | None:
    count = own.worth.game.categories[category].count
    if count(_pile(own)) <= count(own.view.board.piles[own.view.side]):
        return None
    return why.Collects(category, count(_pile(own)), max(map(count, _other_piles(own))))
