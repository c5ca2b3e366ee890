"""Which build of the kernel does the jobs: Numba's, unless a browser has plugged in the WebAssembly."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Protocol, TypeAlias

from scopa.bots.search.job import Job, Task
from scopa.bots.search.networks import read_weights

# What `loadKernel` gives in `device/kernel.js`. It answers in the job itself, and keeps the last weights.
Perform: TypeAlias = Callable[[memoryview, memoryview | None], None]


class Kernel(Protocol):
    def perform(self, job: Job) -> None: ...


def _native(network: str) -> Kernel:
    # This loads NumPy and Numba, which the server's own process never should, and a browser can't.
    from scopa.bots.kernel import native

    return native.Kernel(network)


@dataclass
class _WebAssembly:
    """The module has one working memory, so each decision must end before the next one starts."""

    call: Perform
    network: str

    def perform(self, job: Job) -> None:
        self.call(memoryview(job).cast("B"), _weights(self.network) if job.task == Task.START else None)


@cache
def _weights(network: str) -> memoryview:
    return memoryview(read_weights(network)).cast("B")


_chosen: Callable[[str], Kernel] = _native


def new_kernel(network: str) -> Kernel:
    return _chosen(network)


def use_webassembly(perform: Perform) -> None:
    global _chosen
    _chosen = partial(_WebAssembly, perform)
