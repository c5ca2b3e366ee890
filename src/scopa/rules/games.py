"""What differs from one game to another. A house rule overrides a hook or two of standard Scopa."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from scopa.rules.cards import ACE, KING, Card, Cards
from scopa.rules.categories import Category

FIFTEEN = 15


class Game:
    """Standard Scopa. `Rules.game` is this, with the hooks and categories of the house rules that are on."""

    takes_equal = True  # A card takes one of its own value, which rules out all sums.

    def __init__(self, categories: Mapping[str, Category]) -> None:
        self.categories = categories
        self.prizes = {category.prize: key for key, category in categories.items() if category.prize}
        self.runs = {key: category.run for key, category in categories.items() if category.run}

    def needs_redeal(self, opening: Sequence[Card]) -> bool:
        return sum(card.value == KING for card in opening) >= 3

    def sum_taken(self, value: int) -> int:
        """The sum that a card of this value captures, which is also the value that captures this sum."""
        return value

    def takes_all(self, card: Card, table: Collection[Card]) -> bool:
        """Whether the card takes the whole table, whatever that adds up to."""
        return False

    def captures(self, card: Card, ascending: Sequence[Card]) -> list[Cards]:
        """Every set that the card may take from a sorted table."""
        if ascending and self.takes_all(card, ascending):
            return [frozenset(ascending)]
        equals = self.takes_equal and [frozenset({other}) for other in ascending if other.value == card.value]
        return equals or list(_sets_totalling(self.sum_taken(card.value), ascending))

    def is_scopa(self, card: Card, table: Collection[Card], plays_left: int) -> bool:
        """Whether clearing the table with this card scores."""
        return plays_left > 1 and not self.takes_all(card, table)


class AceSweeps(Game):
    def takes_all(self, card: Card, table: Collection[Card]) -> bool:
        return card.value == ACE and all(other.value != ACE for other in table)


class MakeFifteen(Game):
    takes_equal = False

    def sum_taken(self, value: int) -> int:
        return FIFTEEN - value


def _sets_totalling(value: int, ascending: Sequence[Card]) -> Iterator[Cards]:
    for index, card in enumerate(ascending):
        if card.value > value:
            return
        if card.value == value:
            yield frozenset({card})
        else:
            for rest in _sets_totalling(value - card.value, ascending[index + 1 :]):
                yield rest | {card}
