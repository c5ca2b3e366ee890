"""A real `scopa serve` on a free loopback port."""

import os
import re
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

PATIENCE_SECONDS = 60


def wait_for(condition, seconds=PATIENCE_SECONDS):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s in vain"
        time.sleep(0.02)
    return value


def clean_environment(**variables):
    return {name: value for name, value in os.environ.items() if not name.startswith("SCOPA_")} | variables


class Server:
    """A restart keeps the port and the database.

    Rate limits are off and the search loads only when first needed, unless `env` says otherwise.
    """

    def __init__(self, folder, *flags, env=None):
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
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that it has printed and logged, over every start."""
        return self._log.read_text() if self._log.exists() else ""

    @property
    def _log(self):
        return self.folder / "server.log"

    def start(self):
        return self.launch().wait_until_ready()

    def launch(self):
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

    def wait_until_ready(self):
        def announced():
            assert self.process.poll() is None, self.output
            return re.search(r"Scopa is at \S+:(\d+) ", self.output[self._earlier :])

        self.port = int(wait_for(announced)[1])
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        direct.open(f"{self.url}/healthz", timeout=PATIENCE_SECONDS).close()
        return self

    def stop(self):
        """SIGTERM."""
        if self.process:
            self.process.terminate()
            try:
                self.process.wait(PATIENCE_SECONDS)
            finally:
                self.kill()

    def kill(self):
        """SIGKILL."""
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.stop()
            raise

    def __exit__(self, *_):
        self.stop()
