"""What a table can refuse, beyond the rules. The edge gives each kind its HTTP status."""

from scopa.rules.errors import N_, ScopaError


class InputError(ScopaError):
    """A name, a seat or a text that can't be used."""


class TokenError(ScopaError):
    """A token that is missing, or holds no seat at this table."""


class ForbiddenError(ScopaError):
    """Something that this seat may not do."""


class NotFoundError(ScopaError):
    """No such table or code."""


class ConflictError(ScopaError):
    """Something that the table's present state rules out."""


class LimitError(ScopaError):
    """Too much of something for now."""


class UnavailableError(ScopaError):
    """The database or the search failed. Trying again later is safe."""


class StartError(Exception):
    """Why the server can't start and what to do about it, for whoever runs it."""


def unknown_table() -> NotFoundError:
    return NotFoundError("unknown_table", N_("There is no such table. It may have expired."))


def bad_token() -> TokenError:
    return TokenError("bad_token", N_("This needs a seat at the table, and you don't hold one."))


def not_your_turn() -> ConflictError:
    return ConflictError("not_your_turn", N_("It is not your turn."))


def storage_unavailable() -> UnavailableError:
    return UnavailableError(
        "storage_unavailable",
        N_("The server can't save or load games just now. Your game is safe: try again in a moment."),
    )
