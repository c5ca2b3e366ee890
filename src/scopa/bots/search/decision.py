"""One decision of Hard's, by determinised Monte Carlo: every move is tried in the same guessed deals.

A "world" is one guess at the hidden cards. The moves race: after each round, the clearly beaten drop out.
"""

from collections.abc import Sequence

from scopa.bots.evaluation import Evaluation
from scopa.bots.search.job import ENDGAME_PLAYS, MOST_MOVES, MOST_RUNNING, Task, encode_move, encode_view
from scopa.bots.search.kernels import new_kernel
from scopa.bots.search.networks import mixes_rivals_up, network_name, trust
from scopa.bots.search.samples import Samples
from scopa.rules.board import Board
from scopa.rules.moves import Move
from scopa.rules.view import View

# The budget of one move, in passes through the network, and in positions of the exact search.
WORK, MOST_VISITS = 100_000, 150_000
ROUNDS = 12
# With so many cards in hand, few plays can be read, and the search adds little to the network.
LONG_HAND, LONG_HAND_EFFORT = 8, 0.4
# Of more moves than this, the network's own estimates pick which are played out. `examine` may add one.
SHORTLIST = MOST_RUNNING - 1
# How far off those estimates tend to be about the gap between two moves, in points and in chance of winning.
POINTS_DOUBT, WIN_DOUBT = 0.15, 0.02
# A move is dropped once it is this many standard errors short of gaining this many points.
SURE, NEGLIGIBLE = 2.5, 0.012
# Hard gives up points only for this much more chance of winning the match.
WORTH_POINTS = 0.01
# A closer look at one move ends once its loss is this many standard errors from the line that is asked about.
SETTLED = 3
FEWEST_CHAINS, MOST_CHAINS, WORK_A_CHAIN = 5, 100, 20_000
# In Scopone a chain holds only some 15 worlds, and now and then the network is off by a point. So that
# neither ends a closer look too soon, it takes more chains, and doubts the network so many times more.
FEWEST_CHAINS_IN_SCOPONE, DISTRUST_IN_SCOPONE = 10, 3
# How far off one imagined sample is, in doubts: a single world, and the mean of a chain of them.
ODD_WORLD, ODD_CHAIN = 4, 1


