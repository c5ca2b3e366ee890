"""Refusals that several actions share."""

from scopa.rules.errors import N_
from scopa.rules.options import Rules, Seat
from scopa.tables.model.errors import ForbiddenError, InputError, LimitError
from scopa.tables.model.table import Table

# A match to 101 takes about 1,500 versions. Only endless comings and goings get further.
LONGEST_LOG = 5000


def check_length(table: Table) -> None:
    """Not for what a match needs to reach its end."""
    if table.version >= LONGEST_LOG:
        raise LimitError("too_many_changes", N_("The seats at this table have changed too many times."))


def check_seat(rules: Rules, seat: Seat) -> None:
    if seat not in range(rules.players):
        raise InputError("bad_seat", N_("Seats run from 0 to {last}."), last=rules.players - 1)


def check_players(rules: Rules, seats: int) -> None:
    if seats != rules.players:
        raise InputError("bad_seats", N_("These rules need {players} players."), players=rules.players)


def check_coaching(table: Table) -> None:
    if not table.practice and not table.is_solo:
        raise ForbiddenError(
            "hints_forbidden", N_("With other people at the table, hints exist only at a practice table.")
        )
