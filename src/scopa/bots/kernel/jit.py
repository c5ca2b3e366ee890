"""How the kernel is compiled, and where the result is kept.

`_nrt` and `_cache` are private to Numba, so pyproject.toml allows no newer release than was tested.
"""

import atexit
import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core.caching import FunctionCache

F = TypeVar("F", bound=Callable[..., Any])

# Without Numba's runtime no references are counted, which saves time both compiling and running.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: F) -> F:
    """A function that only other compiled code can call."""
    return cast(F, numba.njit(function, no_cpython_wrapper=True, **_OPTIONS))


def inlined(function: F) -> F:
    """The same, for one so small or so hot that a call would show."""
    return cast(F, numba.njit(function, no_cpython_wrapper=True, forceinline=True, **_OPTIONS))


def inlined_early(function: F) -> F:
    """The same, for a thin layer over a lot of code, all of which Numba would compile once more for it."""
    return cast(F, numba.njit(function, inline="always", **_OPTIONS))


def entry(function: F) -> F:
    """A function that Python calls. It is compiled once, with all that it uses, and kept on disk."""
    dispatcher = numba.njit(function, nogil=True, **_OPTIONS)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
    try:
        dispatcher._cache = _ForgivingCache(function)
    finally:
        numba.config.CACHE_DIR = usual
    return cast(F, dispatcher)


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """What `cache=True` gives, except that a damaged file or a full disk costs only a compilation."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, code: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, code)


@cache
def cache_folder() -> Path:
    """A writable folder named after the sources, since Numba misses a change in another file."""
    kernel = Path(__file__).parent
    # The job's layout and constants of the rules are compiled in too.
    paths = [*kernel.glob("*.py"), *kernel.glob("../search/*.py"), *kernel.glob("../../rules/*.py")]
    sources = b"".join(path.read_bytes() for path in sorted(paths))
    name = f"kernel-{hashlib.sha256(sources).hexdigest()[:16]}"
    for parent in filter(None, (os.environ.get("NUMBA_CACHE_DIR"), platformdirs.user_cache_dir("scopa"))):
        folder = Path(parent, name)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    # Numba runs what it finds there, so the last resort must not be a place that others can foresee.
    private = tempfile.mkdtemp(prefix="scopa-")
    atexit.register(shutil.rmtree, private, ignore_errors=True)
    return Path(private)
