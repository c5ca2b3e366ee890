"""A guide's pictures. Each is a fenced block: its first line says what to draw, and the rest is the caption.

    ```play table=3s,4b,9c move=7d:3s+4b is=capture
    The 7 takes the 3 and the 4.
    ```

A kind is a macro of `guide_pictures.html`, and a key is a field of `Picture`. What a picture shows as
its outcome comes from the rules. `is` holds what the caption takes it to be, which the tests compare.
A `step` of the lesson takes its cards from `answers/lesson.py`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from markupsafe import Markup

from scopa.answers.lesson import PILES, SCOPE, STEPS
from scopa.rules.board import Board
from scopa.rules.cards import Card, total
from scopa.rules.moves import Move, legal_moves
from scopa.rules.options import STANDARD, Rules
from scopa.rules.scoring import Score, score
from scopa.words.cards import Deck


@dataclass(frozen=True)
class Picture:
    """Two pictures are equal when they draw the same, whatever their captions."""

    kind: str
    caption: Markup = field(compare=False)
    table: tuple[Card, ...] = ()
    hand: tuple[Card, ...] = ()
    move: Move | None = None
    piles: tuple[tuple[Card, ...], ...] = ()
    scope: tuple[int, ...] = ()
    rules: Rules = STANDARD
    # Without one, the cards follow the reader's choice.
    deck: Deck | None = None
    label: str = ""
    step: str = ""
    claim: str = ""

    @staticmethod
    def parse(description: str, caption: Markup) -> "Picture":
        kind, *pairs = description.split()
        written = dict(pair.split("=") for pair in pairs)
        claim = written.pop("is", "")
        fields = {key: _READERS[key](text) for key, text in written.items()}
        if step := STEPS.get(fields.get("step", "")):
            fields |= step._asdict()
        elif kind == "quiz":
            fields |= {"piles": PILES, "scope": SCOPE}
        return Picture(kind, caption, claim=claim, **fields)

    @property
    def outcome(self) -> Literal["illegal", "lay", "capture", "scopa"]:
        move = self.move
        if move is None or move not in legal_moves([move.card], self.table, self.rules):
            return "illegal"
        if self._board.is_scopa(move):
            return "scopa"
        return "capture" if move.taken else "lay"

    @property
    def left(self) -> int:
        """What the table adds up to after the move."""
        return total(self._board.after(self.move).table if self.move else self.table)

    @property
    def _board(self) -> Board:
        return replace(Board.start(self.rules, 0, ()), table=self.table)

    @property
    def unplayed_points(self) -> int:
        """What the hand scores by being declared or, with no hand, the table as the opening cards."""
        game = self.rules.game
        return game.declaration(self.hand) if self.hand else game.opening_scope(self.table)

    @property
    def score(self) -> Score:
        return score(self.piles, self.scope or None, self.rules)


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split(",")))


_READERS: dict[str, Callable[[str], Any]] = {
    "table": _cards,
    "hand": _cards,
    "move": Move.parse,
    "piles": lambda text: tuple(map(_cards, text.split("/"))),
    "scope": lambda text: tuple(map(int, text.split("/"))),
    "rules": lambda switches: Rules.from_dict(dict.fromkeys(switches.split(","), True)),
    "deck": Deck,
    "label": str,
    "step": str,
}
