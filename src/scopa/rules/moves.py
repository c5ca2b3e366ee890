"""What a card may take, and how a move is written."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from scopa.rules.cards import ACE, Card, Cards, card_names, total
from scopa.rules.errors import N_, IllegalMoveError, NotationError, quoted
from scopa.rules.options import STANDARD, Rules

FIFTEEN = 15


class Move(NamedTuple):
    """A card and what it takes, which is nothing when it is laid down."""

    card: Card
    taken: Cards = frozenset()

    @staticmethod
    def parse(text: str) -> "Move":
        """Read `5c` or `7d:3s+4b`, the cards taken in any order."""
        played, colon, rest = text.partition(":")
        words = rest.split("+") if colon else []
        if not all(word.strip() for word in (played, *words)):
            raise NotationError(
                "unreadable_move",
                N_("{text} is not a move. Write 5c to lay a card down, or 7d:3s+4b to capture."),
                text=quoted(text),
            )
        card, taken = Card.parse(played), frozenset(map(Card.parse, words))
        if len(taken - {card}) < len(words):
            raise NotationError("repeated_card", N_("{text} names a card twice."), text=quoted(text))
        return Move(card, taken)

    def __str__(self) -> str:
        return f"{self.card}:{'+'.join(card_names(sorted(self.taken)))}" if self.taken else str(self.card)

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


def sets_totalling(value: int, ascending: Sequence[Card]) -> Iterator[Cards]:
    for index, card in enumerate(ascending):
        if card.value > value:
            return
        if card.value == value:
            yield frozenset({card})
        else:
            for rest in sets_totalling(value - card.value, ascending[index + 1 :]):
                yield rest | {card}


def ace_takes_all(card: Card, table: Collection[Card], rules: Rules) -> bool:
    return rules.ace_sweeps and card.value == ACE and all(other.value != ACE for other in table)


def captures(card: Card, table: Iterable[Card], rules: Rules = STANDARD) -> list[Cards]:
    """Every set that `card` may take. An equal card rules out all sums."""
    cards = sorted(table)
    if rules.fifteen:
        return list(sets_totalling(FIFTEEN - card.value, cards))
    if cards and ace_takes_all(card, cards, rules):
        return [frozenset(cards)]
    equals = [frozenset({other}) for other in cards if other.value == card.value]
    return equals or list(sets_totalling(card.value, cards))


def legal_moves(hand: Iterable[Card], table: Collection[Card], rules: Rules = STANDARD) -> list[Move]:
    return [Move(card, taken) for card in hand for taken in captures(card, table, rules) or [frozenset()]]


def check_capture(move: Move, table: Collection[Card], rules: Rules) -> None:
    """Refuse, with the cause, a move that can't be made on this table."""
    options = captures(move.card, table, rules)
    if move.taken not in (options or [frozenset()]):
        code, sentence = _fault(move, table, rules)
        raise IllegalMoveError(
            code,
            sentence,
            card=move.card,
            absent=" ".join(card_names(sorted(move.taken.difference(table)))),
            total=total(move.taken) + (move.card.value if rules.fifteen else 0),
            needed=FIFTEEN if rules.fifteen else move.card.value,
        )


def _fault(move: Move, table: Collection[Card], rules: Rules) -> tuple[str, str]:
    if not move.taken:
        return "must_capture", N_("{card} can capture, so it may not be laid down.")
    if not move.taken.issubset(table):
        return "not_on_table", N_("Not on the table: {absent}.")
    if ace_takes_all(move.card, table, rules):
        return "ace_takes_all", N_("{card} must take the whole table.")
    if not rules.fifteen and total(move.taken) == move.card.value:
        return "equal_card_first", N_("{card} must take the card of its own value, not a sum.")
    return "wrong_sum", N_("Those cards add up to {total}, not {needed}.")
