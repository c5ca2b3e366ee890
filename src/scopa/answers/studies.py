"""One seat's study of a finished deal, from which the page adds up a player's progress."""

import json
from collections.abc import Sequence
from typing import NotRequired, cast

from typing_extensions import TypedDict

from scopa.bots.arena.protocol import write_request
from scopa.coach.grading import GradedPlay
from scopa.coach.rating import rate
from scopa.coach.study import WATCHED, Dealt, dealt
from scopa.rules.deal import Deal
from scopa.rules.options import Seat
from scopa.rules.view import View
from scopa.tables.model.view_types import CardName, MoveName


class DealRating(TypedDict):
    """`error` is one standard error. Several deals' rating is the mean of theirs, weighted by `weight`."""

    rating: float
    error: float
    weight: float


class ShownHand(TypedDict):
    """`play` counts the plays made before it was declared."""

    play: int
    seat: Seat
    cards: list[CardName]


class MistakePosition(TypedDict):
    """A bot's request. It has `declared` only in a game with declarations."""

    rules: dict[str, int | bool]
    dealer: Seat
    scores: list[int]
    opening: list[CardName]
    moves: list[MoveName]
    hand: list[CardName]
    declared: NotRequired[list[ShownHand]]


class StudiedMistake(TypedDict):
    """`play` counts the plays made before this one."""

    play: int
    move: MoveName
    idea: str | None
    loss: float
    position: MistakePosition


class PointWon(TypedDict):
    """1 or 0, the number of scope, or the points declared. With three sides, `others` is their mean."""

    own: int
    others: float


class CardsDealt(TypedDict):
    """`mean` and `variance` are what a fair shuffle gives, once the opening lies on the table."""

    got: int
    mean: float
    variance: float


class DealStudy(TypedDict):
    """`points` is by row of the score sheet. `dealt` has `sevens`, `settebello` and `coins`.

    `rating` is null if it was not asked for, or if the seat had no choice that mattered.
    """

    rating: DealRating | None
    mistakes: list[StudiedMistake]
    points: dict[str, PointWon]
    dealt: dict[str, CardsDealt]


def deal_study(deal: Deal, seat: Seat, plays: Sequence[tuple[View, GradedPlay]]) -> DealStudy:
    """`plays` are the seat's choices, or none if it is not to be rated."""
    rated = rate(graded.choice for _, graded in plays)
    return {
        "rating": rated
        and {"rating": round(rated.rating, 1), "error": round(rated.error, 1), "weight": rated.weight},
        "mistakes": [_mistake(view, graded) for view, graded in plays if graded.given_up],
        "points": _points(deal, seat),
        "dealt": {name: _cards(dealt(deal, seat, kind)) for name, kind in WATCHED.items()},
    }


def _mistake(view: View, graded: GradedPlay) -> StudiedMistake:
    return {
        "play": len(view.board.plays),
        "move": str(graded.move),
        "idea": graded.idea.key if graded.idea else None,
        "loss": round(graded.loss, 3),
        "position": position_of(view),
    }


def position_of(view: View) -> MistakePosition:
    """A bot's request, without the keys that follow from the others."""
    request = json.loads(write_request(view))
    return cast(
        "MistakePosition", {key: request[key] for key in MistakePosition.__annotations__ if key in request}
    )


def _points(deal: Deal, seat: Seat) -> dict[str, PointWon]:
    rules, score = deal.board.rules, deal.board.score()
    side = rules.side(seat)
    rows = {
        row: [int(winner == each) for each in range(rules.sides)] for row, winner in score.winners.items()
    }
    rows["scope"] = list(score.scope)
    if score.declared:
        rows["declared"] = list(score.declared)
    return {
        row: {"own": won[side], "others": (sum(won) - won[side]) / (rules.sides - 1)}
        for row, won in rows.items()
    }


def _cards(cards: Dealt) -> CardsDealt:
    return {"got": cards.got, "mean": cards.mean, "variance": cards.variance}
