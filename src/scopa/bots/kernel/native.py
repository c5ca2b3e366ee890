"""The kernel as Numba compiles it for this machine."""

from functools import cache

import numpy as np

from scopa.bots.kernel.machine import LANES
from scopa.bots.kernel.memory import new_frames, new_history, new_memory
from scopa.bots.kernel.network import Network, blank_network
from scopa.bots.kernel.tasks import JOB, perform
from scopa.bots.search.job import Job
from scopa.bots.search.networks import read_weights


class Kernel:
    """A network, and working memory for one decision."""

    def __init__(self, network: str) -> None:
        self.network = load_network(network)
        self.memory, self.frames, self.history = new_memory(0), new_frames(), new_history()

    def perform(self, job: Job) -> None:
        perform(np.frombuffer(memoryview(job), JOB)[0], self.network, self.memory, self.frames, self.history)


@cache
def load_network(name: str) -> Network:
    weights = np.reshape(read_weights(name), (-1, LANES))
    network = blank_network(len(weights))
    network[:] = weights
    return network
