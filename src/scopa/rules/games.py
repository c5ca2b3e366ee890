"""What differs from one game to another. A house rule overrides a hook or two of standard Scopa."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from scopa.rules.cards import ACE, KING, Card, Cards
from scopa.rules.categories import Category
from scopa.rules.errors import N_

FIFTEEN = 15


class Game:
    """Standard Scopa. `Rules.game` is this, with the hooks and categories of the house rules that are on."""

    takes_equal = True  # A card takes one of its own value or, if there is none, a sum of that value.
    makes_fifteen = False
    takes_fewest = False
    ace_sweeps = False
    ace_sweep_scores = False
    last_play_scores = False
    all_coins_win = False
    declares = False
    declaration_points: tuple[int, ...] = ()
    redeal_error = ("three_kings", N_("Three kings lie face up, so the deck must be shuffled again."))

    def __init__(self, categories: Mapping[str, Category]) -> None:
        self.categories = categories
        self.prizes = {category.prize: key for key, category in categories.items() if category.prize}
        self.runs = {key: category.run for key, category in categories.items() if category.run}

    def needs_redeal(self, opening: Sequence[Card]) -> bool:
        return sum(card.value == KING for card in opening) >= 3

    def opening_scope(self, opening: Sequence[Card]) -> int:
        """What the dealer's side scores for the opening cards. If it scores, it takes them."""
        return 0

    def declaration(self, hand: Collection[Card]) -> int:
        """What a whole hand scores by being shown. If it scores, it must be."""
        return 0

    def declared_values(self, hand: Sequence[Card]) -> list[int]:
        """What each card of a declared hand counts as."""
        return [card.value for card in hand]

    def sums_taken(self, value: int) -> tuple[int, ...]:
        """The sums that a card of this value captures, which are also the values that capture this sum."""
        return (value,) * self.takes_equal + (FIFTEEN - value,) * self.makes_fifteen

    def takes_all(self, card: Card, table: Collection[Card]) -> bool:
        """Whether the card takes the whole table, whatever that adds up to."""
        return self.ace_sweeps and card.value == ACE and all(other.value != ACE for other in table)

    def captures(self, card: Card, ascending: Sequence[Card]) -> list[Cards]:
        """Every set that the card may take from a sorted table."""
        sets = self.fitting_sets(card, ascending)
        if not (self.takes_fewest and sets):
            return sets
        fewest = min(map(len, sets))
        return [each for each in sets if len(each) == fewest]

    def fitting_sets(self, card: Card, ascending: Sequence[Card]) -> list[Cards]:
        """The same, whatever their size."""
        if ascending and self.takes_all(card, ascending):
            return [frozenset(ascending)]
        sets = []
        if self.takes_equal:
            sets = [frozenset({other}) for other in ascending if other.value == card.value]
            sets = sets or list(_sets_totalling(card.value, ascending))
        if self.makes_fifteen:
            sets += _sets_totalling(FIFTEEN - card.value, ascending)
        return sets

    def is_scopa(self, card: Card, table: Collection[Card], plays_left: int) -> bool:
        """Whether clearing the table with this card scores."""
        in_time = plays_left > 1 or self.last_play_scores
        return in_time and (self.ace_sweep_scores or not self.takes_all(card, table))


def _sets_totalling(value: int, ascending: Sequence[Card]) -> Iterator[Cards]:
    for index, card in enumerate(ascending):
        if card.value > value:
            return
        if card.value == value:
            yield frozenset({card})
        else:
            for rest in _sets_totalling(value - card.value, ascending[index + 1 :]):
                yield rest | {card}
