"""What is said of a try at a puzzle."""

from dataclasses import replace

from scopa.coach import reasons as why
from scopa.coach.outlook import Study
from scopa.coach.puzzles.attempts import Attempt
from scopa.rules.categories import of_value
from scopa.rules.view import View
from scopa.words.phrases import Phrases
from scopa.words.reasons import sentences


def explanation(attempt: Attempt, view: View, say: Phrases) -> list[str]:
    """The coach's reasons. Before the last, which is the cost, comes how real the punishment is."""
    *said, last = sentences(attempt.reasons, view, say)
    warned = next((each for each in attempt.reasons if isinstance(each, why.Punished)), None)
    if warned and not attempt.proved:
        said.append(_may_hold(warned, view, say))
    elif attempt.reply and not warned:
        after = replace(view, board=view.board.after(attempt.line[0].move))
        # Translators: {move} is an infinitive phrase, like "calare il 5 di coppe".
        said.append(say.t.gettext("Your opponent answers by {move}.", move=say.move(attempt.reply, after)))
    return [*said, last]


def _may_hold(warned: why.Punished, view: View, say: Phrases) -> str:
    """The punishment may name the settebello, but any card of its value makes the same capture."""
    study, card = Study(view), warned.reply.card
    if study.next.is_shown:
        return say.t.gettext("That card lies face up in the next player's hand.")
    outs, is_named = study.count_unseen(card.value), card in view.rules.game.prizes and not warned.scopa
    often = say.often(study.next.chance(of_value(study.unseen, card.value)))
    if is_named and outs > 1:
        # Translators: {card} is like "un 7", and {often} like "circa 1 volta su 3".
        return say.t.gettext(
            "Any suit will do for that: going by the unseen cards, the next player holds {card} {often}.",
            card=say.any_card(card.value),
            often=often,
        )
    # Translators: {card} is like "un 6" or "il settebello", and {often} like "circa 1 volta su 3".
    return say.t.gettext(
        "Going by the unseen cards, the next player holds {card} {often}.",
        card=say.prize(card) if is_named else say.any_card(card.value),
        often=often,
    )
