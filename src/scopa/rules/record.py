"""A match's finished deals as JSON, and back."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from scopa.rules.cards import DECK, Card, card_names
from scopa.rules.deal import Deal
from scopa.rules.deck import seal
from scopa.rules.errors import N_, RecordError, ScopaError, quoted
from scopa.rules.match import Match, resumed
from scopa.rules.options import Rules

RECORD_FORMAT = 1
MAX_RECORD_BYTES = 1_000_000
LONGEST_TEXT = 10_000
# Normalising takes time that grows with the square of the length, so a longer name stays as it is written.
LONGEST_NORMALISED = 200
MOST_FIELDS = 1000

T = TypeVar("T")
# Chat programs wrap pasted JSON in these. Their lines stay, so that an error still names the right one.
_CODE_FENCE = re.compile(r"^```\w*", re.MULTILINE)
_ESCAPED_ANSI = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
_KINDS: dict[type, str] = {
    dict: N_("{field} must be an object, not {value}."),
    list: N_("{field} must be a list, not {value}."),
    str: N_("{field} must be text, not {value}."),
    int: N_("{field} must be a whole number, not {value}."),
}


@dataclass(frozen=True, slots=True)
class Record:
    """A match and the names of its players, by seat. A deal still in play is never written."""

    match: Match
    names: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": RECORD_FORMAT,
            "rules": self.match.rules.to_dict(),
            "names": list(self.names),
            **({"started_at": list(self.match.started_at)} if self.match.started_at else {}),
            "deals": [_write_deal(deal) for deal in self.match.finished_deals],
        }

    @staticmethod
    def parse(saved: bytes | str) -> "Record":
        """Read a record as people save it, replaying every move and checking every seal."""
        return read_record(saved)


def read_record(saved: bytes | str, most_deals: int | None = None) -> Record:
    """Every text and list is measured before any work is done on it."""
    fields = _fields(_load(saved), "record")
    if (found := _field(fields, "format", int)) != RECORD_FORMAT:
        raise RecordError(
            "unknown_format",
            N_("This record has format {found}, but this version of Scopa reads format {known}."),
            found=quoted(found),
            known=RECORD_FORMAT,
        )
    with _located(N_("Rules: {cause}")):
        match = Match(Rules.from_dict(_fields(fields.get("rules", {}), "rules")))
    if "started_at" in fields:
        scores = _field(fields, "started_at", list)[: match.rules.sides + 1]
        with _located(N_("Starting score: {cause}")):
            match = resumed(match.rules, [_typed(score, "score", int) for score in scores])
    players = match.rules.players
    names = (
        _texts(fields, "names", players) if "names" in fields else [str(seat + 1) for seat in range(players)]
    )
    if len(names) != players:
        raise RecordError("bad_names", N_("The record needs {players} names, one a seat."), players=players)
    deals = _field(fields, "deals", list)
    if most_deals is not None and len(deals) > most_deals:
        raise RecordError("too_many_deals", N_("This record has over {most} deals."), most=most_deals)
    for number, deal in enumerate(deals, 1):
        # A match copies its deals at every move, so the move is made on one that has only the last.
        latest = _replay_deal(replace(match, deals=match.deals[-1:], totals=match.totals[-1:]), deal, number)
        match = replace(match, deals=(*match.deals, latest.deals[-1]), totals=(*match.totals, latest.scores))
    return Record(match, tuple(map(_tidy, names)))


def _tidy(written: str) -> str:
    name = _whole(written).strip()
    return unicodedata.normalize("NFC", name) if len(name) <= LONGEST_NORMALISED else name


def _whole(text: str) -> str:
    """Without the lone surrogates that JSON can spell and nothing can print."""
    return text.encode(errors="replace").decode()


def _write_deal(deal: Deal) -> dict[str, Any]:
    written = {
        "dealer": deal.board.dealer,
        "deck": card_names(deal.deck),
        "moves": [str(move) for move in deal.board.moves],
    }
    return written if deal.salt is None else written | {"salt": deal.salt, "seal": deal.seal}


def _load(saved: bytes | str) -> object:
    if len(saved) > MAX_RECORD_BYTES:
        raise RecordError("record_too_large", N_("This file is over 1 MB, too large to be a record."))
    text = saved if isinstance(saved, str) else _decoded(saved)
    if not text.strip():
        raise RecordError("empty_record", N_("This file is empty."))
    try:
        return json.loads(_CODE_FENCE.sub("", text.lstrip("\ufeff")))
    except json.JSONDecodeError as error:
        raise RecordError(
            "not_json",
            N_("This is not a Scopa record: its JSON breaks at line {line}, column {column}."),
            line=error.lineno,
            column=error.colno,
        ) from None
    except (RecursionError, ValueError):
        raise RecordError("not_json", N_("This is not a Scopa record: its JSON can't be read.")) from None


def _decoded(saved: bytes) -> str:
    """Bytes that are no UTF-8 are Notepad's "ANSI". Only names hold them, so no move can be misread."""
    encoding = json.detect_encoding(saved)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    return saved.decode(encoding, errors).translate(_ESCAPED_ANSI)


