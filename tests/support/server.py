"""A real `scopa serve` on a free loopback port."""

import os
import re
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Self, TypeVar

T = TypeVar("T")
# Only a hang should reach this. On a slow, busy machine Pyodide alone can take a minute to start.
PATIENCE_SECONDS = 150


def wait_for(condition: Callable[[], T | None], seconds: float = PATIENCE_SECONDS) -> T:
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s in vain"
        time.sleep(0.02)
    return value


def clean_environment(**variables: str) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not name.startswith("SCOPA_")} | variables


class Server:
    """A restart keeps the port and the database.

    Rate limits are off and the search loads only when first needed, unless `env` says otherwise.
    """

    process: subprocess.Popen[bytes]

    def __init__(self, folder: Path | str, *flags: str, env: dict[str, str] | None = None) -> None:
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database_file = self.folder / "scopa.db"
        self.flags = flags
        self.env = {
            "SCOPA_DATABASE": f"sqlite:///{self.database_file}",
            "SCOPA_RATE_LIMITS": "off",
            "SCOPA_WARM_UP": "off",
        } | (env or {})
        self.port = 0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self) -> str:
        """All that it has printed and logged, over every start."""
        return self._log.read_text() if self._log.exists() else ""

    @property
    def _log(self) -> Path:
        return self.folder / "server.log"

    def start(self) -> Self:
        self.launch()
        try:
            return self.wait_until_ready()
        except BaseException:
            self.kill()
            raise

    def launch(self) -> Self:
        self._earlier = len(self.output)
        command = [sys.executable, "-m", "scopa", "serve", "--no-browser", "--port", str(self.port)]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, *self.flags],
                env=clean_environment(**self.env),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        return self

    def wait_until_ready(self) -> Self:
        def announced() -> re.Match[str] | None:
            assert self.process.poll() is None, self.output
            return re.search(r"Scopa is at \S+:(\d+) ", self.output[self._earlier :])

        self.port = int(wait_for(announced)[1])
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        direct.open(f"{self.url}/healthz", timeout=PATIENCE_SECONDS).close()
        return self

    def stop(self) -> None:
        """SIGTERM."""
        self.process.terminate()
        try:
            self.process.wait(PATIENCE_SECONDS)
        finally:
            self.kill()

    def kill(self) -> None:
        """SIGKILL."""
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
