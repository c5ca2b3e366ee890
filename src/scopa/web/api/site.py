"""Routes that belong to no one table."""

import time
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends, Request
from pydantic import BaseModel

from scopa.rules.options import Rules
from scopa.tables.model.errors import NotFoundError
from scopa.tables.storage.reports import Report
from scopa.web.api.access import tables_of
from scopa.web.api.bodies import NewReport, RuleKeys
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import limited

router = APIRouter(tags=["site"])


class Fine(BaseModel):
    status: Literal["ok"]


@router.post("/api/rules", responses=problems())
async def check_rules(keys: Annotated[RuleKeys, Body()]) -> RuleKeys:
    """The rules as a table would show them, or the reason why they can't be played."""
    return Rules.from_dict(keys).to_dict()


@router.post(
    "/api/reports", status_code=201, dependencies=[Depends(limited("reports"))], responses=problems(429, 503)
)
async def report_problem(request: Request, body: NewReport) -> Fine:
    """Kept for whoever runs this server."""
    tables, version = tables_of(request), body.version
    if body.table and version is None:
        # A table that can't be found may be the very problem.
        with suppress(NotFoundError):
            version = (await tables.room(body.table)).table.version
    await tables.reports.add(
        Report(time.time(), body.text, body.table, version, body.page, body.deal, body.play)
    )
    return Fine(status="ok")


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", responses=problems(503))
async def check_health(request: Request) -> Fine:
    """200 while the database can be read and written, and other servers are heard."""
    await tables_of(request).check()
    return Fine(status="ok")