class Decision:
    """A view and its legal moves, with a kernel to try them."""

    def __init__(self, view: View, legal: list[Move], seed: int) -> None:
        # Only a bot's request with a table that no deal can reach has more moves than fit.
        self.view, self.legal = view, legal[:MOST_MOVES]
        self.moves = [encode_move(move) for move in self.legal]
        self.kernel, self.job = new_kernel(network_name(view.rules)), encode_view(view, seed)
        self._ask(Task.START)

    def evaluate(self, effort: float) -> list[Evaluation]:
        share = LONG_HAND_EFFORT if len(self.view.hand) >= LONG_HAND else 1
        return self.solve() or self.estimate(round(WORK * effort * share))

    def solve(self) -> list[Evaluation] | None:
        """Exact values, if no card is hidden and there are not too many captures to try."""
        view = self.view
        if view.rules.players > 2 or view.board.stock:
            return None
        self._ask(Task.SOLVE, self.moves, MOST_VISITS)
        if not self.job.solved:
            return None
        rows = zip(self.legal, *self._values(), strict=True)
        evaluations = [Evaluation(move, margin, 0.0, win) for move, margin, win in rows]
        richest = max(evaluations, key=lambda each: (each.points, each.win))
        safest = max(evaluations, key=lambda each: (each.win, each.points))
        return _ranked(evaluations, safest if safest.win > richest.win + WORTH_POINTS else richest)

    def estimate(self, work: int) -> list[Evaluation]:
        """Play the moves out in rounds, and after each drop those that are clearly beaten."""
        running, points, wins = self._line_up(work // ROUNDS, ODD_WORLD)
        job, horizon = self.job, playout_horizon(self.view.board)
        for spent in range(2, ROUNDS + 1):
            self.play_out(running, horizon, work * spent // ROUNDS)
            points.add(running, job.worlds, job.margins.sums, job.margins.products)
            wins.add(running, job.worlds, job.wins.sums, job.wins.products)
            running = _contenders(running, points, wins)
            if len(running) == 1 or job.work >= work:
                break
        return self._conclude(running, points, wins)

    def examine(self, move: Move, line: float) -> list[Evaluation]:
        """A sequential test: `move` stays in the race until its loss is plainly over or under `line`.

        One chain of worlds can stick to one reading of the plays, and so understate its error. Here each
        round starts a chain of its own, and its mean is one sample.
        """
        job, kept, horizon = self.job, self.legal.index(move), playout_horizon(self.view.board)
        is_scopone = self.view.rules.hand > 3
        shortlist, points, wins = self._line_up(0, ODD_CHAIN, DISTRUST_IN_SCOPONE if is_scopone else 1)
        running, fewest = shortlist, FEWEST_CHAINS_IN_SCOPONE if is_scopone else FEWEST_CHAINS
        for chains in range(1, MOST_CHAINS + 1):
            running = sorted({kept, *running})
            self.estimate_priors(job.work + WORK // ROUNDS)
            self.play_out(running, horizon, job.work + WORK_A_CHAIN)
            points.add_means(running, job.worlds, job.margins.sums)
            wins.add_means(running, job.worlds, job.wins.sums)
            if chains < fewest:
                continue
            running = _contenders(running, points, wins)
            # A move that lost to an earlier leader may be ahead of this one, and must then prove it.
            leader = points.leader(running)
            running += [each for each in shortlist if each not in running and points.gap(each, leader)[0] > 0]
            gaps = [points.gap(rival, kept) for rival in running]
            over = any(gap - SETTLED * error > line for gap, error in gaps)
            under = all(gap + SETTLED * error < line for gap, error in gaps)
            if over or under:
                break
        return self._conclude(running, points, wins)

    def _line_up(self, work: int, odd: float, distrust: float = 1) -> tuple[list[int], Samples, Samples]:
        """The moves worth playing out, and the network's estimates of their margins and chances."""
        margins, chances = self.estimate_priors(work)
        running = sorted(range(len(margins)), key=lambda move: -margins[move])[:SHORTLIST]
        # More doubt also widens the errors that are reported. Distrust leaves the imagined sample as it is.
        faith, odd = trust(self.view.board, len(self.view.hand)) / distrust, odd / distrust
        return running, Samples(margins, POINTS_DOUBT / faith, odd), Samples(chances, WIN_DOUBT / faith, odd)

    def estimate_priors(self, work: int) -> tuple[list[float], list[float]]:
        """The network's margins and chances. The guesses at the hidden hands start here."""
        self._ask(Task.ESTIMATE, self.moves, work, self.view.board.plays_left - 1)
        return self._values()

    def play_out(self, running: list[int], horizon: int, work: int) -> None:
        """Try these moves in one world or more, until this much work is done in all."""
        if len(running) > MOST_RUNNING:
            raise ValueError(f"A job has room to play out {MOST_RUNNING} moves, not {len(running)}.")
        self._ask(Task.PLAY_OUT, [self.moves[move] for move in running], work, horizon)

    def _conclude(self, running: list[int], points: Samples, wins: Samples) -> list[Evaluation]:
        anchor, safest = points.leader(running), wins.leader(running)
        margins, chances = points.values(anchor), wins.values(anchor)
        richest = margins.index(max(margins))
        evaluations = [
            Evaluation(move, margins[index], points.gap(index, richest)[1], min(max(chances[index], 0), 1))
            for index, move in enumerate(self.legal)
        ]
        gain, error = wins.gap(safest, richest)
        choice = safest if gain > max(WORTH_POINTS, SURE * error) else richest
        return _ranked(evaluations, evaluations[choice])

    def _ask(self, task: Task, moves: Sequence[int] = (), limit: int = 0, horizon: int = 0) -> None:
        job = self.job
        job.task, job.count, job.limit, job.horizon = task, len(moves), limit, horizon
        job.moves[: len(moves)] = moves
        self.kernel.perform(job)

    def _values(self) -> tuple[list[float], list[float]]:
        return self.job.margins.values[: len(self.moves)], self.job.wins.values[: len(self.moves)]


def playout_horizon(board: Board) -> int:
    """How many plays are left where a playout stops and the network judges."""
    rules = board.rules
    if rules.hand > 3:
        # Scopone has one long hand: stop at this seat's own play, when it knows the most.
        # The network judges the last four rounds badly, so a playout that would stop there goes on.
        left = board.plays_left - 1 - 2 * rules.players
        return left if left > 4 * rules.players else 0
    if mixes_rivals_up(rules):
        # The judge must be this seat: stop at its first play of the next hand.
        return max(0, board.stock - 1 - len(board.plays) % rules.players)
    # It judges best between hands, when all is public. A last hand that can be solved is played out.
    return 0 if rules.players == 2 and board.stock <= ENDGAME_PLAYS else board.stock


def _contenders(running: list[int], points: Samples, wins: Samples) -> list[int]:
    """The moves that may yet have the most points, or win so much more often that points are no matter."""
    richest = points.leader(running)

    def may_lead(samples: Samples, move: int, by: float) -> bool:
        gap, error = samples.gap(move, richest)
        return move == richest or gap + SURE * error >= by

    return [
        move for move in running if may_lead(points, move, NEGLIGIBLE) or may_lead(wins, move, WORTH_POINTS)
    ]


def _ranked(evaluations: list[Evaluation], choice: Evaluation) -> list[Evaluation]:
    return sorted(evaluations, key=lambda each: (each is not choice, -each.points))
