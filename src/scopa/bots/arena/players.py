"""Who can play in the arena, how long they take, and what is said when one fails."""

import random
import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from scopa.bots import hard
from scopa.bots.arena.function import Function
from scopa.bots.arena.program import Program
from scopa.bots.arena.protocol import ProtocolError, write_request
from scopa.bots.levels import LEVELS, choose
from scopa.bots.search.job import encode_move, encode_view
from scopa.rules.errors import ScopaError
from scopa.rules.match import Match
from scopa.rules.moves import Move
from scopa.rules.view import View

Chooser: TypeAlias = Callable[[View, random.Random], Move]

ITERATIONS = 4000
_ISMCTS = re.compile(r"ismcts(?::(\W*\d.*))?")
# A Python file that can't be run is meant as a function too, and is told how to name one.
_FUNCTION = re.compile(r"[\w./\\-]+(:[\w.]+|\.py)")


@dataclass(slots=True)
class Timing:
    """How long a player's moves took, in seconds."""

    moves: int = 0
    total: float = 0
    worst: float = 0

    def add(self, other: "Timing") -> None:
        self.moves += other.moves
        self.total += other.total
        self.worst = max(self.worst, other.worst)


class Player:
    def __init__(self, title: str, name: str, timeout: float, resources: ExitStack) -> None:
        self.title, self.name, self._started = title, name, False
        self._clock = time.process_time
        with self._blamed("could not start"):
            self._choose = self._chooser(timeout, resources)

    def _chooser(self, timeout: float, resources: ExitStack) -> Chooser:
        name = self.name
        is_function = _FUNCTION.fullmatch(name) and not shutil.which(name)
        if name in LEVELS:
            return lambda view, rng: choose(name, view, rng.getrandbits(32))
        if name == "random":
            return lambda view, rng: rng.choice(view.legal)
        if found := _ISMCTS.fullmatch(name):
            if found[1] and not re.fullmatch(r"[1-9][0-9]{0,5}", found[1]):
                raise ProtocolError("Its iterations must be a number from 1 to 999999.")
            return partial(_ismcts, int(found[1] or ITERATIONS))
        # These may use Hard's search, and compiling that could outlast the time for their first answer.
        if is_function or " bot hard" in name:
            hard.warm_up()
        if is_function:
            return partial(_seeded, resources.enter_context(closing(Function(name, timeout))))
        self._clock, program = time.perf_counter, resources.enter_context(closing(Program(name, timeout)))
        return lambda view, _: program(view)

    def play(self, match: Match, view: View, rng: random.Random, timing: Timing) -> Match:
        with self._blamed(f"failed at play {len(view.board.plays) + 1} of a deal", view):
            start = self._clock()
            move = self._choose(view, rng)
            seconds = self._clock() - start
        # The first answer includes starting up.
        if self._started:
            timing.add(Timing(1, seconds, seconds))
        self._started = True
        with self._blamed(f"played the illegal move {move}", view):
            return match.play(move)

    @contextmanager
    def _blamed(self, deed: str, view: View | None = None) -> Iterator[None]:
        try:
            yield
        except ScopaError as error:
            position = f"\nThe position, as a request:\n{write_request(view)}" if view else ""
            sentence = f"Player {self.title}, {self.name!r}, {deed}. {error}{position}"
            raise ScopaError("bot_failed", "{sentence}", sentence=sentence) from None


def _seeded(function: Function, view: View, rng: random.Random) -> Move:
    """The arena's seed also repeats a function that uses `random`."""
    random.seed(rng.getrandbits(32))
    return function(view)


def _ismcts(iterations: int, view: View, rng: random.Random) -> Move:
    from scopa.bots.kernel.ismcts import most_visited

    legal = {encode_move(move): move for move in view.legal}
    if len(legal) == 1:
        return view.legal[0]
    return legal[most_visited(encode_view(view, rng.getrandbits(64)), iterations)]
