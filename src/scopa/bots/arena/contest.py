"""Two players and the same cards: each shuffle is played once for every side that the first can take."""

from collections.abc import Generator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from scopa.bots.arena.luck import luck
from scopa.bots.arena.players import Player, Timing
from scopa.bots.arena.saving import save
from scopa.rules.match import Match
from scopa.rules.options import STANDARD, Rules, Side
from scopa.rules.scoring import sole_highest


@dataclass(frozen=True, slots=True)
class Contest:
    """Of three sides, the second of `players` takes two.

    A `raw` contest leaves the luck in its margin. Each game is saved in `folder`, if there is one.
    """

    players: tuple[str, str]
    rules: Rules = STANDARD
    matches: bool = False
    seed: int = 0
    timeout: float = 30
    raw: bool = False
    folder: Path | None = None

    @property
    def subtracts_luck(self) -> bool:
        """Scopone has one dealing, whose luck is gone once it has been played from both sides."""
        return not self.raw and self.rules.hand == 3


@dataclass(slots=True)
class Round:
    """One shuffle. Entry n of each list is the game with the first player on side n; side 0 leads.

    `scores` are the final ones by side, and `luck` is what the cards added to the first player's margin.
    """

    number: int
    scores: list[tuple[int, ...]] = field(default_factory=list)
    winners: list[Side | None] = field(default_factory=list)
    timings: tuple[Timing, Timing] = field(default_factory=lambda: (Timing(), Timing()))
    luck: list[float] = field(default_factory=list)


def play_rounds(contest: Contest, numbers: range) -> Generator[Round, None, None]:
    """A round follows from the seed and its number alone, however the work is shared."""
    with ExitStack() as resources:
        players = [
            Player(title, name, contest.timeout, resources)
            for title, name in zip("AB", contest.players, strict=True)
        ]
        for number in numbers:
            played = Round(number)
            for side in range(contest.rules.sides):
                match = _play(contest, players, side, played)
                played.scores.append(match.scores)
                # All ten coins can win a match from behind.
                played.winners.append(sole_highest(match.scores) if match.winner is None else match.winner)
                if contest.subtracts_luck:
                    rng = Random(f"luck {contest.seed} {number}")
                    played.luck.append(sum(luck(deal, side, rng) for deal in match.deals))
                if contest.folder:
                    save(contest.folder, number + 1, match, contest.players, side, played.winners[-1])
            yield played


def _play(contest: Contest, players: Sequence[Player], first: Side, played: Round) -> Match:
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
