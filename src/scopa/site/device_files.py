"""All that the page's worker loads. It is built once for each version of the sources, and then kept."""

import hashlib
import os
import shutil
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, is_zipfile

from platformdirs import user_cache_path

from scopa.site import pyodide
from scopa.site.bundle import bundle, sources
from scopa.site.kernel import BuildError, webassembly

KEPT_BUILDS = 5
# Many file hosts give ".mjs" a type that browsers won't run.
RENAMED = {name: name.replace(".mjs", ".js") for name in pyodide.FILES}
NOTICE = f"""\
Pyodide {pyodide.VERSION} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide, with the licences of the libraries built into it.
It includes Python, copyright the Python Software Foundation, under the same licence as typing-extensions.
"""


def device_files() -> dict[str, bytes]:
    """By their paths in the static folder."""
    files = {"kernel.wasm": webassembly(), **_python()}
    return {f"device/{name}": content for name, content in files.items()}


def cache_folder() -> Path:
    folder = user_cache_path("scopa", appauthor=False) / "device"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _python() -> dict[str, bytes]:
    kept = cache_folder() / f"{_recipe()}.zip"
    if not is_zipfile(kept):
        _build(kept)
    with ZipFile(kept) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _recipe() -> str:
    paths = sorted([*(path for path, _ in sources()), *Path(__file__).parent.glob("*.py")])
    return hashlib.sha256(b"".join(path.name.encode() + path.read_bytes() for path in paths)).hexdigest()[:16]


def _build(kept: Path) -> None:
    if not shutil.which("node"):
        raise BuildError("Packing the game for the browser needs Node.js. Install version 20 or newer.")
    with TemporaryDirectory(dir=kept.parent) as temporary:
        work = Path(temporary)
        pyodide.unpack(kept.parent, work)
        packed = bundle(work)
        with ZipFile(work / "built", "w") as archive:
            for name, served in RENAMED.items():
                archive.writestr(f"pyodide/{served}", packed.get(name) or (work / name).read_bytes())
            archive.writestr("scopa.zip", packed["scopa.zip"])
            archive.writestr("licences.txt", _licences())
        (work / "built").replace(kept)
    for old in sorted(kept.parent.glob("*.zip"), key=os.path.getmtime)[:-KEPT_BUILDS]:
        old.unlink(missing_ok=True)


def _licences() -> str:
    texts = [
        f"==== {name} ====\n\n{file.read_text('utf-8')}"
        for name in ("scopa", "babel", "typing-extensions")
        for file in metadata.files(name) or ()
        if file.name.startswith("LICENSE")
    ]
    return "\n".join([NOTICE, *texts])
