"""What a move leaves behind: the exact chances against it, and a forecast of the next two plays."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from scopa.coach.endgame import last_capture_chance
from scopa.coach.holdings import Holding, next_seat, to_come
from scopa.coach.worth import Worth
from scopa.rules.board import Board
from scopa.rules.cards import ACE, KING, Card, Cards, Suit, total
from scopa.rules.categories import of_value
from scopa.rules.moves import Move, captures, legal_moves
from scopa.rules.view import View

# A card in hand is half won already, so bringing it home gains less than taking one from the table.
FROM_HAND = 0.6
# Three plays on a crowded table can go a million ways. What none of the first few allows is not claimed.
MOST_BOARDS = 1000


class Capture(NamedTuple):
    """`points` is roughly what the cards are worth, without the scopa."""

    card: Card
    taken: Cards
    scopa: bool
    points: float


class Forecast(NamedTuple):
    """A capture, and the chance that it is the one made."""

    chance: float
    capture: Capture


def can_sweep(card: Card, board: Board) -> bool:
    whole = frozenset(board.table)
    return board.is_scopa(Move(card, whole)) and whole in captures(card, whole, board.rules)


class Study:
    """What all the moves of one view share. The cards `to_come` are the unseen, and others' face up."""

    def __init__(self, view: View) -> None:
        self.view, self.worth, self.unseen = view, Worth(view), sorted(view.unseen)
        self.to_come = sorted(to_come(view))
        self.holdings = {seat: Holding(view, seat) for seat in range(view.rules.players) if seat != view.seat}
        self.next = self.holdings[next_seat(view)]
        self._richest: dict[tuple[int, Cards], tuple[float, Cards] | None] = {}
        self._outlooks: dict[Move, Outlook] = {}

    def after(self, move: Move) -> "Outlook":
        return self._outlooks.setdefault(move, Outlook(self, move))

    def count_unseen(self, value: int) -> int:
        return sum(card.value == value for card in self.unseen)

    def count_mates(self, value: int) -> int:
        """The unseen cards that a card of this value captures by themselves."""
        return sum(map(self.count_unseen, self.worth.game.sums_taken(value)))

    def best_capture(self, card: Card, table: Cards, plays_left: int) -> Capture | None:
        rules, key = self.view.rules, (card.value, table)
        if key not in self._richest:
            choices = ((self.worth.of(taken), taken) for taken in captures(card, table, rules))
            self._richest[key] = max(choices, key=lambda each: (each[0], len(each[1])), default=None)
        if (richest := self._richest[key]) is None:
            return None
        points, taken = richest
        scopa = taken == table and rules.game.is_scopa(card, table, plays_left)
        return Capture(card, taken, scopa, points + FROM_HAND * self.worth.of([card]))

    def ranked_captures(self, cards: Iterable[Card], table: Cards, plays_left: int) -> list[Capture]:
        found = filter(None, (self.best_capture(card, table, plays_left) for card in cards))
        return sorted(found, key=lambda capture: -capture.points - capture.scopa)

    def forecast(self, cards: list[Card], held: int, table: Cards, plays_left: int) -> list[Forecast]:
        """For a player who holds `held` of the cards, and makes the richest capture that they have."""
        found, none_better = [], 1.0
        for rank, capture in enumerate(self.ranked_captures(cards, table, plays_left)):
            chance = min(1.0, held / (len(cards) - rank))
            if none_better * chance:
                found.append(Forecast(none_better * chance, capture))
            none_better *= 1 - chance
        return found

    @cached_property
    def passed_up(self) -> frozenset[int]:
        """The values that would have captured when the next player, with this hand, laid a card down."""
        now, rules = self.view.board, self.view.rules
        dealt = len(now.plays) - len(now.plays) % (rules.players * rules.hand)
        # What was passed up says nothing of a new hand.
        if self.next.size == rules.hand or self.next.is_shown:
            return frozenset()
        turns = range(len(now.plays) + 1 - rules.players, dealt - 1, -rules.players)
        laid = {index for index in turns if not now.plays[index].move.taken}
        board, values = Board.start(rules, now.dealer, now.opening), set[int]()
        for index, play in enumerate(now.plays if laid else ()):
            if index in laid:
                values.update(card.value for card in self.unseen if captures(card, board.table, rules))
            board = board.after(play.move)
        return frozenset(values)


