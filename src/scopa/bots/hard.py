"""Hard: plays each legal move out over deals that fit what its seat has seen, and solves the last hand."""

from random import Random

from scopa.bots.evaluation import Evaluation
from scopa.bots.search.decision import Decision
from scopa.bots.turn import moves_to_weigh, seeded_rng
from scopa.rules.match import Match
from scopa.rules.moves import Move
from scopa.rules.view import View


def evaluate(view: View, seed: int = 0, effort: float = 1.0) -> list[Evaluation]:
    """Every legal move: Hard's choice first, then the rest by their points."""
    return _decision(view, seed).evaluate(effort)


def examine(view: View, move: Move, line: float, seed: int) -> list[Evaluation]:
    """The same, searched for as long as it takes to tell whether `move` gives up more than `line` points."""
    decision = _decision(view, seed)
    return decision.solve() or decision.examine(move, line)


def _decision(view: View, seed: int) -> Decision:
    return Decision(view, moves_to_weigh(view), seeded_rng(view, seed).getrandbits(64))


def warm_up() -> None:
    """Compile the kernel, or load it from the cache, so that no move has to wait."""
    match = Match().deal(rng=Random(0))
    evaluate(match.view(match.deals[0].board.turn), effort=0)
