"""Somebody else's bot: a Python function, named as `module:function`."""

import pkgutil
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from scopa.bots.arena.protocol import ProtocolError
from scopa.rules.cards import Card
from scopa.rules.errors import quoted
from scopa.rules.moves import Move
from scopa.rules.view import View


class Function:
    """An imported function, to be called with a view for its move, and closed afterwards."""

    def __init__(self, name: str, timeout: float) -> None:
        # A call has no timeout of its own, so it is made on another thread.
        self._timeout, self._caller = timeout, ThreadPoolExecutor(1)
        module, _, function = name.partition(":")
        if module.endswith(".py") or not all(map(str.isidentifier, f"{module}.{function}".split("."))):
            raise ProtocolError("Name its module as an import would, and then its function: my_bot:play.")
        sys.path.insert(0, str(Path.cwd()))
        self._function = self._call(pkgutil.resolve_name, name)
        if not callable(self._function):
            raise ProtocolError(f"It is no function, but {quoted(self._function)}.")

    def __call__(self, view: View) -> Move:
        move = self._call(self._function, view)
        if not isinstance(move, Move | str):
            raise ProtocolError(f"It must return a Move or its notation, not {quoted(move)}.")
        if isinstance(move, str):
            return Move.parse(move)
        taken = move.taken if isinstance(move.taken, set | frozenset) else [None]
        if not all(isinstance(card, Card) for card in (move.card, *taken)):
            raise ProtocolError("Its Move must have a Card, and a frozenset of the Cards that it takes.")
        return move

    def _call(self, function: Callable[[Any], Any], argument: object) -> Any:
        call = self._caller.submit(function, argument)
        if not wait([call], self._timeout).done:
            raise ProtocolError(f"It gave no answer within {self._timeout:g} s (--timeout).")
        if error := call.exception():
            raise ProtocolError(f"It raised an error:\n{_own_traceback(error)}")
        return call.result()

    def close(self) -> None:
        self._caller.shutdown(wait=False)


def _own_traceback(error: BaseException) -> str:
    """Without the standard library's frames, which only carried the call."""
    report, library = traceback.TracebackException.from_exception(error), str(Path(pkgutil.__file__).parent)
    report.stack[:] = [
        frame
        for frame in report.stack
        if "site-packages" in frame.filename or not frame.filename.startswith((library, "<frozen"))
    ]
    return "".join(report.format()).rstrip()
