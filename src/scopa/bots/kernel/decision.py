"""One decision of Hard's, by determinised Monte Carlo: every move is tried in the same guessed deals.

A "world" is one guess at the hidden cards. The moves race: after each round, the clearly beaten drop out.
"""

import numpy as np

from scopa.bots.evaluation import Evaluation
from scopa.bots.kernel.cards import encode_cards, encode_move
from scopa.bots.kernel.endgame import MARGINS, Payoffs
from scopa.bots.kernel.memory import ENDGAME_PLAYS, new_frames, new_memory
from scopa.bots.kernel.networks import network_for
from scopa.bots.kernel.odds import win_chance
from scopa.bots.kernel.position import blank_position
from scopa.bots.kernel.samples import Samples
from scopa.bots.kernel.search import Floats, estimate_priors, play_out, replay, solve_moves
from scopa.bots.kernel.worlds import Search
from scopa.rules.board import Board
from scopa.rules.moves import Move
from scopa.rules.view import View

# The budget of one move, in passes through the network, and in positions of the exact search.
WORK, MOST_VISITS = 100_000, 150_000
ROUNDS, MOST_WORLDS_A_ROUND = 12, 400
# Of more moves than this, the network's own estimates pick which are played out.
SHORTLIST = 20
# How far off those estimates tend to be about the gap between two moves, in points and in chance of winning.
POINTS_DOUBT, WIN_DOUBT = 0.15, 0.02
# A move is dropped once it is this many standard errors short of gaining this many points.
SURE, NEGLIGIBLE = 2.5, 0.012
# Hard gives up points only for this much more chance of winning the match.
WORTH_POINTS = 0.01
# A closer look at one move ends once its loss is this many standard errors from the line that is asked about.
SETTLED = 3
FEWEST_CHAINS, MOST_CHAINS, WORK_A_CHAIN = 5, 100, 20_000
# How far off one imagined sample is, in doubts: a single world, and the mean of a chain of them.
ODD_WORLD, ODD_CHAIN = 4, 1


