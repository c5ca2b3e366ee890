"""Which network judges which game, and how one is stored: eight bits a weight, and a scale for each row."""

from functools import cache
from pathlib import Path

import numpy as np

from scopa.bots.kernel.network import Network, blank_network
from scopa.rules.options import SWITCHES, Rules

FOLDER = Path(__file__).parents[1] / "weights"


def network_name(rules: Rules) -> str:
    """Each network is trained on the games that this gives it, and on no others."""
    if not rules.game.takes_equal:
        return "fifteen"
    if rules.players == 3 or rules.hand > 3 or any(getattr(rules, switch) for switch in SWITCHES):
        return "house"
    return "duel" if rules.players == 2 else "partners"


def network_for(rules: Rules) -> Network:
    return load_network(FOLDER / f"{network_name(rules)}.npz")


@cache
def load_network(path: Path) -> Network:
    with np.load(path, allow_pickle=False) as stored:
        steps, scales = stored["steps"], stored["scales"]
    network = blank_network(len(steps))
    np.multiply(steps, scales, out=network)
    return network


def save_network(network: Network, path: Path) -> None:
    # Finer steps than this change no move, and only make the file larger.
    scales = np.maximum(np.abs(network).max(axis=1, keepdims=True) / 63, np.float32(1 / 400))
    np.savez_compressed(path, steps=np.rint(network / scales).astype(np.int8), scales=scales)
