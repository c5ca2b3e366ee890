"""What a route needs to know of a request."""

import json
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

from scopa.device.logs import Logs
from scopa.rules.options import Seat
from scopa.tables.model.errors import bad_token
from scopa.tables.model.keys import hash_token
from scopa.tables.model.table import Table
from scopa.words.cards import Deck
from scopa.words.phrases import Phrases
from scopa.words.translator import translator

T = TypeVar("T")
# A long answer stops after each search, so that a move need not wait for a whole review.
Slow: TypeAlias = Generator[None, None, T]


@dataclass
class Request:
    """`subject` is the part of the path that varies, such as a table's id."""

    subject: str
    query: dict[str, str]
    content: bytes
    token: str | None
    language: str
    logs: Logs

    @cached_property
    def body(self) -> dict[str, Any]:
        body: dict[str, Any] = json.loads(self.content or b"{}")
        return body

    @property
    def say(self) -> Phrases:
        return Phrases(translator(self.language), Deck(self.query.get("deck", Deck.ITALIAN)))

    @property
    def table(self) -> Table:
        return self.logs.table(self.subject)

    @property
    def seat(self) -> Seat:
        table = self.table
        if not self.token:
            raise bad_token()
        return table.seat_of(hash_token(self.token))

    def number(self, name: str) -> int | None:
        return int(self.query[name]) if name in self.query else None


def one_by_one(search: Callable[..., T], arguments: Iterable[tuple[Any, ...]]) -> Slow[list[T]]:
    found = []
    for each in arguments:
        found.append(search(*each))
        yield
    return found