class Decision:
    """A view and its legal moves, encoded for the compiled functions in `search`."""

    def __init__(self, view: View, legal: list[Move], seed: int) -> None:
        board, network = view.board, network_for(view.rules)
        self.view, self.legal, self.memory = view, legal, new_memory(seed)
        self.moves = np.array([encode_move(move) for move in self.legal], np.int64)
        played = np.array([encode_move(move) for move in board.moves], np.int64)
        history = blank_position(view.rules, board.dealer).repeat(len(played) + 1)
        # Nobody is assumed to draw conclusions from Hard's plays, so it neither bluffs nor signals.
        history["unread"] = 1 << view.seat
        replay(history, encode_cards(board.opening), played, encode_cards(view.hand))
        dealt = len(played) - len(played) % (view.rules.players * view.rules.hand)
        self.search = Search(network, self.memory, new_frames(), history[dealt:], played[dealt:])

    def evaluate(self, effort: float) -> list[Evaluation]:
        return self.solve() or self.estimate(round(WORK * effort))

    def solve(self) -> list[Evaluation] | None:
        """Exact values, if no card is hidden and there are not too many captures to try."""
        view = self.view
        if view.rules.players > 2 or view.board.stock:
            return None
        totals = np.moveaxis(np.indices(MARGINS.shape, np.float64), 0, -1) + view.scores
        points = self._solve_for(MARGINS)
        wins = points and self._solve_for(win_chance(totals, 0, view.rules.target, 0) - 0.5)
        if not points or not wins:
            return None
        rows = zip(self.legal, points, wins, strict=True)
        evaluations = [Evaluation(move, margin + 0.0, 0.0, win + 0.5) for move, margin, win in rows]
        richest = max(evaluations, key=lambda each: (each.points, each.win))
        safest = max(evaluations, key=lambda each: (each.win, each.points))
        return _ranked(evaluations, safest if safest.win > richest.win + WORTH_POINTS else richest)

    def _solve_for(self, payoffs: Payoffs) -> list[float]:
        values = np.empty(len(self.moves))
        done = solve_moves(self.search, self.moves, payoffs, MOST_VISITS, values)
        return values.tolist() if done else []

    def estimate(self, work: int) -> list[Evaluation]:
        """Play the moves out in rounds, and after each drop those that are clearly beaten."""
        running, points, wins = self._line_up(work // ROUNDS, ODD_WORLD)
        horizon = _horizon(self.view.board)
        for spent in range(2, ROUNDS + 1):
            results = self.play_out(running, horizon, work * spent // ROUNDS)
            points.add(running, self._margins(results))
            wins.add(running, self._wins(results, horizon))
            running = _contenders(running, points, wins)
            if len(running) == 1 or self.memory["work"] >= work:
                break
        return self._conclude(running, points, wins)

    def examine(self, move: Move, line: float) -> list[Evaluation]:
        """A sequential test: `move` stays in the race until its loss is plainly over or under `line`.

        One chain of worlds can stick to one reading of the plays, and so understate its error. Here each
        round starts a chain of its own, and its mean is one sample.
        """
        kept, horizon = self.legal.index(move), _horizon(self.view.board)
        running, points, wins = self._line_up(0, ODD_CHAIN)
        for chains in range(1, MOST_CHAINS + 1):
            running = sorted({kept, *running})
            self.estimate_priors(int(self.memory["work"]) + WORK // ROUNDS)
            results = self.play_out(running, horizon, int(self.memory["work"]) + WORK_A_CHAIN)
            points.add(running, self._margins(results).mean(axis=0, keepdims=True))
            wins.add(running, self._wins(results, horizon).mean(axis=0, keepdims=True))
            if chains < FEWEST_CHAINS:
                continue
            running = _contenders(running, points, wins)
            gaps = [points.gap(rival, kept) for rival in running]
            over = any(gap - SETTLED * error > line for gap, error in gaps)
            under = all(gap + SETTLED * error < line for gap, error in gaps)
            if over or under:
                break
        return self._conclude(running, points, wins)

    def _line_up(self, work: int, odd: float) -> tuple[list[int], Samples, Samples]:
        """The moves worth playing out, and the network's estimates of their margins and chances."""
        priors = self.estimate_priors(work)
        margins, chances = self._margins(priors), self._wins(priors, self.view.board.plays_left - 1)
        running: list[int] = np.argsort(-margins, kind="stable")[:SHORTLIST].tolist()
        return running, Samples(margins, POINTS_DOUBT, odd), Samples(chances, WIN_DOUBT, odd)

    def estimate_priors(self, work: int) -> Floats:
        """The network's points by move and side. The guesses at the hidden hands start here."""
        points = np.empty((len(self.moves), 3))
        estimate_priors(self.search, self.moves, work, points)
        return points

    def play_out(self, running: list[int], horizon: int, work: int) -> Floats:
        """Points by world, move and side, for one world or more, until this much work is done in all."""
        points = np.empty((MOST_WORLDS_A_ROUND, len(running), 3))
        return points[: play_out(self.search, self.moves[running], horizon, work, points)]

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

    def _margins(self, points: Floats) -> Floats:
        sides = self.view.rules.sides
        shares = np.where(np.arange(3) == self.view.side, 1, -1 / (sides - 1))
        return points @ shares

    def _wins(self, points: Floats, plays_left: int) -> Floats:
        totals = points[..., : self.view.rules.sides] + self.view.scores
        return win_chance(totals, self.view.side, self.view.rules.target, plays_left)


def _horizon(board: Board) -> int:
    """How many plays are left where a playout stops and the network judges."""
    rules = board.rules
    if rules.hand > 3:
        # Scopone has one long hand: stop at this seat's own play, when it knows the most.
        left = board.plays_left - 1 - 2 * rules.players
        return left if left > rules.players else 0
    if rules.players == 3:
        # The network is weakest here, where what one rival gains is only half a loss: look a hand further.
        return max(0, board.stock - rules.players * rules.hand)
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
