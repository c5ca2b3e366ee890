"""Calling our functions as a device does: in Pyodide, with the kernel as WebAssembly. Node runs both."""

import pickle
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from scopa.site.device_files import cache_folder
from scopa.site.kernel import webassembly
from scopa.site.pyodide import unpack


@dataclass
class Pyodide:
    node: subprocess.Popen[str]

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        assert self.node.stdout
        print(pickle.dumps(partial(function, *arguments)).hex(), file=self.node.stdin, flush=True)
        return pickle.loads(bytes.fromhex(self.node.stdout.readline()))


@contextmanager
def start_pyodide() -> Iterator[Pyodide]:
    with TemporaryDirectory() as folder:
        unpack(cache_folder(), Path(folder))
        Path(folder, "kernel.wasm").write_bytes(webassembly())
        command = ["node", str(Path(__file__).with_suffix(".js")), folder]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
            yield Pyodide(node)
