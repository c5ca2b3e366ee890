"""Run inside Pyodide by bundle.py. It packs /work/source and the standard library as bytecode."""

import importlib.util
import marshal
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

WORK = Path("/work")
# After the magic number: a file that is never checked against its source.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def pack(archive: str, files: Iterable[tuple[str, bytes]]) -> None:
    """The entries carry no time, so the same sources give the same bytes and an upgrade can skip them."""
    with ZipFile(WORK / archive, "w") as packed:
        for name, content in sorted(files):
            packed.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def compiled(name: str, content: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    return f"{name}c", importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(compile(content, name, "exec"))


def standard_library() -> Iterable[tuple[str, bytes]]:
    """What the game imports is compiled. The rest stays as source, except whole packages that are unused."""
    used = {PurePath(getattr(module, "__file__", None) or "") for module in sys.modules.values()}
    (library,) = (PurePath(entry) for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(library) as original:
        for name in original.namelist():
            package, in_package, _ = name.partition("/")
            if library / name in used:
                yield compiled(name, original.read(name))
            elif not in_package or package in sys.modules:
                yield name, original.read(name)


if __name__ == "__main__":
    source = WORK / "source"
    files = [(path.relative_to(source).as_posix(), path.read_bytes()) for path in source.rglob("*.*")]
    pack("scopa.zip", (compiled(*each) for each in files))
    sys.path.append(str(source))
    importlib.import_module("scopa.device.routes")
    pack("python_stdlib.zip", standard_library())
