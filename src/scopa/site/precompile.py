"""Run in Pyodide by bundle.py. It packs /build/source and the standard modules it needs as bytecode."""

import importlib.util
import marshal
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

WORK = Path("/build")
SOURCE = WORK / "source"
# What only an odd file or a fault imports. The tests under Pyodide fail if an answer needs more.
IMPORTED_LATE = (
    "traceback",
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{name}" for name in ("16", "16_be", "16_le", "32", "32_be", "32_le")),
)
# After the magic number: a file that is never checked against its source.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def pack(archive: str, files: Iterable[tuple[str, bytes]]) -> None:
    """The entries carry no time, so the same sources give the same bytes and an upgrade can skip them."""
    with ZipFile(WORK / archive, "w") as packed:
        for name, content in sorted(compiled(*each) for each in files):
            packed.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def compiled(name: str, content: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    # Without docstrings, which nobody reads there.
    code = compile(content, name, "exec", optimize=2)
    return f"{name}c", importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def standard_library(imported: set[PurePath]) -> Iterable[tuple[str, bytes]]:
    (library,) = (PurePath(entry) for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(library) as original:
        yield from ((name, original.read(name)) for name in original.namelist() if library / name in imported)


def packages(imported: set[PurePath]) -> Iterable[tuple[str, bytes]]:
    """Ours go whole. Of the others, only their data and the modules that were imported."""
    for path in SOURCE.rglob("*.*"):
        if path.is_relative_to(SOURCE / "scopa") or path.suffix != ".py" or path in imported:
            yield path.relative_to(SOURCE).as_posix(), path.read_bytes()


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.append(str(SOURCE))
    for name in ("scopa.device.routes", *IMPORTED_LATE):
        importlib.import_module(name)
    # Babel imports more as it reads a catalogue.
    words = importlib.import_module("scopa.words.translator")
    for language in words.LANGUAGES:
        words.translator(language)
    imported = {PurePath(getattr(module, "__file__", None) or "") for module in list(sys.modules.values())}
    pack("scopa.zip", packages(imported))
    pack("python_stdlib.zip", standard_library(imported))
