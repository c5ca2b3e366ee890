"""A throwaway PostgreSQL on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Self


def programs() -> Path | None:
    """The folder of PostgreSQL's server programs, if they and the driver are installed."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found and find_spec("psycopg") else None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _scratch(durable: bool) -> str:
    """In memory where that will do, because each database is some 300 files to write and delete."""
    in_memory = not durable and os.access("/dev/shm", os.W_OK) and shutil.disk_usage("/dev/shm").free > 2**31
    return "/dev/shm" if in_memory else "/var/tmp"


class Postgres:
    """Unless `durable`, commits don't wait for the disk, which only a power cut would show."""

    def __init__(self, *, durable: bool = False) -> None:
        self.port = free_port()
        self._durable = durable
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="scopa-postgres-", dir=_scratch(self._durable)))
        if self._user:
            shutil.chown(self._folder, self._user)
        self.run("initdb", "--username=scopa", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._pid_file.exists():
            self.crash()
        shutil.rmtree(self._folder)

    @property
    def pid(self) -> int:
        return int(self._pid_file.read_text().split()[0])

    @property
    def _pid_file(self) -> Path:
        return self._folder / "data" / "postmaster.pid"

    def start(self) -> None:
        """Unless it is running already."""
        if self._pid_file.exists():
            return
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync={int(self._durable)}"
        self.run("pg_ctl", "start", "--wait", f"--log={self._folder / 'log'}", "-o", options)

    def crash(self) -> None:
        self.run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self) -> str:
        """The URL of an empty database."""
        name = f"scopa_{secrets.token_hex(4)}"
        self.run("createdb", "--host=127.0.0.1", f"--port={self.port}", "--username=scopa", name)
        return f"postgresql://scopa@127.0.0.1:{self.port}/{name}"

    def run(self, program: str, *arguments: str) -> None:
        folder = programs()
        assert folder, "PostgreSQL or psycopg is not installed"
        done = subprocess.run(
            [folder / program, *arguments],
            env={"PGDATA": str(self._folder / "data"), "LC_ALL": "C"},
            cwd=self._folder,
            user=self._user,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
