"""The puzzles that ship in the package. `python -m tools.puzzles` mines them.

docs/puzzles.md describes the file.
"""

import csv
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from scopa.bots.evaluation import Evaluation
from scopa.rules.cards import card_names, parse_cards
from scopa.rules.moves import Move
from scopa.rules.options import STANDARD
from scopa.rules.view import View, replay_view

FILE = Path(__file__).parent / "puzzles.tsv"
ID_LENGTH = 8


class Puzzle(NamedTuple):
    """One line of the file. Its cards are read only when they are needed, so that loading is quick."""

    id: str
    idea: str
    difficulty: int
    hand: str
    answers: str
    opening: str
    moves: str

    @staticmethod
    def of(view: View, costs: dict[Move, float], idea: str, difficulty: int) -> "Puzzle":
        """For seat 0 of a standard match at 0–0."""
        hand, opening = (" ".join(card_names(cards)) for cards in (sorted(view.hand), view.board.opening))
        moves = " ".join(map(str, view.board.moves))
        ranked = sorted(costs, key=lambda move: (costs[move], str(move)))
        answers = " ".join(f"{move}={round(costs[move], 2):g}" for move in ranked)
        name = sha256(f"{hand}/{opening}/{moves}".encode()).hexdigest()[:ID_LENGTH]
        return Puzzle(name, idea, difficulty, hand, answers, opening, moves)

    @property
    def view(self) -> View:
        moves = [Move.parse(move) for move in self.moves.split()]
        dealer = 1 - len(moves) % 2
        return replay_view(STANDARD, dealer, parse_cards(self.opening), moves, parse_cards(self.hand), (0, 0))

    @property
    def costs(self) -> dict[Move, float]:
        """The points that each legal move gives up, the best move first."""
        pairs = (answer.split("=") for answer in self.answers.split())
        return {Move.parse(move): float(cost) for move, cost in pairs}

    @property
    def best(self) -> Move:
        return next(iter(self.costs))


def as_evaluations(costs: dict[Move, float]) -> list[Evaluation]:
    """What the coach needs of a search, the best move first. The match is too young to matter."""
    return [Evaluation(move, -costs[move], error=0, win=0.5) for move in sorted(costs, key=costs.__getitem__)]


def read_puzzles(path: Path) -> tuple[Puzzle, ...]:
    _, *rows = csv.reader(path.read_text("utf-8").splitlines(), csv.excel_tab)
    return tuple(Puzzle(name, idea, int(difficulty), *rest) for name, idea, difficulty, *rest in rows)


def write_puzzles(found: Iterable[Puzzle], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, csv.excel_tab, lineterminator="\n").writerows([Puzzle._fields, *sorted(found)])


@cache
def puzzles() -> tuple[Puzzle, ...]:
    return read_puzzles(FILE)
