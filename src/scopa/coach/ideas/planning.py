"""Ideas about the cards kept in hand, and the partner's turn."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import Self

from scopa.coach import reasons as why
from scopa.coach.ideas.idea import FAIRLY_SAFE, Idea
from scopa.coach.outlook import Outlook, can_sweep
from scopa.rules.cards import ACE, Card, Cards, Suit
from scopa.rules.moves import Move, captures

WELL_ABOVE = 2


class _NextTurn(Idea):
    """`card`, still in hand, can take `taken` from the table left, and may get to."""

    card: Card
    taken: Cards

    def figure(self, own: Outlook, rival: Outlook) -> why.Merit | None:
        return why.Prepares(self.card, self.taken, own.chance_to_lose(self.taken))

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection | None:
        idle = not any(captures(card, rival.table, own.view.rules) for card in rival.kept)
        return why.PreparesNothing(rival.move) if idle else None


class CanWait(_NextTurn):
    """That capture is the rival. The next player can't take from it or, unless it is `safe`, hardly."""

    key = "can_wait"
    safe: bool

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        risk = _risk_of_waiting(rival.move, own)
        if risk <= FAIRLY_SAFE and (not own.won or risk < _risk_of_waiting(own.move, rival)):
            return cls(*rival.move, safe=not risk)
        return None

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection:
        return why.Hurries(rival.move)


class OrderCaptures(CanWait):
    """That capture is the rival, and is likelier to last a turn than the advised one would be."""

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        if own.won and _risk_of_waiting(rival.move, own) < _risk_of_waiting(own.move, rival):
            return cls(*rival.move, safe=False)
        return None


class MayGetBoth(CanWait):
    """That capture is the rival. It may well be taken first, but the card played has to go some time."""

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        return cls(*rival.move, safe=False) if _risk_of_waiting(rival.move, own) < 1 else None

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection:
        return why.Spends(rival.move)


class LayOneOfPair(_NextTurn):
    """The card laid has its equal in hand, and the rival lays no such card."""

    key = "pair"

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        if not own.twins or len(rival.twins) >= len(own.twins):
            return None
        move = Move(own.twins[0], frozenset({own.move.card}))
        return cls(*move) if _risk_of_waiting(move, own) < 1 else None


class SavePair(LayOneOfPair):
    """The two cards kept are `card` and the one in `taken`, which it captures. The rival parts them."""

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        if own.keeps_a_pair and not rival.keeps_a_pair and not _declines(own, rival):
            return cls(own.kept[0], frozenset(own.kept[1:]))
        return None

    def figure(self, own: Outlook, rival: Outlook) -> None:
        return None

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection:
        return why.Spends(rival.move)


class SetUp(_NextTurn):
    """After the rival, no card of that value has as good a capture, nor is the rival one."""

    key = "set_up"

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        study, left = own.study, own.board.plays_left
        others = [capture[:2] for capture in study.ranked_captures(rival.kept, rival.table, left)]
        for card, taken, _, _ in study.ranked_captures(own.kept, own.table, left):
            matched = any(
                other.value == card.value and own.worth.of(cards) >= own.worth.of(taken)
                for other, cards in [*others, rival.move]
                if cards
            )
            if not matched and _risk_of_waiting(Move(card, taken), own) < 1:
                return cls(card, taken)
        return None

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection | None:
        spends_it = rival.move.card.value == self.card.value != own.move.card.value
        return super().objection(own, rival) or (why.Spends(rival.move) if spends_it else None)


class SetTrap(Idea):
    """Whatever an unseen card of `value` captures next, `card`, still in hand, then makes a scopa."""

    key = "trap"
    value: int
    card: Card

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        traps = _traps(rival)
        return next((cls(*trap) for trap, _ in _traps(own).most_common() if trap not in traps), None)


class KeepUsefulCard(Idea):
    """The rival spends `card`. It could take more of the cards that may be laid next than the card played."""

    key = "keep_options"
    card: Card

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        card = rival.move.card
        more = card in own.kept and _openers(card, own) > _openers(own.move.card, rival)
        return cls(card) if more and not _declines(own, rival) and own.may_take(card) else None

    def objection(self, own: Outlook, rival: Outlook) -> why.Objection:
        return why.Spends(rival.move)


class CaptureFirst(KeepUsefulCard):
    """The move captures, where the rival lays down `card`, which may capture next turn."""


