"""The puzzles, what a solver is shown of any position, and the answer to a move in either."""

import json
from collections.abc import Mapping
from functools import cache

from typing_extensions import TypedDict

from scopa.answers.studies import MistakePosition, position_of
from scopa.bots.arena.protocol import read_request
from scopa.coach.counter import standings
from scopa.coach.ideas import IDEAS
from scopa.coach.puzzles.attempts import Attempt, try_puzzle
from scopa.coach.puzzles.collection import Puzzle, puzzles
from scopa.rules.board import Board, Play
from scopa.rules.cards import card_names
from scopa.rules.errors import N_
from scopa.rules.moves import Move, check_capture, check_move
from scopa.rules.options import Seat, Side
from scopa.rules.view import View
from scopa.tables.model.errors import NotFoundError
from scopa.tables.model.view_types import CardName, MoveName, PlayView
from scopa.words.counter import standing_text
from scopa.words.ideas import title
from scopa.words.lessons import lesson
from scopa.words.phrases import Phrases
from scopa.words.puzzles import explanation


class PuzzleCount(TypedDict):
    count: int


class PuzzleEntry(TypedDict):
    """The `id` stays with the position when the numbers change. `difficulty` is from 1 to 10."""

    id: str
    idea: str
    difficulty: int


class PuzzleIndex(TypedDict):
    """The puzzles from number 1 on, and every idea's title in teaching order."""

    puzzles: list[PuzzleEntry]
    titles: dict[str, str]


class PuzzleView(PuzzleEntry):
    position: MistakePosition


class PointStanding(TypedDict):
    category: str
    counts: list[int]
    settled: bool
    winner: Side | None
    text: str


class PositionView(TypedDict):
    """What the seat to play knows. `held` counts each seat's hand, and `piles` are by side.

    `face_up` has what each seat still holds of a hand that it declared.
    """

    rules: dict[str, int | bool]
    seat: Seat
    dealer: Seat
    scores: list[int]
    table: list[CardName]
    hand: list[CardName]
    legal: list[MoveName]
    unseen: list[CardName]
    stock: int
    held: list[int]
    face_up: list[list[CardName]]
    piles: list[list[CardName]]
    scope: list[int]
    last_capture: Side | None
    last_play: PlayView | None
    standings: list[PointStanding]


class AttemptView(TypedDict):
    """`reasons` are about the move tried, which gives up `cost` points. `lesson` tells why `best` is better.

    `line` starts with the move tried, and `reply` is its second play if the move is wrong. If `proved`, no
    card is hidden and the line is best play to the end. Otherwise the reply's card may not be held.
    """

    right: bool
    best: MoveName
    reasons: list[str]
    idea: str | None
    title: str | None
    lesson: str | None
    cost: float
    proved: bool
    reply: MoveName | None
    line: list[PlayView]


def puzzle_count() -> PuzzleCount:
    return {"count": len(puzzles())}


def puzzle_index(say: Phrases) -> PuzzleIndex:
    return {
        "puzzles": [{"id": each.id, "idea": each.idea, "difficulty": each.difficulty} for each in puzzles()],
        "titles": {idea.key: title(idea.key, say) for idea in IDEAS},
    }


def puzzle_view(number: int) -> PuzzleView:
    puzzle = _numbered(number)
    position = position_of(puzzle.view)
    return {"id": puzzle.id, "position": position, "idea": puzzle.idea, "difficulty": puzzle.difficulty}


def puzzle_attempt(number: int, move: str, say: Phrases) -> AttemptView:
    puzzle = _numbered(number)
    view = puzzle.view
    return attempt_view(_attempt(puzzle, read_move(move, view)), view, say)


def read_position(position: Mapping[str, object]) -> View:
    """A bot's request. Every play must have been legal, which keeps the table, and so the work, small."""
    view = read_request(json.dumps(position).encode())
    board = Board.start(view.rules, view.board.dealer, view.board.opening)
    for move in view.board.moves:
        check_capture(move, board.table, view.rules)
        board = board.after(move)
    return view


def read_move(text: str, view: View) -> Move:
    move = Move.parse(text)
    check_move(move, view.hand, view.table, view.rules)
    return move


def position_view(view: View, say: Phrases) -> PositionView:
    board = view.board
    return {
        "rules": view.rules.to_dict(),
        "seat": view.seat,
        "dealer": board.dealer,
        "scores": list(view.scores),
        "table": card_names(view.table),
        "hand": card_names(view.hand),
        "legal": [str(move) for move in view.legal],
        "unseen": card_names(sorted(view.unseen)),
        "stock": board.stock,
        "held": list(board.hand_sizes),
        "face_up": [card_names(board.face_up(seat)) for seat in range(view.rules.players)],
        "piles": [card_names(sorted(pile)) for pile in board.piles],
        "scope": list(board.scope),
        "last_capture": board.last_capture,
        "last_play": _play(board.plays[-1]) if board.plays else None,
        "standings": [
            {
                "category": category,
                "counts": list(standing.counts),
                "settled": standing.settled,
                "winner": standing.leader,
                "text": standing_text(standing, view.side, say),
            }
            for category, standing in standings(board).items()
        ],
    }


def attempt_view(attempt: Attempt, view: View, say: Phrases) -> AttemptView:
    idea = attempt.idea
    return {
        "right": attempt.right,
        "best": str(attempt.best),
        "reasons": explanation(attempt, view, say),
        "idea": idea.key if idea else None,
        "title": title(idea.key, say) if idea else None,
        "lesson": lesson(idea, view, say) if idea else None,
        "cost": round(attempt.cost, 2),
        "proved": attempt.proved,
        "reply": str(attempt.reply) if attempt.reply else None,
        "line": [_play(play) for play in attempt.line],
    }


def _numbered(number: int) -> Puzzle:
    count = len(puzzles())
    if not 1 <= number <= count:
        raise NotFoundError("unknown_puzzle", N_("The puzzles are numbered from 1 to {count}."), count=count)
    return puzzles()[number - 1]


@cache
def _attempt(puzzle: Puzzle, move: Move) -> Attempt:
    """The puzzles have only a few thousand legal moves between them."""
    return try_puzzle(puzzle.view, puzzle.costs, move)


def _play(play: Play) -> PlayView:
    return {"seat": play.seat, "move": str(play.move), "scopa": play.scopa}
