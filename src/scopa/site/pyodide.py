"""Pyodide, the Python that runs in a browser. It comes from npm, and is checked against its known hash."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from scopa.site.kernel import BuildError

VERSION = "314.0.8"
# As `npm view pyodide@VERSION dist.integrity` prints it.
INTEGRITY = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")


def unpack(cache: Path, folder: Path) -> None:
    """It is downloaded only if `cache` has no sound copy."""
    archive = cache / f"pyodide-{VERSION}.tgz"
    if not _is_sound(archive):
        _download(archive)
    with tarfile.open(archive) as package:
        for name in FILES:
            content = package.extractfile(f"package/{name}")
            assert content
            (folder / name).write_bytes(content.read())


def _is_sound(archive: Path) -> bool:
    digest = hashlib.sha512(archive.read_bytes() if archive.exists() else b"").digest()
    return f"sha512-{base64.b64encode(digest).decode()}" == INTEGRITY


def _download(archive: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise BuildError("Fetching Pyodide needs npm. Install Node.js 20 or newer, which includes it.")
    with TemporaryDirectory(dir=archive.parent) as folder:
        command = [npm, "pack", "--ignore-scripts", "--loglevel=error", f"pyodide@{VERSION}"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise BuildError(f"npm could not fetch Pyodide {VERSION}:\n{done.stderr.strip()}")
        fetched = Path(folder, archive.name)
        if not _is_sound(fetched):
            raise BuildError(f"What npm fetched is not Pyodide {VERSION}: its hash differs.")
        fetched.replace(archive)
