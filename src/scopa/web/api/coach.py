"""Hints and the card counter."""

from fastapi import APIRouter, Depends, Request
from pydantic import Field

from scopa.coach.counter import standings
from scopa.coach.hints import hint
from scopa.rules.cards import card_names
from scopa.rules.errors import N_
from scopa.rules.moves import Move, check_move
from scopa.rules.view import View
from scopa.tables.live.search_pool import Priority
from scopa.tables.model.checks import check_coaching
from scopa.tables.model.errors import ConflictError, ForbiddenError, not_your_turn
from scopa.web.api.access import CallersPhrases, Seated, tables_of
from scopa.web.api.bodies import Body
from scopa.web.api.coach_types import CounterView, HintView
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import limited
from scopa.words.counter import standing_text
from scopa.words.ideas import title
from scopa.words.lessons import lesson
from scopa.words.reasons import sentences

router = APIRouter(prefix="/api", tags=["coach"])


class NewHint(Body):
    """`about` is the move that the advice is held against. By default it is the greediest."""

    about: str | None = Field(default=None, examples=["7d:3s+4b"])


@router.post(
    "/tables/{table_id}/hints",
    dependencies=[Depends(limited("hints"))],
    responses=problems(401, 403, 404, 409, 429, 503),
)
async def ask_for_hint(
    request: Request, player: Seated, say: CallersPhrases, body: NewHint | None = None
) -> HintView:
    """The move to play and why. The match becomes coached, unless the hint is refused."""
    table, search = player.room.table, tables_of(request).search
    check_coaching(table)
    if table.turn != player.seat or not (view := table.view(player.seat)):
        raise not_your_turn()
    about = None if body is None or body.about is None else _legal_move(body.about, view)
    advice = await search.run(Priority.HINT, hint, view, search.effort, about)
    await player.room.mark_coached()
    return {
        "version": table.version,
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


def _legal_move(text: str, view: View) -> Move:
    move = Move.parse(text)
    check_move(move, view.hand, view.table, view.rules)
    return move


@router.get("/tables/{table_id}/counter", responses=problems(401, 403, 404, 409, 503))
async def count_cards(player: Seated, say: CallersPhrases) -> CounterView:
    """The cards that this seat has not seen, and how each point stands. Only in a coached match."""
    table = player.room.table
    if not table.coached:
        raise ForbiddenError("not_coached", N_("The card counter exists only in a practice game."))
    if not (view := table.view(player.seat)):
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
