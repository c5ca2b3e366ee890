"""Practice from a known position."""

from fastapi import APIRouter, Depends, Request
from pydantic import Field

from scopa.answers.practice import practice_match
from scopa.bots.levels import Level
from scopa.rules.options import Rules
from scopa.tables.live.tickets import Ticket, open_with
from scopa.tables.model import opening
from scopa.tables.model.keys import hash_token
from scopa.web.api.access import tables_of
from scopa.web.api.bodies import ForSeat, Name, RuleKeys, SeatNumber
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import limited

router = APIRouter(prefix="/api", tags=["coach"])


class NewPractice(ForSeat):
    """A deal as a record has it, with the `moves` already made. Hops takes every seat but `seat`."""

    name: Name
    rules: RuleKeys = Field(default_factory=dict)
    scores: list[int] | None = Field(
        default=None, description="By side, before this deal. Without them it is a quick game, to 1 point."
    )
    dealer: SeatNumber
    deck: list[str]
    moves: list[str] = Field(default_factory=list)
    seat: SeatNumber
    level: Level = "hard"


@router.post(
    "/practice", status_code=201, dependencies=[Depends(limited("tables"))], responses=problems(401, 429, 503)
)
async def open_practice(request: Request, body: NewPractice) -> Ticket:
    """A game against Hops from a known deal. It is coached from the start, and that deal has no seal."""
    match = practice_match(Rules.from_dict(body.rules), body.scores, body.dealer, body.deck, body.moves)
    events = opening.open_practice(body.name, hash_token(body.token), match, body.seat, body.level)
    return await open_with(tables_of(request), body.token, events)
