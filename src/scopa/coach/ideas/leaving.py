"""Ideas about what to leave for the next player."""

from typing import Self

from scopa.coach import reasons as why
from scopa.coach.ideas.idea import FAIRLY_SAFE, Idea
from scopa.coach.outlook import Outlook
from scopa.rules.cards import ACE, KING, Card, Cards, Suit, total
from scopa.rules.categories import PRIMIERA_POINTS, SHORTEST_RUN
from scopa.rules.games import FIFTEEN, Game
from scopa.rules.moves import Move, captures

# A card worth less than this for a point is nothing special there.
NEGLIGIBLE = 0.015


class Safer(Idea):
    """The next player is less likely to have a scopa than after the rival."""

    def figure(self, own: Outlook, rival: Outlook) -> why.Merit:
        return why.RisksLess(rival.move, own.scopa_risk, rival.scopa_risk)

    def warns_of(self, reply: Move, rival: Outlook) -> bool:
        return rival.board.is_scopa(reply)


class LeaveNoSweep(Safer):
    """The rival leaves `total` to an unseen card. The move leaves `own_total`, which no card can sweep.

    If it `declines`, it lays a card down where the rival captures.
    """

    key = "no_sweep"
    total: int
    own_total: int
    declines: bool

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> "LeaveNoSweep | None":
        if rival.scopa_risk and not own.sweeping_values and is_out_of_reach(own):
            kind = LeaveNoFifteen if own.worth.game.makes_fifteen and own.table else LeaveNoSweep
            return kind(total(rival.table), total(own.table), declines=bool(own.laid and rival.won))
        return None


class LeaveNoFifteen(LeaveNoSweep):
    """The same, where a card sweeps the table with which it makes fifteen."""

    key = "no_fifteen"


class CountSweepers(Safer):
    """Only cards of `values` sweep the `total` left. `outs` of them are unseen, fewer than for the rival."""

    key = "count_sweepers"
    total: int
    values: tuple[int, ...]
    outs: int

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        if not own.sweeping_values or own.scopa_risk >= rival.scopa_risk:
            return None
        outs, rivals = (
            [card for card in own.study.to_come if card.value in each.sweeping_values]
            for each in (own, rival)
        )
        if len(outs) < len(rivals) and own.view.unseen.issuperset(outs):
            return cls(total(own.table), tuple(own.sweeping_values), len(outs))
        return None


class BuildNoSeven(Idea):
    """Only after the rival can `card`, an unseen 7 or prize, capture. It would take `taken`."""

    key = "no_seven"
    card: Card
    taken: Cards
    built: bool

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        freed = [card for card in rival.replies if is_key_card(card, own) and card not in own.replies]
        if not (card := max(freed, key=lambda card: own.worth.of([card]), default=None)):
            return None
        taken = min(rival.replies[card], key=len)
        # Taking its equal is told as the loss of that card.
        if [each.value for each in taken] == [card.value]:
            return None
        return cls(card, taken, built=rival.laid in taken and total(taken) == card.value == 7)

    def warns_of(self, reply: Move, rival: Outlook) -> bool:
        return reply == (self.card, self.taken)


class _Protects(Idea):
    """`card` counts towards `category`, which is still open."""

    card: Card
    category: str

    def figure(self, own: Outlook, rival: Outlook) -> why.Merit | None:
        chances = own.chance_to_lose([self.card]), rival.chance_to_lose([self.card])
        return why.ExposesLess(rival.move, self.card, *chances) if chances[0] < chances[1] else None

    def warns_of(self, reply: Move, rival: Outlook) -> bool:
        return self.card in reply.taken


class KeepGoodCard(_Protects):
    """The rival lays the card, which can be taken there or could have captured. The move keeps it."""

    key = "good_card"

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        card = rival.laid
        if not card or not (category := _merit(card, own, over=own.laid)):
            return None
        is_race = own.worth.game.categories[category].is_race
        return (
            cls(card, category) if rival.chance_to_lose([card]) or (is_race and own.may_take(card)) else None
        )


class CaptureInstead(KeepGoodCard):
    """The same, where the move is a capture."""


class PartWithGoodCard(KeepGoodCard):
    """The move lays the card, which the rival keeps with nothing to take. It is `safe` if few can take it."""

    safe: bool

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        card = own.laid
        if not card or not (category := _merit(card, own, over=rival.laid)):
            return None
        is_idle = card in rival.kept and not captures(card, rival.table, own.view.rules)
        return cls(card, category, own.chance_to_lose([card]) <= FAIRLY_SAFE) if is_idle else None

    def figure(self, own: Outlook, rival: Outlook) -> None:
        return None

    def warns_of(self, reply: Move, rival: Outlook) -> bool:
        return False


