"""The daily deal, and deals sent to a friend."""

import time
from typing import Annotated, TypeAlias

from fastapi import APIRouter, Depends, Path, Request
from pydantic import Field

from scopa.answers.daily import ParView, par_view
from scopa.bots.levels import Level
from scopa.rules.cards import Card
from scopa.rules.deal import Deal
from scopa.rules.options import Rules
from scopa.tables.live.tickets import Ticket, open_with
from scopa.tables.model.events import Sender
from scopa.tables.model.keys import hash_token
from scopa.tables.model.known import checked_day, open_daily, open_sent
from scopa.web.api.access import tables_of
from scopa.web.api.bodies import Body, ForSeat, Name, RuleKeys, SeatNumber
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import client_of, limited, limits_of

router = APIRouter(prefix="/api", tags=["daily"], responses=problems(429, 503))

_OPENS_A_TABLE = [Depends(limited("tables"))]
_DAY = "Any day that has begun somewhere on Earth."
DayInPath: TypeAlias = Annotated[str, Path(description=_DAY, examples=["2026-01-31"])]


class NewDaily(ForSeat):
    name: Name
    date: str = Field(description=_DAY, examples=["2026-01-31"])


class NewSender(Body):
    """Who played the deal before, and the points that each side made then."""

    name: Name
    points: list[int]
    coached: bool = False


class NewSentDeal(ForSeat):
    """A deal as a record has it. Hops takes every seat but `seat`."""

    name: Name
    rules: RuleKeys = Field(default_factory=dict)
    dealer: SeatNumber
    deck: list[str]
    seat: SeatNumber
    level: Level
    sender: NewSender


@router.post("/daily", status_code=201, dependencies=_OPENS_A_TABLE, responses=problems(401))
async def open_daily_deal(request: Request, body: NewDaily) -> Ticket:
    """That day's one deal against Hard, the same on every server. The same plays meet the same replies."""
    opening = open_daily(body.name, hash_token(body.token), checked_day(body.date, time.time()))
    return await open_with(tables_of(request), body.token, opening)


@router.get("/daily/{date}")
async def read_par(request: Request, date: DayInPath) -> ParView:
    """The margin that Hard makes from the player's seat, against the same replies."""
    day, pars = checked_day(date, time.time()), tables_of(request).pars
    if day not in pars:
        limits_of(request).spend("pars", client_of(request.client))
    return par_view(await pars.played_out(day))


@router.post("/deals", status_code=201, dependencies=_OPENS_A_TABLE, responses=problems(401))
async def open_sent_deal(request: Request, body: NewSentDeal) -> Ticket:
    """One deal that a friend has played, from the same seat. The view's `known_deal` names the sender."""
    deal = Deal.start(Rules.from_dict(body.rules), body.dealer, map(Card.parse, body.deck))
    sender = Sender(**body.sender.model_dump())
    opening = open_sent(body.name, hash_token(body.token), deal, body.seat, body.level, sender)
    return await open_with(tables_of(request), body.token, opening)
