"""Random deals a second, compiled and in the readable rules, and the speed of the value network."""

import time
from collections.abc import Callable
from random import Random

import typer
from rich.console import Console
from rich.table import Table

from benchmarks.strength import GAMES
from scopa import Match, Rules
from scopa.bots.kernel.jit import entry
from scopa.bots.kernel.memory import Memory, below, new_memory, shuffle_stock
from scopa.bots.kernel.native import load_network
from scopa.bots.kernel.network import Network
from scopa.bots.kernel.policy import weigh_moves
from scopa.bots.kernel.position import Position, blank_position, deal_if_due, lay_opening, list_moves, play
from scopa.bots.kernel.scoring import final_points
from scopa.bots.search.job import DECK_SIZE
from scopa.bots.search.networks import network_name

MEASURED = ("Two players", "Partners", "Scopone scientifico", "Scopa a 15")


@entry
def compiled_deals(network: Network, memory: Memory, game: Position, deals: int, at_random: bool) -> float:
    """Shuffle, list every legal move at every turn, and score. The sum keeps the work from being skipped."""
    position, points = memory.line, 0.0
    for _ in range(deals):
        memory.line = game
        shuffle_stock(memory, position, DECK_SIZE)
        lay_opening(position)
        while position.plays_left:
            deal_if_due(position)
            if at_random:
                play(position, memory.moves[below(memory, list_moves(position, memory.moves))])
            else:
                play(position, memory.moves[weigh_moves(network, memory, position)[1]])
        points += sum(final_points(position))
    return points


def readable_deals(rules: Rules, deals: int) -> None:
    rng = Random(0)
    for _ in range(deals):
        match = Match(rules).deal(rng=rng)
        while match.turn is not None:
            match = match.play(rng.choice(match.deals[-1].legal))


def rate(work: Callable[[int], object], deals: int, repeats: int) -> float:
    """Deals a second of CPU time, in the best of several runs."""
    work(1)
    times = []
    for _ in range(repeats):
        started = time.process_time()
        work(deals)
        times.append(time.process_time() - started)
    return deals / min(times)


def measure(rules: Rules, repeats: int) -> list[str]:
    network, memory = load_network(network_name(rules)), new_memory(0)
    game = blank_position(rules, dealer=0)[0]
    compiled = rate(lambda deals: compiled_deals(network, memory, game, deals, True), 100_000, repeats)
    readable = rate(lambda deals: readable_deals(rules, deals), 200, repeats)
    judged = rate(lambda deals: compiled_deals(network, memory, game, deals, False), 2_000, repeats)
    passes_a_deal = memory["work"] / (2_000 * repeats + 1)
    return [f"{compiled:,.0f}", f"{compiled / readable:.0f}×", f"{judged * passes_a_deal / 1e6:.1f} million"]


def main(repeats: int = typer.Option(5, min=1)) -> None:
    table = Table("Game", "Random deals a second", "Against the readable rules", "Network passes a second")
    for name in MEASURED:
        table.add_row(name, *measure(GAMES[name], repeats))
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
