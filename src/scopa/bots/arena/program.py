"""Somebody else's bot: a program that speaks the bot protocol."""

import os
import shlex
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, NoReturn, cast

from scopa.bots.arena.protocol import LONGEST_LINE, ProtocolError, read_answer, write_request
from scopa.rules.moves import Move
from scopa.rules.view import View

GRACE_SECONDS = 1

_running: set[subprocess.Popen[bytes]] = set()
_starting = threading.RLock()


def kill_programs_and_exit() -> NoReturn:
    """End this process now, from any thread, and leave none of its programs behind."""
    with _starting:
        for process in list(_running):
            _kill(process)
        os._exit(1)


def _start(command: str) -> subprocess.Popen[bytes]:
    with _starting:
        process = subprocess.Popen(
            command if sys.platform == "win32" else shlex.split(command) or [""],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        _running.add(process)
    return process


def _kill(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    _running.discard(process)


class Program:
    """A running command, to be called with a view for its move, and closed afterwards."""

    def __init__(self, command: str, timeout: float) -> None:
        try:
            self._process = _start(command)
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise ProtocolError(
                f"It is no level, ismcts or module:function, and can't be run as a command: {cause}."
            ) from None
        self._requests = cast(IO[bytes], self._process.stdin)
        self._answers = cast(IO[bytes], self._process.stdout)
        # A pipe has no timeout of its own, so another thread waits on it.
        self._timeout, self._waiter = timeout, ThreadPoolExecutor(1)

    def __call__(self, view: View) -> Move:
        try:
            line = self._waiter.submit(self._exchange, write_request(view)).result(self._timeout)
        except TimeoutError:
            raise ProtocolError(f"It gave no answer within {self._timeout:g} s (--timeout).") from None
        if not line:
            with suppress(subprocess.TimeoutExpired):
                status = self._process.wait(GRACE_SECONDS)
                raise ProtocolError(
                    f"It was ended by signal {-status}." if status < 0 else f"It ended with status {status}."
                )
            raise ProtocolError("It closed its input or output.")
        return read_answer(line)

    def _exchange(self, request: str) -> bytes:
        try:
            self._requests.write(request.encode() + b"\n")
            self._requests.flush()
        except OSError:
            return b""
        return self._answers.readline(LONGEST_LINE + 1)

    def close(self) -> None:
        """End the input, allow a moment to finish, then stop the program and whatever it started."""
        try:
            self._waiter.submit(self._requests.close)
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(GRACE_SECONDS)
        finally:
            _kill(self._process)
            self._process.wait()
            self._waiter.submit(self._answers.close)
            self._waiter.shutdown(wait=False)
