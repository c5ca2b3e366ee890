"""Scopa, the Italian card game. Only the names in `__all__` are the Python API."""

from scopa.bots.arena.protocol import read_request
from scopa.bots.levels import analyse, hops
from scopa.rules.cards import Card, Suit
from scopa.rules.categories import primiera
from scopa.rules.errors import IllegalMoveError, NotationError, RecordError, RulesError, ScopaError
from scopa.rules.match import Match, play_match
from scopa.rules.moves import Move, captures
from scopa.rules.options import Rules
from scopa.rules.record import Record
from scopa.rules.scoring import Score, score
from scopa.rules.view import View

__all__ = [
    "Card",
    "IllegalMoveError",
    "Match",
    "Move",
    "NotationError",
    "Record",
    "RecordError",
    "Rules",
    "RulesError",
    "ScopaError",
    "Score",
    "Suit",
    "View",
    "analyse",
    "captures",
    "hops",
    "play_match",
    "primiera",
    "read_request",
    "score",
]
