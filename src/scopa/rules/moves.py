"""What a card may take, and how a move is written."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from scopa.rules.cards import LONGEST_NOTATION, Card, Cards, card_names, total
from scopa.rules.errors import N_, IllegalMoveError, NotationError, quoted
from scopa.rules.games import FIFTEEN, Game
from scopa.rules.options import STANDARD, Rules


class Move(NamedTuple):
    """A card and what it takes, which is nothing when it is laid down."""

    card: Card
    taken: Cards = frozenset()

    @staticmethod
    def parse(text: str) -> "Move":
        """Read `5c` or `7d:3s+4b`, the cards taken in any order."""
        played, colon, rest = text[:LONGEST_NOTATION].partition(":")
        words = rest.split("+") if colon else []
        if len(text) > LONGEST_NOTATION or not all(word.strip() for word in (played, *words)):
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


def captures(card: Card, table: Iterable[Card], rules: Rules = STANDARD) -> list[Cards]:
    """Every set that `card` may take. An equal card rules out all sums."""
    return rules.game.captures(card, sorted(table))


def legal_moves(hand: Iterable[Card], table: Collection[Card], rules: Rules = STANDARD) -> list[Move]:
    game, cards = rules.game, sorted(table)
    return [Move(card, taken) for card in hand for taken in game.captures(card, cards) or [frozenset()]]


def check_move(move: Move, hand: Collection[Card], table: Collection[Card], rules: Rules) -> None:
    if move.card not in hand:
        raise IllegalMoveError("not_in_hand", N_("{card} is not in the player's hand."), card=move.card)
    check_capture(move, table, rules)


def check_capture(move: Move, table: Collection[Card], rules: Rules) -> None:
    """Refuse, with the cause, a move that can't be made on this table."""
    game = rules.game
    if move.taken not in (game.captures(move.card, sorted(table)) or [frozenset()]):
        played = 0 if game.takes_equal else move.card.value
        raise IllegalMoveError(
            *_fault(move, table, game),
            card=move.card,
            absent=" ".join(card_names(sorted(move.taken.difference(table)))),
            total=total(move.taken) + played,
            needed=move.card.value if game.takes_equal else FIFTEEN,
            rest=FIFTEEN - move.card.value,
        )


def _fault(move: Move, table: Collection[Card], game: Game) -> tuple[str, str]:
    if not move.taken:
        return "must_capture", N_("{card} can capture, so it may not be laid down.")
    if not move.taken.issubset(table):
        return "not_on_table", N_("Not on the table: {absent}.")
    if game.takes_all(move.card, table):
        return "ace_takes_all", N_("{card} must take the whole table.")
    if move.taken in game.fitting_sets(move.card, sorted(table)):
        return "fewest_cards", N_("{card} must take as few cards as it can.")
    if game.takes_equal and total(move.taken) == move.card.value:
        return "equal_card_first", N_("{card} must take the card of its own value, not a sum.")
    if game.takes_equal and game.makes_fifteen:
        return "wrong_sum", N_("Those cards add up to {total}. {card} takes {needed}, or {rest} to make 15.")
    return "wrong_sum", N_("Those cards add up to {total}, not {needed}.")
