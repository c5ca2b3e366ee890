"""The first lesson's positions, and what a learner is told of each try."""

from collections.abc import Iterable
from typing import NamedTuple

from typing_extensions import TypedDict

from scopa.rules.board import Board
from scopa.rules.cards import SETTEBELLO, Card, parse_cards, total
from scopa.rules.categories import PRIMIERA_POINTS, primiera_cards
from scopa.rules.errors import N_, IllegalMoveError
from scopa.rules.moves import Move, check_capture
from scopa.rules.options import STANDARD, Rules
from scopa.rules.scoring import score
from scopa.words.phrases import Phrases


class Judged(TypedDict):
    right: bool
    feedback: str


class Step(NamedTuple):
    """A position, and the move to find in it."""

    table: tuple[Card, ...]
    hand: tuple[Card, ...]
    move: Move
    rules: Rules = STANDARD


def _step(table: str, hand: str, move: str) -> Step:
    return Step(tuple(parse_cards(table)), tuple(parse_cards(hand)), Move.parse(move))


STEPS = {
    "match": _step("2s 5c 9b", "3b 5d 10s", "5d:5c"),
    "sum": _step("3c 10b 5s", "2b 8d 6c", "8d:3c+5s"),
    "equal": _step("2d 6c 4d 9s", "1s 6b 3c", "6b:6c"),
    "choice": _step("1b 7d 3c 2s 10b 5s", "9c", "9c:7d+2s"),
    "scopa": _step("1c 4b 5d", "5b 10s 4c", "10s:1c+4b+5d"),
}
# The last step counts these piles, and the scopa that the learner has just made.
PILES = (
    tuple(parse_cards("2d 4d 7d 8d 10d 2c 3c 4c 6c 9c 10c 1s 2s 5s 8s 9s 3b 4b 5b 8b 10b")),
    tuple(parse_cards("1d 3d 5d 6d 9d 1c 5c 7c 8c 3s 4s 6s 7s 10s 1b 2b 6b 7b 9b")),
)
SCOPE = (1, 0)
_SIDES = {"you": 0, "hops": 1, "nobody": None}


def judge_move(step: Step, move: Move, say: Phrases) -> Judged:
    """A move with cards that the position lacks is refused; any other gets its feedback."""
    if move.card not in step.hand:
        raise IllegalMoveError("not_in_hand", N_("{card} is not in the player's hand."), card=move.card)
    try:
        check_capture(move, step.table, step.rules)
    except IllegalMoveError as fault:
        if fault.code == "not_on_table":
            raise
        return Judged(right=False, feedback=_why_illegal(fault.code, step, move, say))
    if move != step.move:
        return Judged(right=False, feedback=_why_not_best(step, move, say))
    is_scopa = Board.start(step.rules, 0, step.table).is_scopa(move)
    return Judged(right=True, feedback=say.t.gettext("Scopa!") if is_scopa else say.t.gettext("Well done!"))


def _why_illegal(fault: str, step: Step, move: Move, say: Phrases) -> str:
    t, card, value = say.t, say.card(move.card), move.card.value
    if fault == "must_capture":
        return t.gettext("Nearly: {card} can capture, so it must. Tap what it takes on the table.", card=card)
    if fault == "equal_card_first":
        equal = say.card(next(other for other in step.table if other.value == value))
        return t.gettext(
            "Your sum is right, but {card} is on the table. An equal card comes first.", card=equal
        )
    if len(move.taken) > 1:
        addition = _addition(other.value for other in sorted(move.taken))
        return t.gettext(
            "Not quite: {card} is worth {value}, but {sum}.", card=card, value=value, sum=addition
        )
    return t.gettext(
        "Not quite: {card} is worth {value}, but {other} is worth {other_value}.",
        card=card,
        value=value,
        other=say.cards(move.taken),
        other_value=total(move.taken),
    )


def _why_not_best(step: Step, move: Move, say: Phrases) -> str:
    t, left = say.t, set(step.table) - move.taken
    if not move.taken:
        return t.gettext(
            "That is allowed: {card} takes nothing, so it would stay on the table. Try a card that captures.",
            card=say.card(move.card),
        )
    if SETTEBELLO in left:
        return t.gettext("That is allowed, but it leaves the settebello, which is worth a point by itself.")
    return t.gettext(
        "That is allowed, but it leaves {cards}. What does the whole table add up to?", cards=say.cards(left)
    )


def judge_point(category: str, winner: str, say: Phrases) -> Judged:
    """Whether `winner` is who scores this category, and the figures that decide it."""
    right = _SIDES[winner] == score(PILES).winners[category]
    opening = say.t.gettext("Well done!") if right else say.t.gettext("Not quite.")
    return Judged(right=right, feedback=f"{opening} {_figures(category, say)}")


def _figures(category: str, say: Phrases) -> str:
    t, (yours, his) = say.t, score(PILES).counts[category]
    if category == "settebello":
        # Translators: {card} is "7 di denari" or "7 di quadri", without an article.
        return t.gettext("The point goes to the pile that holds the {card}.", card=say.label(SETTEBELLO))
    if category == "primiera":
        your_sum, his_sum = map(_primiera_addition, PILES)
        return t.gettext("Your best cards make {yours}, and Hops’s make {his}.", yours=your_sum, his=his_sum)
    if yours == his:
        return t.gettext("You have {count} each, and a tie scores for nobody.", count=yours)
    return t.gettext("You have {yours} and Hops has {his}.", yours=yours, his=his)


def _primiera_addition(pile: Iterable[Card]) -> str:
    return _addition(PRIMIERA_POINTS[card.value] for card in primiera_cards(pile))


def _addition(numbers: Iterable[int]) -> str:
    terms = list(numbers)
    return f"{' + '.join(map(str, terms))} = {sum(terms)}"
