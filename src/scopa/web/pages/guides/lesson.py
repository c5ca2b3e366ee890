"""Judging a learner's tries at the positions of `lesson.md`, and saying what went wrong."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from scopa.rules.cards import SETTEBELLO, Card, total
from scopa.rules.categories import PRIMIERA_POINTS, primiera_cards
from scopa.rules.errors import N_, IllegalMoveError
from scopa.rules.moves import Move, check_capture
from scopa.rules.options import Side
from scopa.web.pages.guides.pictures import Picture
from scopa.web.pages.guides.shelf import guides
from scopa.words.phrases import Phrases
from scopa.words.translator import DEFAULT_LANGUAGE


class Verdict(NamedTuple):
    right: bool
    feedback: str


@cache
def steps() -> dict[str, Picture]:
    return {picture.step: picture for picture in guides(DEFAULT_LANGUAGE)["lesson"].pictures if picture.step}


def judge_move(step: Picture, move: Move, say: Phrases) -> Verdict:
    """A move with cards that the position lacks is refused; any other gets its feedback."""
    if move.card not in step.hand:
        raise IllegalMoveError("not_in_hand", N_("{card} is not in the player's hand."), card=move.card)
    try:
        check_capture(move, step.table, step.rules)
    except IllegalMoveError as fault:
        if fault.code == "not_on_table":
            raise
        return Verdict(False, _why_illegal(fault.code, step, move, say))
    if move != step.move:
        return Verdict(False, _why_not_best(step, move, say))
    return Verdict(True, say.t.gettext("Scopa!") if step.outcome == "scopa" else say.t.gettext("Well done!"))


def _why_illegal(fault: str, step: Picture, move: Move, say: Phrases) -> str:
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


def _why_not_best(step: Picture, move: Move, say: Phrases) -> str:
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


def judge_point(step: Picture, category: str, winner: Side | None, say: Phrases) -> Verdict:
    """Whether `winner` is who scores this category, and the figures that decide it."""
    right = winner == step.score.winners[category]
    opening = say.t.gettext("Well done!") if right else say.t.gettext("Not quite.")
    return Verdict(right, f"{opening} {_figures(step, category, say)}")


def _figures(step: Picture, category: str, say: Phrases) -> str:
    t, (yours, his) = say.t, step.score.counts[category]
    if category == "settebello":
        # Translators: {card} is "7 di denari" or "7 di quadri", without an article.
        return t.gettext("The point goes to the pile that holds the {card}.", card=say.label(SETTEBELLO))
    if category == "primiera":
        your_sum, his_sum = map(_primiera_addition, step.piles)
        return t.gettext("Your best cards make {yours}, and Hops’s make {his}.", yours=your_sum, his=his_sum)
    if yours == his:
        return t.gettext("You have {count} each, and a tie scores for nobody.", count=yours)
    return t.gettext("You have {yours} and Hops has {his}.", yours=yours, his=his)


def _primiera_addition(pile: Iterable[Card]) -> str:
    return _addition(PRIMIERA_POINTS[card.value] for card in primiera_cards(pile))


def _addition(numbers: Iterable[int]) -> str:
    terms = list(numbers)
    return f"{' + '.join(map(str, terms))} = {sum(terms)}"
