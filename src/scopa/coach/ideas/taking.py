"""Ideas about what to put in the pile."""

from fractions import Fraction
from typing import ClassVar, Self

from scopa.coach import reasons as why
from scopa.coach.counter import standings, uncaptured
from scopa.coach.ideas.idea import Idea
from scopa.coach.outlook import Outlook
from scopa.rules.cards import Card, Cards, total
from scopa.rules.categories import PRIMIERA_POINTS, SHORTEST_RUN, primiera_cards


class Sweep(Idea):
    """The move clears a table of `count` cards that add up to `total`, for a scopa."""

    key = "sweep"
    card: Card
    count: int
    total: int

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        return cls.of(own) if not rival.sweeps else None

    @classmethod
    def of(cls, own: Outlook) -> Self | None:
        return cls(own.move.card, len(own.move.taken), total(own.move.taken)) if own.sweeps else None

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection:
        return why.MissesScopa(rival.move)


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
        is_sum = len(taken) > 1 and total(taken) == own.worth.game.sum_taken(card.value)
        if race and is_sum and not race.safe and not rival.won:
            return cls(race.gained, 0, race.count, race.safe, card, taken)
        return None


class BuildRun(_WinsCard):
    """The card is part of a run that now scores `points` or, with none, that this side can still make."""

    key = "napola"
    points: int

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        for key, run in own.worth.game.runs.items():
            count = own.worth.game.categories[key].count
            points, cards = count(_pile(own)), [card for card in run if card in own.won - rival.won]
            if cards and points > count(_pile(rival)):
                return cls(cards[0], points)
            if cards and cards[0] in run[:SHORTEST_RUN] and count(_pile(own) | uncaptured(own.board)):
                return cls(cards[0], 0)
        return None


class BlockRun(BuildRun):
    """Another side needed the card to make or lengthen a run."""

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        reach = [pile | uncaptured(own.view.board) for pile in _other_piles(own)]
        for key in own.worth.game.runs:
            count = own.worth.game.categories[key].count
            for card in sorted(own.won - rival.won):
                if any(count(cards - {card}) < count(cards) for cards in reach):
                    return cls(card, 0)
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
