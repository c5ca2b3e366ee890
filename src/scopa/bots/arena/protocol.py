"""The bot protocol: one JSON object a line each way, with no state between lines."""

import json
from collections.abc import Iterator
from typing import IO, Any, TypeVar

from scopa.rules.cards import Card, card_names
from scopa.rules.errors import ScopaError, quoted
from scopa.rules.match import Bot
from scopa.rules.moves import Move
from scopa.rules.options import Rules
from scopa.rules.view import View, replay_view

T = TypeVar("T")

LONGEST_LINE = 1 << 16
LONGEST_LIST = 100
HIGHEST_SCORE = 10_000
_JSON_NAMES = {dict: "an object", list: "a list", int: "a whole number", str: "a string"}


class ProtocolError(ScopaError):
    """A line that is no request, or no answer. Only programmers read these, so they stay in English."""

    def __init__(self, why: str) -> None:
        super().__init__("bad_line", "{why}", why=why)


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """The stream's lines. Of one that is too long, only enough is kept to show that it is."""
    while line := stream.readline(LONGEST_LINE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_LINE)


def answer(bot: Bot, line: bytes) -> str:
    """The bot's move for one request, or why the request is refused."""
    try:
        return json.dumps({"move": str(bot(read_request(line)))})
    except ScopaError as error:
        return json.dumps({"error": str(error)})


def write_request(view: View) -> str:
    """All that a bot needs, and for simple bots' sake what follows from it."""
    board = view.board
    declared = [
        {"play": each.play, "seat": each.seat, "cards": card_names(each.cards)} for each in board.declared
    ]
    return json.dumps(
        {
            "rules": view.rules.to_dict(),
            "dealer": board.dealer,
            "scores": view.scores,
            "opening": card_names(board.opening),
            "moves": [str(move) for move in board.moves],
            "hand": card_names(view.hand),
            **({"declared": declared} if view.rules.game.declares else {}),
            "seat": view.seat,
            "table": card_names(board.table),
            "piles": [card_names(sorted(pile)) for pile in board.piles],
            "scope": board.scope,
            "last_capture": board.last_capture,
            "stock": board.stock,
            "hand_sizes": board.hand_sizes,
            "legal": [str(move) for move in view.legal],
        }
    )


def read_request(request: bytes | str | dict[str, Any]) -> View:
    """The view of the seat to play, from a line of the bot protocol or the object that it holds."""
    request = (
        _read_object(request) if isinstance(request, bytes | str) else _typed(request, dict, "A request")
    )
    scores = _list(request, "scores", int)
    if not all(0 <= score <= HIGHEST_SCORE for score in scores):
        raise ProtocolError(f'Each of "scores" must be from 0 to {HIGHEST_SCORE}.')
    return replay_view(
        Rules.from_dict(_field(request, "rules", dict)),
        _field(request, "dealer", int),
        [Card.parse(name) for name in _list(request, "opening", str)],
        [Move.parse(name) for name in _list(request, "moves", str)],
        [Card.parse(name) for name in _list(request, "hand", str)],
        scores,
        dict(map(_declaration, _list(request, "declared", dict) if "declared" in request else [])),
    )


def _declaration(written: dict[str, Any]) -> tuple[int, list[Card]]:
    """Its seat follows from its play."""
    return _field(written, "play", int), [Card.parse(name) for name in _list(written, "cards", str)]


def read_answer(line: bytes) -> Move:
    reply = _read_object(line)
    if "error" in reply and "move" not in reply:
        error = reply["error"]
        raise ProtocolError(
            f"It reports the error {repr(error[:200]) if isinstance(error, str) else quoted(error)}."
        )
    return Move.parse(_field(reply, "move", str))


def _read_object(line: bytes | str) -> dict[str, Any]:
    line = line.encode(errors="replace") if isinstance(line, str) else line
    if len(line) > LONGEST_LINE:
        raise ProtocolError(f"The line is longer than {LONGEST_LINE} bytes.")
    try:
        content = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise ProtocolError(f"The line is not JSON: {quoted(line.decode(errors='replace'))}.") from None
    return _typed(content, dict, "The line")


def _field(content: dict[str, Any], key: str, kind: type[T]) -> T:
    if key not in content:
        raise ProtocolError(f'The key "{key}" is missing.')
    return _typed(content[key], kind, f'"{key}"')


def _list(content: dict[str, Any], key: str, kind: type[T]) -> list[T]:
    if len(items := _field(content, key, list)) > LONGEST_LIST:
        raise ProtocolError(f'"{key}" has more than {LONGEST_LIST} entries.')
    return [_typed(item, kind, f'Each of "{key}"') for item in items]


def _typed(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise ProtocolError(f"{name} must be {_JSON_NAMES[kind]}, not {quoted(value)}.")
    return value
