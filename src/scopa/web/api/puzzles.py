"""The puzzles, and any other position as one. What takes milliseconds of work runs in a thread."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import ConfigDict, Field

from scopa.answers import puzzles as answers
from scopa.answers.puzzles import AttemptView, PositionView, PuzzleCount, PuzzleIndex, PuzzleView
from scopa.coach.puzzles.attempts import try_position
from scopa.tables.live.search_pool import Priority
from scopa.web.api.access import CallersPhrases, tables_of
from scopa.web.api.bodies import Body, RuleKeys, SeatNumber
from scopa.web.api.errors import problems
from scopa.web.hosting.limits import limited

router = APIRouter(prefix="/api", tags=["puzzles"])

Number = Annotated[int, Path(description="From 1 to the count.", examples=[1])]
_EXAMPLE = {
    "rules": {"players": 2, "target": 11},
    "dealer": 1,
    "scores": [0, 0],
    "opening": ["3s", "4b", "9c", "1d"],
    "moves": ["5c:1d+4b", "9b:9c"],
    "hand": ["3d", "2c"],
}


class Declared(Body):
    """A hand that was shown, once `play` plays had been made."""

    model_config = ConfigDict(extra="ignore")

    play: int
    cards: list[str]


class Position(Body):
    """A bot's request. Its other keys follow from these, and are ignored."""

    model_config = ConfigDict(extra="ignore", json_schema_extra={"examples": [_EXAMPLE]})  # type: ignore[list-item]

    rules: RuleKeys
    dealer: SeatNumber
    scores: list[int]
    opening: list[str]
    moves: list[str]
    hand: list[str]
    declared: list[Declared] = Field([], description="Only in a game with declarations.")


class PuzzleTry(Body):
    move: str = Field(examples=["3d:3s"])


class PositionTry(PuzzleTry):
    position: Position


@router.get("/puzzles")
def count_puzzles() -> PuzzleCount:
    """How many puzzles there are."""
    return answers.puzzle_count()


@router.get("/puzzle-index", responses=problems())
def list_puzzles(say: CallersPhrases) -> PuzzleIndex:
    """All that is needed to pick the next puzzle."""
    return answers.puzzle_index(say)


@router.get("/puzzles/{n}", responses=problems(404))
def get_puzzle(n: Number) -> PuzzleView:
    """A puzzle's position, as a bot's request, with its theme."""
    return answers.puzzle_view(n)


@router.post("/puzzles/{n}/moves", responses=problems(404))
def try_puzzle_move(n: Number, body: PuzzleTry, say: CallersPhrases) -> AttemptView:
    """Whether this is the puzzle's one best move, and why. Nothing is searched or stored."""
    return answers.puzzle_attempt(n, body.move, say)


@router.post("/positions", responses=problems())
def show_position(body: Position, say: CallersPhrases) -> PositionView:
    """All that the seat to play knows, and its legal moves."""
    return answers.position_view(answers.read_position(body.model_dump()), say)


@router.post("/positions/moves", dependencies=[Depends(limited("hints"))], responses=problems(429, 503))
async def try_position_move(request: Request, body: PositionTry, say: CallersPhrases) -> AttemptView:
    """A move is right unless a review would call it a mistake. It counts as a hint, and stores nothing."""
    view = await run_in_threadpool(answers.read_position, body.position.model_dump())
    move = answers.read_move(body.move, view)
    attempt = await tables_of(request).search.run(Priority.REVIEW, try_position, view, move)
    return answers.attempt_view(attempt, view, say)