class GuardTable(_Protects):
    """The card lies on the table, where the move takes it or leaves it harder to take."""

    key = "guard"
    taken: bool

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        found = []
        for card in sorted(rival.table - {rival.move.card}):
            saved = rival.chance_to_lose([card]) - own.chance_to_lose([card])
            # Taking one good card is no merit if the rival takes one as good.
            swapped = max(sorted(rival.won - own.won), key=lambda each: own.worth.of([each]), default=None)
            if saved > 0 and (category := _merit(card, own, over=swapped)):
                found.append((saved * own.worth.of([card]), cls(card, category, card in own.won)))
        return max(found, key=lambda each: each[0])[1] if found else None


class _Starves(Idea):
    def figure(self, own: Outlook, rival: Outlook) -> why.Merit | None:
        chances = own.chance(own.replies), rival.chance(rival.replies)
        return why.ExposesLess(rival.move, None, *chances) if chances[0] < chances[1] else None


class LayDeadCard(_Starves):
    """Only `outs` cards of the value laid are unseen, fewer than of the one that the rival lays."""

    key = "dead_card"
    value: int
    outs: int

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        if not own.laid or not rival.laid or own.worth.game.makes_fifteen:
            return None
        outs = own.study.count_unseen(own.laid.value)
        if outs <= 2 and outs < own.study.count_unseen(rival.laid.value):
            return cls(own.laid.value, outs)
        return None

    def warns_of(self, reply: Move, rival: Outlook) -> bool:
        return reply.taken == {rival.laid}


class OfferNoSum(_Starves):
    """After the rival only, an unseen card of `value` takes several cards, more than it could otherwise."""

    key = "no_sums"
    value: int
    taken: Cards

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        def hauled(outlook: Outlook) -> int:
            return sum(max(map(len, choices)) - 1 for choices in outlook.replies.values())

        if hauled(own) >= hauled(rival):
            return None
        for _, (card, taken, _, _) in rival.threats:
            if len(taken) > max(map(len, own.replies.get(card, [])), default=1) and _is_sum(card, rival):
                return cls(card.value, taken)
        return None

    def warns_of(self, reply: Move, rival: Outlook) -> bool:
        return (reply.card.value, reply.taken) == (self.value, self.taken)


class LeaveLittle(_Starves):
    """Only unseen cards of these `values` can capture after the move. More cards can after the rival."""

    key = "leave_little"
    values: tuple[int, ...]

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        values = tuple(sorted({card.value for card in own.replies}))
        return cls(values) if len(own.replies) < len(rival.replies) else None

    def warns_of(self, reply: Move, rival: Outlook) -> bool:
        return reply.card.value not in self.values


class ReadThePlay(Idea):
    """A card of `value` could capture now, but also could when the next player chose to lay one down."""

    key = "read_the_play"
    value: int

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        gains = {capture.card: capture.points + capture.scopa for _, capture in rival.threats}
        doubted = [
            (capture.points + capture.scopa - gains.get(capture.card, 0), capture.card.value)
            for _, capture in own.threats
            if capture.card.value in own.study.passed_up
        ]
        gain, value = max(doubted, default=(0, 0))
        return cls(value) if gain > 0 else None


def is_key_card(card: Card, outlook: Outlook) -> bool:
    """A prize, or a 7 while the point that sevens count for is open."""
    is_useful_seven = card.value == 7 and outlook.worth.of([card], outlook.worth.sevens_row) > 0
    return is_useful_seven or card in outlook.worth.game.prizes


def _is_sum(card: Card, outlook: Outlook) -> bool:
    return not outlook.worth.game.takes_all(card, outlook.table)


def safe_total(game: Game) -> int:
    """The lowest total from which on no card takes the table as a sum."""
    return FIFTEEN if game.makes_fifteen else KING + 1


def is_out_of_reach(outlook: Outlook) -> bool:
    """Whether the table left has a total that no card captures."""
    takers = outlook.worth.game.sums_taken(total(outlook.table))
    return not any(ACE <= value <= KING for value in takers)


def _merit(card: Card, outlook: Outlook, over: Card | None) -> str | None:
    """The open point, other than most cards, for which a player would prize this card over another."""
    worth = outlook.worth
    prized = {
        **dict.fromkeys(worth.game.prizes.values(), True),
        **{key: card in run[:SHORTEST_RUN] for key, run in worth.game.runs.items()},
        "primiera": PRIMIERA_POINTS[card.value] >= PRIMIERA_POINTS[5],
        "sevens": card.value in (6, 7),
        "coins": card.suit is Suit.COINS,
    }
    others = [over] if over else []
    leads = {key: worth.of([card], key) - worth.of(others, key) for key, applies in prized.items() if applies}
    best = max(leads, key=leads.__getitem__)
    return best if leads[best] > NEGLIGIBLE and worth.of([card]) > worth.of(others) else None
