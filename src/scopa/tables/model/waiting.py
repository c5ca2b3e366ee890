"""How long a table waits for someone before it can go on without them."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from scopa.rules.options import Seat
from scopa.tables.model.table import Table


class Patience(NamedTuple):
    """Seconds to wait for someone who has no socket open, and for anyone who holds the table up.

    Nothing is counted from before `since`, when the server may not have been running.
    """

    away: float = 60
    idle: float = 90
    since: float = 0


def replaceable_from(table: Table, last_seen: Mapping[Seat, float], patience: Patience) -> dict[Seat, float]:
    """When Hops may stand in for each person. `last_seen` has those who have no socket open."""
    if table.phase == "finished" or table.one_device:
        return {}
    moments: dict[Seat, float] = dict.fromkeys(table.awaited, _out_of_patience_at(table, patience))
    for seat, occupant in enumerate(table.occupants):
        if occupant.name and not occupant.level:
            if occupant.left:
                moments[seat] = 0
            elif seat in last_seen:
                away = max(last_seen[seat], patience.since) + patience.away
                moments[seat] = min(away, moments.get(seat, away))
    return moments


def out_of_time_at(table: Table, patience: Patience) -> float | None:
    """When the turn clock runs out, if it is running."""
    if table.clock is None or table.turn not in table.awaited:
        return None
    return max(table.awaited_since, patience.since) + table.clock


def _out_of_patience_at(table: Table, patience: Patience) -> float:
    since = max(table.awaited_since, patience.since)
    if table.phase != "waiting" and len(table.awaited) == 1:
        return since + patience.idle
    # Several people may be reading the score sheet together, and a host may be waiting for a friend.
    everyone = table.awaited == table.seats("person")
    return math.inf if everyone else since + 2 * patience.idle
