"""What the Italian-suited decks share: forty cards from a function for each suit, and their index."""

from dataclasses import dataclass
from types import ModuleType

from .lettering import lettering
from .pen import Art, layers, put
from .stock import SUITS, paper

SUIT_NAMES = dict(zip(SUITS, ("coins", "cups", "swords", "clubs"), strict=True))


@dataclass(frozen=True)
class Pattern:
    """Each module has a function named after each suit. Those in `pips` take the rank."""

    pips: ModuleType
    one_of_a_kind: dict[int, ModuleType]

    def card(self, rank: int, suit: str) -> Art:
        draw = getattr(self.one_of_a_kind.get(rank, self.pips), SUIT_NAMES[suit])
        face = draw() if rank in self.one_of_a_kind else draw(rank)
        return layers(paper(settebello=(rank, suit) == (7, "d")), face)

    def groups(self) -> dict[str, Art]:
        groups = {}
        for suit in SUITS:
            for rank in range(1, 11):
                groups[f"card-{rank}{suit}"] = self.card(rank, suit)
                groups[f"index-{rank}{suit}"] = put(lettering(str(rank)), 17, 18, 0.94)
        return groups
