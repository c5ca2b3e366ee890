"""The daily deals as Hard plays them from both seats, which sets their par."""

import asyncio
from datetime import date

from scopa.rules.deal import Deal
from scopa.rules.errors import ScopaError
from scopa.tables.live.search_pool import Priority, SearchPool
from scopa.tables.live.tasks import Tasks
from scopa.tables.model.known import daily_deal, par_play

MOST_DAYS = 400


class Pars:
    """A day is played once, however many ask for it meanwhile. The days last asked for are kept."""

    def __init__(self, search: SearchPool, tasks: Tasks) -> None:
        self._search, self._tasks = search, tasks
        self._days: dict[date, asyncio.Task[Deal | ScopaError]] = {}

    def __contains__(self, day: date) -> bool:
        return day in self._days

    async def played_out(self, day: date) -> Deal:
        playing = self._days.pop(day) if day in self._days else self._tasks.start(self._play(day))
        self._days[day] = playing
        if len(self._days) > MOST_DAYS:
            del self._days[next(iter(self._days))]
        # A caller who gives up does not stop it for the others.
        outcome = await asyncio.shield(playing)
        if isinstance(outcome, ScopaError):
            raise outcome
        return outcome

    async def _play(self, day: date) -> Deal | ScopaError:
        deal = daily_deal(day)
        try:
            # A job for each play, so that a move at any table waits for one search at most.
            while not deal.board.is_over:
                deal = await self._search.run(Priority.REVIEW, par_play, deal)
        except ScopaError as refusal:
            # Returned, because a task that raises is logged as a fault.
            return refusal
        finally:
            if not deal.board.is_over:
                self._days.pop(day, None)
        return deal
