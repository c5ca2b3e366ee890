"""The daily deal's par."""

from typing_extensions import TypedDict

from scopa.rules.deal import Deal
from scopa.tables.model.known import DAILY_SEAT


class ParView(TypedDict):
    """The points that Hard makes from the player's seat, less those of the other seat."""

    par: int


def par_view(played_out: Deal) -> ParView:
    """Of a daily deal that `par_play` has taken to its end."""
    points = played_out.board.score().points
    return {"par": points[DAILY_SEAT] - points[1 - DAILY_SEAT]}
