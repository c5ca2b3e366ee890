"""The forty cards and their notation."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from scopa.rules.errors import N_, NotationError, quoted


class Suit(StrEnum):
    COINS = "d"
    CUPS = "c"
    SWORDS = "s"
    CLUBS = "b"


ACE, KNAVE, KNIGHT, KING = 1, 8, 9, 10
# Of a card or a move as typed. All forty cards with spaces between them need less.
LONGEST_NOTATION = 400


class Card(NamedTuple):
    """A value from 1 to 10 in one of the four suits. Cards sort by value."""

    value: int
    suit: Suit

    @staticmethod
    def parse(text: str) -> "Card":
        """Read `7d`, or what people type for it: any case, stray spaces, `A J Q K`, `♦ ♥ ♠ ♣`."""
        card = None
        if len(text) <= LONGEST_NOTATION:
            card = _BY_NAME.get(text) or _BY_NAME.get("".join(text.lower().translate(_TYPED).split()))
        if card is None:
            raise NotationError(
                "unreadable_card",
                N_("{text} is not a card. Write a value from 1 to 10 and a suit (d, c, s, b), like 7d."),
                text=quoted(text),
            )
        return card

    def __str__(self) -> str:
        return _NAMES[self]

    def __repr__(self) -> str:
        return f"Card.parse('{self.value}{self.suit}')"


Cards: TypeAlias = frozenset[Card]

DECK = tuple(Card(value, suit) for suit in Suit for value in range(ACE, KING + 1))
SETTEBELLO = Card(7, Suit.COINS)
RE_BELLO = Card(KING, Suit.COINS)

_NAMES = {card: f"{card.value}{card.suit}" for card in DECK}
_BY_NAME = {name: card for card, name in _NAMES.items()}
_TYPED = str.maketrans(
    {"a": "1", "j": "8", "q": "9", "k": "10", "♦": "d", "♥": "c", "♠": "s", "♣": "b"}
    # Phone keyboards follow a suit sign with one of these invisible selectors.
    | {"\ufe0e": "", "\ufe0f": ""}
)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Cards separated by spaces."""
    return tuple(map(Card.parse, text.split()))


def card_names(cards: Iterable[Card]) -> list[str]:
    return [_NAMES[card] for card in cards]


def total(cards: Iterable[Card]) -> int:
    return sum(card.value for card in cards)
