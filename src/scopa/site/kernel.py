"""Hard's kernel for the browser: the same Numba source, compiled to WebAssembly."""

import hashlib
import os
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

_UNOPTIMISED = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
# Only what the oldest supported browsers run. Relaxed SIMD would also round differently on each processor.
_TARGET = (
    "--target=wasm32",
    "-mcpu=mvp",
    "-msimd128",
    "-mbulk-memory",
    "-msign-ext",
    "-mnontrapping-fptoint",
)
_EXPORTS = ("--no-entry", "--export=perform", "--export=job", "--export=network")


class BuildError(Exception):
    """Its message says why, for the person who asked."""


def webassembly() -> bytes:
    """The module that `device/kernel.js` loads. It is built once, and kept beside the native kernel."""
    recipe = _recipe()
    # This loads Numba, which other commands should not wait for.
    from scopa.bots.kernel.jit import cache_folder

    kept = cache_folder() / f"{recipe}.wasm"
    if not kept.exists():
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
            _build(Path(folder)).replace(kept)
    return kept.read_bytes()


def _recipe() -> str:
    """A hash of all that shapes the module, apart from the sources that name the cache's folder."""
    try:
        tools = [metadata.version(name) for name in ("numba", "llvmlite", "ziglang")]
    except metadata.PackageNotFoundError as error:
        raise BuildError(
            f"Building Hard for the browser needs {error.name}. Install it with: pip install 'scopa[site]'"
        ) from None
    steps = [Path(__file__).with_name(name).read_text("utf-8") for name in ("kernel.py", "kernel_ir.py")]
    return hashlib.sha256(repr([tools, steps]).encode()).hexdigest()[:16]


def _build(folder: Path) -> Path:
    source, code, module = (folder / f"kernel.{ending}" for ending in ("ll", "o", "wasm"))
    _run("scopa.site.kernel_ir", source)
    _run("ziglang", "clang", *_TARGET, "-O3", "-c", source, "-o", code)
    _run("ziglang", "wasm-ld", *_EXPORTS, "--stack-first", "--strip-all", code, "-o", module)
    return module


def _run(module: str, *arguments: str | Path) -> None:
    command = [sys.executable, "-P", "-m", module, *arguments]
    done = subprocess.run(command, env=os.environ | _UNOPTIMISED, capture_output=True)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip() or f"It ended with status {done.returncode}."
        raise BuildError(f"Hard could not be built for the browser, because {module} failed:\n{cause}")
