"""Hard: plays each legal move out over deals that fit what its seat has seen, and solves the last hand."""

from random import Random

from scopa.bots.evaluation import Evaluation
from scopa.bots.turn import moves_to_weigh, seeded_rng
from scopa.rules.match import Match
from scopa.rules.view import View


def evaluate(view: View, seed: int = 0, effort: float = 1.0) -> list[Evaluation]:
    """Every legal move: Hard's choice first, then the rest by their points."""
    # The one way into the kernel. It loads NumPy and Numba, which the server's own process never should.
    from scopa.bots.kernel.decision import Decision

    return Decision(view, moves_to_weigh(view), seeded_rng(view, seed).getrandbits(64)).evaluate(effort)


def warm_up() -> None:
    """Compile the kernel, or load it from the cache, so that no move has to wait."""
    match = Match().deal(rng=Random(0))
    while (seat := match.turn) is not None:
        view = match.view(seat)
        if view.board.plays_left in (view.rules.plays, view.rules.players * view.rules.hand):
            evaluate(view, effort=0)
        match = match.play(view.legal[0])