@dataclass(frozen=True)
class Outlook:
    study: Study
    move: Move

    @property
    def view(self) -> View:
        return self.study.view

    @property
    def worth(self) -> Worth:
        return self.study.worth

    @cached_property
    def board(self) -> Board:
        return self.view.board.after(self.move)

    @cached_property
    def table(self) -> Cards:
        return frozenset(self.board.table)

    @cached_property
    def won(self) -> Cards:
        """What the move puts into the pile."""
        return self.move.taken | {self.move.card} if self.move.taken else frozenset()

    @property
    def laid(self) -> Card | None:
        return None if self.move.taken else self.move.card

    @property
    def prizes(self) -> list[Card]:
        """The cards won that are a point by themselves."""
        return [card for card in self.view.rules.game.prizes if card in self.won]

    @property
    def sweeps(self) -> bool:
        return self.view.board.is_scopa(self.move)

    @cached_property
    def kept(self) -> list[Card]:
        return sorted(card for card in self.view.hand if card != self.move.card)

    @property
    def twins(self) -> list[Card]:
        """The kept cards of the same value as the one laid down."""
        return [card for card in self.kept if self.laid and card.value == self.laid.value]

    @property
    def keeps_a_pair(self) -> bool:
        """Whether just two cards are kept, of which either captures the other."""
        return len(self.kept) == 2 and self.kept[0].value in self.worth.game.sums_taken(self.kept[1].value)

    # Exact counts.

    def chance(self, outs: Iterable[Card]) -> Fraction:
        """That the next player, always an opponent, holds at least one of these cards."""
        return self.study.next.chance(outs)

    @cached_property
    def replies(self) -> dict[Card, list[Cards]]:
        """The cards that the next player may hold and could capture with, each with its choices."""
        one_of_each = {card.value: card for card in self.study.next.cards}
        choices = {value: captures(card, self.table, self.view.rules) for value, card in one_of_each.items()}
        return {card: choices[card.value] for card in self.study.next.cards if choices[card.value]}

    @cached_property
    def sweepers(self) -> list[Card]:
        """Those of them that would make a scopa."""
        whole = (card for card, choices in self.replies.items() if self.table in choices)
        return [card for card in whole if self.board.is_scopa(Move(card, self.table))]

    @cached_property
    def sweeping_values(self) -> list[int]:
        """The values that would make a scopa, whether or not anyone can hold one."""
        fitting = {ACE, *self.worth.game.sums_taken(total(self.table))}
        cards = (Card(value, Suit.COINS) for value in sorted(fitting) if ACE <= value <= KING)
        return [card.value for card in cards if can_sweep(card, self.board)]

    @cached_property
    def scopa_risk(self) -> Fraction:
        return self.chance(self.sweepers)

    def chance_of_capture(self, wanted: Callable[[Cards], bool]) -> Fraction:
        return self.chance(card for card, choices in self.replies.items() if any(map(wanted, choices)))

    def chance_to_lose(self, cards: Iterable[Card]) -> Fraction:
        """That the next player can take any of these table cards."""
        return self.chance_of_capture(lambda taken: not taken.isdisjoint(cards))

    @cached_property
    def last_capture_chance(self) -> Fraction:
        return last_capture_chance(self.view, self.move)

    def may_take(
        self, card: Card, wanted: Callable[[Cards], bool] = bool, spared: Cards = frozenset()
    ) -> bool:
        """Whether the others can play, taking none of `spared`, so that a kept card has such a capture."""
        boards = self._next_turns(card, spared)
        return any(any(map(wanted, captures(card, board.table, board.rules))) for board in boards)

    def may_sweep(self, card: Card) -> bool:
        """The same, for a scopa."""
        return any(can_sweep(card, board) for board in self._next_turns(card, frozenset()))

    def _next_turns(self, card: Card, spared: Cards) -> Iterator[Board]:
        def reach(board: Board, played: list[Card]) -> Iterator[Board]:
            if board.turn == self.view.seat:
                yield board
                return
            held = self.study.holdings[board.turn].cards
            one_of_each = {card.value: card for card in held if card not in played}.values()
            for move in legal_moves(one_of_each, board.table, board.rules):
                if spared.isdisjoint(move.taken):
                    yield from reach(board.after(move), [*played, move.card])

        return islice(reach(self.board, []), MOST_BOARDS if card in self.kept else 0)

    # Forecasts, which only weigh ideas and are never quoted.

    @cached_property
    def threats(self) -> list[Forecast]:
        """What the next player takes."""
        hand = self.study.next
        return self.study.forecast(hand.cards, hand.size, self.table, self.board.plays_left)

    @property
    def offered(self) -> float:
        """What that is worth."""
        return sum(chance * (capture.points + capture.scopa) for chance, capture in self.threats)

    @cached_property
    def read_threats(self) -> list[Forecast]:
        """What the next player takes, if that player holds none of the values that they passed up."""
        hand = self.study.next
        likely = [card for card in hand.cards if card.value not in self.study.passed_up]
        if not hand.size <= len(likely) < len(hand.cards):
            return self.threats
        return self.study.forecast(likely, hand.size, self.table, self.board.plays_left)

    @cached_property
    def _tables_left(self) -> dict[Cards, float]:
        """The table after the next play. A card laid down is left out, since it could be any."""
        tables = {self.table: 1 - sum(chance for chance, _ in self.threats)}
        for chance, capture in self.threats:
            left = self.table - capture.taken
            tables[left] = tables.get(left, 0) + chance
        return tables

    @cached_property
    def follow_ups(self) -> list[Forecast]:
        """What this seat's own cards take from the table that the next player leaves."""
        return [
            Forecast(chance, capture._replace(scopa=capture.scopa and table != self.table))
            for table, chance in self._tables_left.items()
            for capture in self.study.ranked_captures(self.kept, table, self.board.plays_left - 1)[:1]
        ]

    @cached_property
    def openings(self) -> list[Forecast]:
        """What this seat's own cards take if the next player lays one down, beyond what they can now."""
        idle = [card for card in self.study.next.cards if card not in self.replies]
        left, found = self.board.plays_left - 1, []
        now = max(
            (each.points for each in self.study.ranked_captures(self.kept, self.table, left)), default=0
        )
        for value, card in {card.value: card for card in idle}.items():
            chance = self._tables_left[self.table] * len(of_value(idle, value)) / len(idle)
            for capture in self.study.ranked_captures(self.kept, self.table | {card}, left)[:1]:
                found.append(Forecast(chance, capture._replace(points=max(0, capture.points - now))))
        return found

    @cached_property
    def partners_captures(self) -> list[Forecast]:
        """What the partner takes from that table."""
        study = self.study
        if self.view.rules.players < 4:
            return []
        hand = study.holdings[(self.view.seat + 2) % 4]
        return [
            Forecast(chance * then, capture._replace(scopa=capture.scopa and table != self.table))
            for table, chance in self._tables_left.items()
            for then, capture in study.forecast(hand.cards, hand.size, table, self.board.plays_left - 1)
        ]
