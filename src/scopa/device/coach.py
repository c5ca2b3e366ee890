"""Hints, reviews, studies, positions and par."""

import json
import time
from typing import Any

from scopa.answers.coach import hint_view, legal_move, view_to_coach
from scopa.answers.coach_types import CheckView, HintView
from scopa.answers.daily import ParView, par_view
from scopa.answers.excerpts import Excerpt, excerpt, uploaded_excerpt
from scopa.answers.puzzles import AttemptView, attempt_view, read_move, read_position
from scopa.answers.reviews import deal_review
from scopa.answers.studies import DealStudy, deal_study
from scopa.coach.grading import blunder, grade
from scopa.coach.hints import hint
from scopa.coach.puzzles.attempts import try_position
from scopa.coach.study import choices_of
from scopa.device.request import Request, Slow, one_by_one
from scopa.tables.model.checks import check_seat
from scopa.tables.model.known import checked_day, daily_deal, par_play


def ask_for_hint(request: Request) -> HintView:
    table, about = request.table, request.body.get("about")
    view = view_to_coach(table, request.seat)
    advice = hint(view, about=about and legal_move(about, view))
    request.logs.mark_coached(table.id)
    return hint_view(table.version, view, advice, request.say)


def check_move(request: Request) -> CheckView:
    table = request.table
    view = view_to_coach(table, request.seat)
    found = blunder(view, legal_move(request.body["move"], view))
    request.logs.mark_coached(table.id)
    return {"version": table.version, "blunder": found is not None}


def review_table(request: Request) -> Slow[dict[str, Any]]:
    return _review(request, excerpt(request.table.numbered_record, request.number("deal")))


def review_record(request: Request) -> Slow[dict[str, Any]]:
    return _review(request, uploaded_excerpt(request.content, request.number("deal")))


def _review(request: Request, found: Excerpt) -> Slow[dict[str, Any]]:
    if (reader := request.number("reader")) is not None:
        check_seat(found.deal.board.rules, reader)
    grades = yield from one_by_one(grade, found.plays)
    return {"record": json.loads(found.record), **deal_review(found, tuple(grades), request.say, reader)}


def study_deal(request: Request) -> Slow[DealStudy]:
    found, seat = uploaded_excerpt(request.content, request.number("deal")), int(request.query["seat"])
    check_seat(found.deal.board.rules, seat)
    choices = [] if request.query.get("rate") == "false" else choices_of(found.plays, seat)
    plays = yield from one_by_one(lambda view, move: (view, grade(view, move)), choices)
    return deal_study(found.deal, seat, plays)


def try_position_move(request: Request) -> AttemptView:
    view = read_position(request.body["position"])
    return attempt_view(try_position(view, read_move(request.body["move"], view)), view, request.say)


def read_par(request: Request) -> Slow[ParView]:
    deal = daily_deal(checked_day(request.subject, time.time()))
    while not deal.board.is_over:
        deal = par_play(deal)
        yield
    return par_view(deal)
