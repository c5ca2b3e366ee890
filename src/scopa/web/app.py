"""Putting the web application together."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from scopa.site.device_files import device_files
from scopa.tables.live.search_pool import SearchPool
from scopa.tables.live.service import Tables
from scopa.tables.model.waiting import Patience
from scopa.tables.storage.database import Database
from scopa.tables.storage.engines import read_url
from scopa.web.api import (
    checks,
    coach,
    daily,
    invitations,
    learn,
    one_device,
    play,
    practice,
    puzzles,
    rematch,
    reviews,
    seats,
    site,
    socket,
    studies,
)
from scopa.web.api.errors import add_error_handlers
from scopa.web.api.fast_moves import FastMoves
from scopa.web.guard import Guard
from scopa.web.hosting.limits import Limits
from scopa.web.hosting.settings import Settings
from scopa.web.pages import assets, copy
from scopa.web.pages import routes as pages
from scopa.web.pages.guides import pages as guide_pages

MOST_DEFAULT_SEARCH_WORKERS = 4


def create_app(settings: Settings) -> FastAPI:
    """The application, on a database that `prepare` has made ready."""
    app = FastAPI(
        title="Scopa",
        summary="Tables at which people and Hops play Scopa.",
        version=version("scopa"),
        lifespan=_lifespan,
        generate_unique_id_function=lambda route: route.name,
        redirect_slashes=False,
        # FastAPI's own documentation pages load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.settings = settings
    app.state.limits = Limits(settings)
    app.state.tables = Tables(
        Database(read_url(settings.database)),
        SearchPool(settings.thinkers or _default_search_workers(settings.workers)),
        patience=Patience(settings.away_seconds, settings.patience_seconds),
        idle_seconds=settings.idle_seconds,
        keep_days=settings.keep_days,
    )
    for routes in (
        one_device,
        play,
        seats,
        rematch,
        socket,
        invitations,
        reviews,
        coach,
        practice,
        studies,
        daily,
        puzzles,
        checks,
        learn,
        site,
        guide_pages,
        pages,
    ):
        app.include_router(routes.router)
    if settings.offline:
        assets.add(device_files())
        # Now, since it would hold up the tables later.
        copy.hosted_files()
        app.include_router(copy.router)
    add_error_handlers(app)
    app.add_middleware(FastMoves)
    app.add_middleware(Guard)
    return app


def _default_search_workers(workers: int) -> int:
    return max(1, min(MOST_DEFAULT_SEARCH_WORKERS, (os.cpu_count() or 1) // workers))


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[dict[str, Limits]]:
    tables: Tables = app.state.tables
    async with tables.running():
        if app.state.settings.warm_up:
            tables.search.wake()
        # This is how the HTTP protocol, which sits below the application, gets at them.
        yield {"limits": app.state.limits}
