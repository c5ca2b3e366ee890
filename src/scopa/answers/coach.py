"""Hints and the card counter."""

from scopa.answers.coach_types import CounterView, HintView
from scopa.coach.counter import standings
from scopa.coach.hints import Hint
from scopa.rules.cards import card_names
from scopa.rules.errors import N_
from scopa.rules.moves import Move, check_move
from scopa.rules.options import Seat
from scopa.rules.view import View
from scopa.tables.model.checks import check_coaching
from scopa.tables.model.errors import ConflictError, ForbiddenError, not_your_turn
from scopa.tables.model.table import Table
from scopa.words.counter import standing_text
from scopa.words.ideas import title
from scopa.words.lessons import lesson
from scopa.words.phrases import Phrases
from scopa.words.reasons import sentences


def view_to_coach(table: Table, seat: Seat) -> View:
    check_coaching(table)
    if table.turn != seat or not (view := table.view(seat)):
        raise not_your_turn()
    return view


def legal_move(text: str, view: View) -> Move:
    move = Move.parse(text)
    check_move(move, view.hand, view.table, view.rules)
    return move


def hint_view(version: int, view: View, advice: Hint, say: Phrases) -> HintView:
    return {
        "version": version,
        "move": str(advice.move),
        "idea": advice.idea.key if advice.idea else None,
        "title": title(advice.idea.key, say) if advice.idea else None,
        "lesson": lesson(advice.idea, view, say),
        "about": str(advice.about),
        "why_not": sentences(advice.why_not, view, say),
        "reply": str(advice.reply) if advice.reply else None,
        "reasons": sentences(advice.reasons, view, say),
        "compare": [
            {
                "move": str(option.move),
                "points": round(option.points, 3),
                "loss": round(option.loss, 3),
                "scopa_risk": float(option.scopa_risk),
            }
            for option in advice.options
        ],
    }


def counter_view(table: Table, seat: Seat, say: Phrases) -> CounterView:
    if not table.coached:
        raise ForbiddenError("not_coached", N_("The card counter exists only in a practice game."))
    if not (view := table.view(seat)):
        raise ConflictError("not_dealt", N_("The cards have not been dealt yet."))
    return {
        "version": table.version,
        "unseen": card_names(sorted(view.unseen)),
        "standings": [
            {
                "category": category,
                "counts": list(standing.counts),
                "settled": standing.settled,
                "winner": standing.leader,
                "text": standing_text(standing, view.side, say),
            }
            for category, standing in standings(view.board).items()
        ],
    }
