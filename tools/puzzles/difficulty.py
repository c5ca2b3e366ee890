"""How hard a puzzle is: how many of a panel of weak solvers miss it, and how much there is to work out."""

from math import log2
from statistics import fmean

from benchmarks.coach import follow_ideas
from scopa.bots.levels import choose
from scopa.coach.hints import greediest
from scopa.rules.moves import Move
from scopa.rules.view import View

HARDEST = 10
STEPS_A_MISS = 1.6
EASY_SEEDS, GLANCE_SEEDS = range(20), range(4)


def misses(view: View, best: Move) -> dict[str, float]:
    """How often each solver plays another move."""
    return {
        "greediest": greediest(view) != best,
        "easy": fmean(choose("easy", view, seed) != best for seed in EASY_SEEDS),
        "medium": choose("medium", view, 0) != best,
        "ideas": follow_ideas(view) != best,
        "glance": fmean(choose("hard", view, seed, effort=0) != best for seed in GLANCE_SEEDS),
    }


def difficulty(view: View, best: Move) -> int:
    breadth = log2(len(view.legal)) - 1
    depth = len(view.hand) / view.rules.hand if not view.board.stock else 0
    return min(HARDEST, 1 + int(STEPS_A_MISS * (sum(misses(view, best).values()) + breadth + depth)))
