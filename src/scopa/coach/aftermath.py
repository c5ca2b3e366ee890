"""What really followed a play, read from the finished deal."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

from scopa.rules.board import Board
from scopa.rules.cards import Card, Suit
from scopa.rules.categories import PRIMIERA_POINTS
from scopa.rules.moves import Move, captures
from scopa.rules.options import Side
from scopa.rules.scoring import score
from scopa.rules.view import View

MOST_CARDS_NAMED = 2
# The importance of the best card that is neither a point, a coin, a seven nor a six.
_PLAIN = (False, False, False, PRIMIERA_POINTS[1])


@dataclass(frozen=True, slots=True)
class Reply:
    """The next play, by its index."""

    play: int


@dataclass(frozen=True, slots=True)
class Taken:
    """Who got a card that the play left on the table. Without a `play`, it was still there at the end."""

    card: Card
    side: Side
    play: int | None


@dataclass(frozen=True, slots=True)
class Swept:
    """A scopa within two rounds, by its index."""

    play: int


@dataclass(frozen=True, slots=True)
class Decided:
    """An opponent won this point, and would not have with this one card in the mover's pile."""

    card: Card
    category: str


Sequel: TypeAlias = Reply | Taken | Swept | Decided


def aftermath(view: View, instead: Move, end: Board, *, mistaken: bool) -> list[Sequel]:
    """One or two facts about the play made in this view, chosen for how it differs from `instead`."""
    index = len(view.board.plays)
    move = end.plays[index].move
    left = instead.taken - move.taken if move.taken else instead.taken | {move.card}
    stake = max(sorted(left), key=lambda card: _importance(card, end), default=None)
    reply = end.plays[index + 1] if index + 1 < len(end.plays) else None
    told: list[Sequel] = []
    named: list[Card] = []
    if reply and (reply.scopa or reply.move.taken & left or _was_let_in(reply.move, view, instead)):
        told.append(Reply(index + 1))
        named += sorted(reply.move.taken) if len(reply.move.taken) <= MOST_CARDS_NAMED else []
    if stake and (fate := _fate(stake, end)) and fate.play != index + 1:
        soon = fate.play is not None and fate.play <= index + end.rules.players
        if soon or _importance(stake, end) > _PLAIN:
            told.append(fate)
            named.append(stake)
    told += _decided([card for card in named if card in left], view.side, end)
    return told[:2] or list(islice(_otherwise(index, end, mistaken), 1))


def _otherwise(index: int, end: Board, mistaken: bool) -> Iterator[Sequel]:
    """What there is to tell when nothing came of the cards at stake, the most telling first."""
    rules = end.rules
    horizon = index + 2 * rules.players

    def fits(gainer: Side) -> bool:
        """The mover's gain would read as a mistake's reward, and an opponent's as a good move's cost."""
        return (gainer != rules.side(end.plays[index].seat)) == mistaken

    for later, play in enumerate(end.plays[:horizon]):
        if later > index and play.scopa and fits(rules.side(play.seat)):
            yield Swept(later)
    is_near_end, last = horizon >= len(end.plays) - rules.players, end.last_capture
    if is_near_end and end.table and last is not None and fits(last):
        yield Taken(max(end.table, key=lambda card: _importance(card, end)), last, None)
    if index + 1 < len(end.plays):
        yield Reply(index + 1)


def _importance(card: Card, end: Board) -> tuple[bool, bool, bool, int]:
    return (
        card in end.rules.game.prizes,
        card.value == 7,
        card.suit is Suit.COINS,
        PRIMIERA_POINTS[card.value],
    )


def _was_let_in(reply: Move, view: View, instead: Move) -> bool:
    return bool(reply.taken) and reply.taken not in captures(
        reply.card, view.board.after(instead).table, view.rules
    )


def _fate(card: Card, end: Board) -> Taken | None:
    for index, play in enumerate(end.plays):
        if card in play.move.taken:
            return Taken(card, end.rules.side(play.seat), index)
    return None if end.last_capture is None else Taken(card, end.last_capture, None)


def _decided(cards: list[Card], side: Side, end: Board) -> Iterator[Decided]:
    winners = end.score().winners
    for card in cards:
        piles = [
            pile | {card} if each == side else pile - {card} for each, pile in enumerate(end.final_piles)
        ]
        otherwise = score(piles, end.scope, end.rules).winners
        for key, category in end.rules.game.categories.items():
            # Any card at all can tip the count of cards, which says nothing of this one.
            if key != "cards" and not category.prize and winners[key] not in (side, None, otherwise[key]):
                yield Decided(card, key)
