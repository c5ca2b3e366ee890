"""What Python asks of the kernel: start on a view, then solve, estimate or play out its moves, or foresee."""

from typing import Any, TypeAlias

import numpy as np

from scopa.bots.kernel.declarations import declare_if_due
from scopa.bots.kernel.endgame import GAVE_UP, Aim, Frames, final_payoff, solve
from scopa.bots.kernel.jit import compiled, entry, inlined, inlined_early
from scopa.bots.kernel.memory import Memory
from scopa.bots.kernel.network import Network, expected_points
from scopa.bots.kernel.odds import Race, win_chance
from scopa.bots.kernel.policy import play_on
from scopa.bots.kernel.position import Position, Positions, deal_if_due, play, set_table, unseen_by
from scopa.bots.kernel.scoring import Points, margin
from scopa.bots.kernel.worlds import Search, deal_unseen, first_world, next_world
from scopa.bots.search import job as plain
from scopa.bots.search.job import Task

Job: TypeAlias = Any
JOB = np.dtype(plain.Job)

STEPS_A_WORLD, SETTLING_SWEEPS, MOST_WORLDS = 8, 5, 400
# Only a table with hundreds of captures makes the steps between two worlds this much work.
GUESSING_A_WORLD = 2000


@entry
def perform(job: Job, network: Network, memory: Memory, frames: Frames, history: Positions) -> None:
    """Do the job's task. The last three are working memory, which lasts from one `START` to the next."""
    played = job.played[job.dealt : job.plays]
    search = Search(network, memory, frames, job.styles, history[job.dealt :], played)
    if job.task == Task.START:
        start(job, memory, history)
    elif job.task == Task.SOLVE:
        job.solved = _solve(job, memory, frames, history[job.plays])
    elif job.task == Task.ESTIMATE:
        _estimate(job, search, history[job.plays])
    elif job.task == Task.PLAY_OUT:
        _play_out(job, search)
    else:
        _foresee(job, search, history[job.plays])
    job.work = memory.work


@compiled
def start(job: Job, memory: Memory, history: Positions) -> None:
    """Fill in the position after each move, and give the last its mover's hand.

    Other hands mean nothing, unless they lie face up.
    """
    memory.rng, memory.work = job.seed, 0
    for place in range(len(memory.remembered_hands)):
        memory.remembered_hands[place] = 0
    history[0] = job.blank
    set_table(history[0], job.blank.table)
    for index in range(job.plays + 1):
        if index:
            history[index] = history[index - 1]
            play(history[index], job.played[index - 1])
        position = history[index]
        deal_if_due(position)
        if job.shown[index]:
            position.hands[position.turn] = job.shown[index]
            declare_if_due(position)
    now = history[job.plays]
    now.hands[now.turn] = job.hand


@compiled
def _solve(job: Job, memory: Memory, frames: Frames, now: Position) -> bool:
    """Exact values in a two-player deal's last hand. False if either kind needs too many positions."""
    line, race = memory.line, _race(job)
    for aim in (Aim.POINTS, Aim.MATCH):
        values, even = (job.wins.values, 0.5) if aim == Aim.MATCH else (job.margins.values, 0.0)
        limit = job.limit
        for index in range(job.count):
            memory.line = now
            line.hands[1 - now.turn] = unseen_by(now, now.turn)
            play(line, job.moves[index])
            if not line.plays_left:
                values[index] = even + final_payoff(line, aim, race, now.side)
                continue
            reply, payoff, visited = solve(frames, line, aim, race, limit)
            if reply == GAVE_UP:
                return False
            values[index] = even - payoff
            limit -= visited
    return True


@inlined_early
def _estimate(job: Job, search: Search, now: Position) -> None:
    """The network's own values. Also starts the chain of worlds, and lets it settle."""
    memory = search.memory
    for index in range(job.count):
        memory.line = now
        play(memory.line, job.moves[index])
        points = expected_points(search.network, memory.line, now.turn, memory.signals)
        _judge(job, index, now.side, memory.line, points)
    first_world(search)
    next_world(search, SETTLING_SWEEPS * now.held, job.limit)


@inlined_early
def _play_out(job: Job, search: Search) -> None:
    """Try every move up to the horizon in world after world, at least one, while the work lasts."""
    network, memory, frames, line = search.network, search.memory, search.frames, search.memory.line
    job.worlds = 0
    while not job.worlds or (job.worlds < MOST_WORLDS and memory.work < job.limit):
        next_world(search, min(STEPS_A_WORLD, 2 * memory.world.held), memory.work + GUESSING_A_WORLD)
        rng = memory.rng
        for index in range(job.count):
            # Every move meets the same cards and the same chances: common random numbers.
            memory.line, memory.rng = memory.world, rng
            play(line, job.moves[index])
            points = play_on(network, memory, frames, job.horizon, memory.world.turn)
            _judge(job, index, memory.world.side, line, points)
        _add_world(job, job.margins)
        _add_world(job, job.wins)
        job.worlds += 1
        memory.work += job.count


@inlined_early
def _foresee(job: Job, search: Search, now: Position) -> None:
    """Each side's mean margin at the horizon, over dealings of the hands that are not known."""
    memory, margins, seed, known = search.memory, job.margins.values, search.memory.rng, 0
    for seat in range(now.players):
        now.hands[seat] = job.known[seat]
        known |= (job.known[seat] > 0) << seat
    margins[0] = margins[1] = margins[2] = 0
    for _ in range(job.limit):
        # The playouts leave the dealings' random numbers alone, so that a seed always deals alike.
        memory.world, memory.rng = now, seed
        deal_unseen(memory, known)
        memory.line, seed = memory.world, memory.rng
        # No seat has the number `players`, so all of them break near ties by chance.
        points = play_on(search.network, memory, search.frames, job.horizon, now.players)
        for side in range(now.sides):
            margins[side] += margin(now, points, side) / job.limit


@compiled
def _judge(job: Job, index: int, side: int, reached: Position, points: Points) -> None:
    """Note what a move is worth to the side that makes it, if it leads to this position and these points."""
    job.margins.values[index] = margin(reached, points, side)
    job.wins.values[index] = win_chance(_race(job), reached, points, int(side))


@inlined
def _race(job: Job) -> Race:
    scores = (job.scores[0], job.scores[1], job.scores[2])
    return Race(scores, job.target, job.points_a_deal, job.variance_a_play)


@compiled
def _add_world(job: Job, measure: Any) -> None:
    """Add the values to the sums and the products, which the first world starts afresh."""
    values, sums, products = measure.values, measure.sums, measure.products
    for one in range(job.count):
        sums[one] = values[one] + (sums[one] if job.worlds else 0.0)
        for other in range(job.count):
            pair = one * job.count + other
            products[pair] = values[one] * values[other] + (products[pair] if job.worlds else 0.0)