def _without_point(value: object) -> object:
    """Some programs write every number with a point."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _replay_deal(match: Match, written: object, number: int) -> Match:
    with _located(N_("Deal {deal}: {cause}"), deal=number):
        fields = _fields(written, "deal")
        deck = [Card.parse(card) for card in _texts(fields, "deck", len(DECK))]
        moves = _texts(fields, "moves", match.rules.plays)
        match = match.deal(deck, dealer=_field(fields, "dealer", int), salt=_checked_salt(fields, deck))
    for index, move in enumerate(moves, 1):
        sentence = N_("Deal {deal}, move {move} ({text}): {cause}")
        with _located(sentence, deal=number, move=index, text=quoted(move)):
            match = match.play(move)
    if match.turn is not None:
        raise RecordError(
            "unfinished_deal",
            N_("Deal {deal} stops after move {move}, but a deal has {plays}."),
            deal=number,
            move=len(moves),
            plays=match.rules.plays,
        )
    return match


def _checked_salt(fields: dict[str, object], deck: list[Card]) -> str | None:
    if fields.get("salt") is None or fields.get("seal") is None:
        return None
    written, claimed = _field(fields, "salt", str), _field(fields, "seal", str).strip().lower()
    # Our salts are lower-case hex, so a file that an editor turned to capitals still checks.
    for salt in (written, written.strip().lower()):
        if seal(salt, deck) == claimed:
            return _whole(salt)
    raise RecordError("broken_seal", N_("The seal does not match the salt and the deck."))


@contextmanager
def _located(sentence: str, **place: object) -> Iterator[None]:
    try:
        yield
    except ScopaError as cause:
        raise RecordError(cause.code, sentence, cause=cause, **place) from None


def _typed(value: object, field: str, kind: type[T]) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise RecordError("bad_field", _KINDS[kind], field=field, value=quoted(value))
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        sentence = N_("{field} is longer than {longest} characters.")
        raise RecordError("text_too_long", sentence, field=field, longest=LONGEST_TEXT)
    return value


def _fields(value: object, field: str) -> dict[str, object]:
    written = _typed(value, field, dict)
    if len(written) > MOST_FIELDS:
        sentence = N_("{field} has more than {most} fields.")
        raise RecordError("too_many_fields", sentence, field=field, most=MOST_FIELDS)
    return {key[:LONGEST_TEXT].strip().lower(): _without_point(item) for key, item in written.items()}


def _field(fields: dict[str, object], field: str, kind: type[T]) -> T:
    if field not in fields:
        raise RecordError("missing_field", N_("The field {field} is missing."), field=field)
    return _typed(fields[field], field, kind)


def _texts(fields: dict[str, object], field: str, most: int) -> list[str]:
    """One more than `most` is enough for the caller to find the fault."""
    items = _field(fields, field, list)[: most + 1]
    return [_typed(item, f"{field}[{index}]", str) for index, item in enumerate(items)]
