"""Two players and the same cards: each shuffle is played once for every side that the first can take."""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from random import Random

from scopa.bots import hard
from scopa.bots.arena.program import Program
from scopa.bots.levels import LEVELS, choose
from scopa.rules.errors import ScopaError
from scopa.rules.match import Match
from scopa.rules.moves import Move
from scopa.rules.options import STANDARD, Rules, Side
from scopa.rules.scoring import sole_highest
from scopa.rules.view import View


@dataclass(frozen=True, slots=True)
class Contest:
    """Each of `players` is a level, `random` or a command. Of three sides, the second player takes two."""

    players: tuple[str, str]
    rules: Rules = STANDARD
    matches: bool = False
    seed: int = 0
    timeout: float = 30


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


@dataclass(slots=True)
class Round:
    """One shuffle. `scores[n]` are the final scores by side with the first player on side n; side 0 leads."""

    number: int
    scores: list[tuple[int, ...]] = field(default_factory=list)
    winners: list[Side | None] = field(default_factory=list)
    timings: tuple[Timing, Timing] = field(default_factory=lambda: (Timing(), Timing()))


class _Player:
    def __init__(self, title: str, name: str, timeout: float, resources: ExitStack) -> None:
        self.title, self.name, self.program, self.started = title, name, None, False
        # `scopa bot hard` then finds the search compiled, which could outlast the time for its first answer.
        if name == "hard" or " bot hard" in name:
            hard.warm_up()
        if name not in (*LEVELS, "random"):
            with self._blamed("could not start"):
                self.program = resources.enter_context(closing(Program(name, timeout)))

    def play(self, match: Match, view: View, rng: Random, timing: Timing) -> Match:
        clock = time.perf_counter if self.program else time.process_time
        with self._blamed(f"failed at play {len(view.board.plays) + 1} of a deal"):
            start = clock()
            move = self._choose(view, rng)
            seconds = clock() - start
        # The first answer includes starting up.
        if self.started:
            timing.add(Timing(1, seconds, seconds))
        self.started = True
        with self._blamed("played the illegal move", move):
            return match.play(move)

    def _choose(self, view: View, rng: Random) -> Move:
        if self.program:
            return self.program(view)
        if self.name in LEVELS:
            return choose(self.name, view, rng.getrandbits(32))
        return rng.choice(view.legal)

    @contextmanager
    def _blamed(self, *deed: object) -> Iterator[None]:
        try:
            yield
        except ScopaError as error:
            sentence = f"Player {self.title}, {self.name!r}, {' '.join(map(str, deed))}. {error}"
            raise ScopaError("bot_failed", "{sentence}", sentence=sentence) from None


def play_rounds(contest: Contest, numbers: range) -> Generator[Round, None, None]:
    """A round follows from the seed and its number alone, however the work is shared."""
    with ExitStack() as resources:
        players = [
            _Player(title, name, contest.timeout, resources)
            for title, name in zip("AB", contest.players, strict=True)
        ]
        for number in numbers:
            played = Round(number)
            for side in range(contest.rules.sides):
                match = _play(contest, players, side, played)
                played.scores.append(match.scores)
                # All ten coins can win a match from behind.
                played.winners.append(sole_highest(match.scores) if match.winner is None else match.winner)
            yield played


def _play(contest: Contest, players: Sequence[_Player], first: Side, played: Round) -> Match:
    shuffles = Random(f"{contest.seed} {played.number}")
    rng = Random(f"{contest.seed} {played.number} {first}")
    match = Match(contest.rules).deal(dealer=contest.rules.players - 1, rng=shuffles)
    while True:
        while match.turn is not None:
            view = match.view(match.turn)
            index = view.side != first
            match = players[index].play(match, view, rng, played.timings[index])
        if match.winner is not None or not contest.matches:
            return match
        match = match.deal(rng=shuffles)
