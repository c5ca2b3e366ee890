"""Which function answers which request. `respond` is all that the page's worker calls."""

import json
from collections.abc import Callable, Generator, Iterator
from typing import Any

from scopa.answers import puzzles
from scopa.answers.coach import counter_view
from scopa.answers.ideas import judge_idea
from scopa.answers.lesson import STEPS, judge_move, judge_point
from scopa.answers.primiera import primiere
from scopa.device import coach, play
from scopa.device.logs import Logs, hand_of, view_of
from scopa.device.request import Request
from scopa.rules.errors import ScopaError
from scopa.rules.moves import Move
from scopa.rules.options import Rules
from scopa.tables.model.actions import Play, Ready, Resign, TakeBack
from scopa.words.translator import translator

# As in docs/api.md, less "/api". Only the second part of a path ever varies.
ROUTES: dict[str, Callable[[Request], object]] = {
    "POST /tables": play.new_table,
    "POST /practice": play.new_practice,
    "POST /daily": play.new_daily,
    "POST /deals": play.new_sent_deal,
    "POST /one-device": play.new_one_device,
    "GET /tables/*": play.read_table,
    "GET /tables/*/hand": lambda r: hand_of(r.table, r.seat),
    "GET /tables/*/record": lambda r: r.table.record.to_dict(),
    "POST /tables/*/moves": lambda r: play.act(r, Play(r.body["version"], r.body["move"])),
    "POST /tables/*/take-back": lambda r: play.act(r, TakeBack(r.body["version"])),
    "POST /tables/*/ready": lambda r: play.act(r, Ready()),
    "POST /tables/*/resign": lambda r: play.act(r, Resign()),
    "POST /tables/*/rematch": play.rematch,
    "POST /tables/*/hops": play.hops_turn,
    "POST /tables/*/hints": coach.ask_for_hint,
    "POST /tables/*/checks": coach.check_move,
    "GET /tables/*/counter": lambda r: counter_view(r.table, r.seat, r.say),
    "GET /tables/*/review": coach.review_table,
    "POST /reviews": coach.review_record,
    "POST /studies": coach.study_deal,
    "GET /daily/*": coach.read_par,
    "GET /puzzles": lambda _: puzzles.puzzle_count(),
    "GET /puzzle-index": lambda r: puzzles.puzzle_index(r.say),
    "GET /puzzles/*": lambda r: puzzles.puzzle_view(int(r.subject)),
    "POST /puzzles/*/moves": lambda r: puzzles.puzzle_attempt(int(r.subject), r.body["move"], r.say),
    "POST /positions": lambda r: puzzles.position_view(puzzles.read_position(r.body), r.say),
    "POST /positions/moves": coach.try_position_move,
    "POST /rules": lambda r: Rules.from_dict(r.body).to_dict(),
    "POST /lesson/moves": lambda r: judge_move(STEPS[r.body["step"]], Move.parse(r.body["move"]), r.say),
    "POST /lesson/points": lambda r: judge_point(r.body["category"], r.body["winner"], r.say),
    "POST /ideas/*/moves": lambda r: judge_idea(r.subject, Move.parse(r.body["move"]), r.say),
    "POST /primiera": lambda r: primiere(r.body["piles"]),
}


def respond(message: str, content: bytes | memoryview) -> Iterator[str | None]:
    """Gives None between searches, and last the response. The message and the response are JSON.

    A response has the `answer` and the `changed` logs, each with its player's view, or else a `refusal`.
    """
    asked = json.loads(message)
    logs = Logs(asked["logs"])
    try:
        route, subject = _find(asked["method"], asked["path"])
        answer = route(
            Request(subject, asked["query"], bytes(content), asked["token"], asked["language"], logs)
        )
        if isinstance(answer, Generator):
            answer = yield from answer
        response = {"answer": answer, "changed": [_changed(logs, each) for each in logs.changed]}
    except ScopaError as error:
        response = {"refusal": {"code": error.code, "message": translator(asked["language"]).explain(error)}}
    yield json.dumps(response)


def _find(method: str, path: str) -> tuple[Callable[[Request], object], str]:
    parts = path.split("/")
    for pattern in (path, "/".join([*parts[:2], "*", *parts[3:]])):
        if route := ROUTES.get(f"{method} {pattern}"):
            return route, "".join(parts[2:3])
    raise play.needs_server()


def _changed(logs: Logs, table_id: str) -> dict[str, Any]:
    table = logs.table(table_id)
    return {"id": table_id, **logs.changed[table_id], "view": view_of(table, table.host)}
