"""Positions from self-play that look like puzzles to a quick search."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from scopa import Match
from scopa.coach.hints import greediest
from scopa.coach.puzzles.collection import Puzzle
from scopa.rules.view import View
from tools.puzzles.proof import CLEAR, lead, raced
from tools.puzzles.themes import defies_greed, theme

# A share of Hard's budget.
QUICK = 0.02
# More would not fit a phone, or a head.
MOST_ON_THE_TABLE, MOST_MOVES = 7, 8
# Where the greediest move is best, which is common, only so many positions are looked at.
PLAIN_SHARE = 0.25


class Prospect(NamedTuple):
    """Its puzzle's costs are rough. Prospects that share any of their `marks` are too much alike."""

    puzzle: Puzzle
    defies_greed: bool
    choices: int
    marks: tuple[object, ...]


def prospects(seed: str) -> list[Prospect]:
    return list(_in_deal(seed))


def _in_deal(seed: str) -> Iterator[Prospect]:
    """Hard plays itself, thinking little."""
    rng = Random(seed)
    match = Match().deal(rng=rng)
    while match.turn is not None:
        view = _from_seat_0(match.view(match.turn))
        if len(view.legal) == 1:
            match = match.play(view.legal[0])
            continue
        costs = raced(view, 0, QUICK)
        best = next(iter(costs))
        match = match.play(best)
        fits = len(view.table) <= MOST_ON_THE_TABLE and len(costs) <= MOST_MOVES
        is_wanted = rng.random() < PLAIN_SHARE or best != greediest(view)
        if fits and is_wanted and lead(costs, best) > CLEAR and (idea := theme(view, costs)):
            hand = seed, view.board.stock
            values = tuple(tuple(sorted(card.value for card in cards)) for cards in (view.hand, view.table))
            puzzle = Puzzle.of(view, costs, idea, difficulty=0)
            yield Prospect(puzzle, defies_greed(view, best), len(costs), (hand, values))


def _from_seat_0(view: View) -> View:
    """The same position as the file will give it."""
    return Puzzle.of(view, {}, "", 0).view