class KeepBigCard(KeepUsefulCard):
    """The rival spends `card`, which is well above the card played, and may take a sum next turn."""

    captures: bool
    lays_coin: bool

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        card = rival.move.card
        is_higher = (
            not own.worth.game.makes_fifteen
            and not _always_sweeps(own.move.card, own)
            and card.value >= own.move.card.value + WELL_ABOVE
        )
        if is_higher and not _declines(own, rival) and own.may_take(card, lambda cards: len(cards) > 1):
            lays_coin = bool(own.laid and own.laid.suit is Suit.COINS is not card.suit)
            return cls(card, bool(own.won), lays_coin)
        return None


class KeepAce(KeepUsefulCard):
    """The rival spends `card`, which takes the whole table, and may take more next turn."""

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        card = rival.move.card
        if own.worth.game.takes_all(card, ()) and card.value != own.move.card.value:
            return cls(card) if own.may_take(card, lambda cards: len(cards) > len(rival.move.taken)) else None
        return None


class KeepLiveCard(KeepUsefulCard):
    """The rival spends `card`. `outs` unseen cards would give it a capture, more than the card played."""

    outs: int

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        card = rival.move.card
        outs = own.study.count_mates(card.value)
        is_livelier = outs > own.study.count_mates(own.move.card.value) and not any(
            _always_sweeps(each, own) for each in (card, own.move.card)
        )
        return cls(card, outs) if is_livelier and not _declines(own, rival) and own.may_take(card) else None


class HelpPartner(Idea):
    """If an unseen card of `value` captures next, another can sweep what is left, on the partner's turn."""

    key = "help_partner"
    value: int

    @classmethod
    def find(cls, own: Outlook, rival: Outlook) -> Self | None:
        baits = _baits(rival, rival.replies)
        return next((cls(value) for value in _baits(own, _likely_takers(own)) if value not in baits), None)


def _declines(own: Outlook, rival: Outlook) -> bool:
    """That a card may capture some day is no reason not to capture with it now."""
    return bool(rival.won) and not own.won


def _openers(card: Card, after: Outlook) -> int:
    """How many unseen cards would be laid down on the table left, and then be captured by this one."""
    idle = (other for other in after.study.next.cards if other not in after.replies)
    return sum(
        any(other in taken for taken in captures(card, after.table | {other}, after.view.rules))
        for other in idle
    )


def _risk_of_waiting(move: Move, after: Outlook) -> Fraction:
    """The chance that the next player can take from a capture that is put off, or 1 if it is lost anyway."""
    if move.card not in after.kept or move.taken not in captures(move.card, after.table, after.view.rules):
        return Fraction(1)
    risk = after.chance_to_lose(move.taken)
    return risk if risk < 1 and after.may_take(move.card, move.taken.__eq__, move.taken) else Fraction(1)


def _always_sweeps(card: Card, outlook: Outlook) -> bool:
    """Such a card needs no trap and no mate."""
    return card.value == ACE and outlook.worth.game.ace_sweep_scores


def _traps(outlook: Outlook) -> Counter[tuple[int, Card]]:
    """Each trap, with how many unseen cards would spring it. With more players, others come in between."""
    board = outlook.board
    return Counter(
        (reply.value, card)
        for reply, choices in (outlook.replies.items() if board.rules.players == 2 else ())
        for card in {kept.value: kept for kept in outlook.kept}.values()
        if not _always_sweeps(card, outlook)
        and all(can_sweep(card, board.after(Move(reply, taken))) for taken in choices)
    )


def _likely_takers(outlook: Outlook) -> list[Card]:
    return [capture.card for _, capture in outlook.threats]


def _baits(outlook: Outlook, takers: Iterable[Card]) -> list[int]:
    """The values of those takers whose every capture leaves a scopa for a card that the partner may hold."""
    board, values = outlook.board, []
    if board.rules.players < 4 or not board.hand_sizes[(outlook.view.seat + 2) % 4]:
        return []
    partners = outlook.study.holdings[(outlook.view.seat + 2) % 4].cards
    for reply in {card.value: card for card in takers}.values():
        others = {card.value: card for card in partners if card != reply}.values()
        boards = (board.after(Move(reply, taken)) for taken in outlook.replies[reply])
        if all(any(can_sweep(card, after) for card in others) for after in boards):
            values.append(reply.value)
    return values
