"""The Python that a device runs: our pure packages, what they need of Babel, and the standard library.

Compiling takes most of Pyodide's start, so it is done here, by Pyodide itself under Node.
"""

import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import babel
import typing_extensions
from babel import localedata

import scopa
from scopa.site.kernel import BuildError
from scopa.words.phrases import BABEL_LOCALES
from scopa.words.translator import LANGUAGES

PURE = (
    "rules",
    "bots/arena",
    "bots/search",
    "bots/weights",
    "coach",
    "words",
    "tables/model",
    "answers",
    "device",
)
ARCHIVES = ("python_stdlib.zip", "scopa.zip")

_RUN_IN_PYODIDE = """
import { pathToFileURL } from "node:url";
const [, runtime, work] = process.argv;
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
// Tracebacks then name lines but no columns, which makes the bytecode smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/build", work);
pyodide.runPython(pyodide.FS.readFile("/build/precompile.py", { encoding: "utf8" }));
"""


def bundle(pyodide: Path) -> dict[str, bytes]:
    """`pyodide` is the folder of its npm package, whose own python_stdlib.zip ours replaces."""
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        for source, name in sources():
            (work / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, work / "source" / name)
        shutil.copyfile(Path(__file__).with_name("precompile.py"), work / "precompile.py")
        command = ["node", "--input-type=module", "--eval", _RUN_IN_PYODIDE, str(pyodide), temporary]
        if (node := subprocess.run(command, capture_output=True, text=True)).returncode:
            raise BuildError(f"Node.js could not pack the game for the browser:\n{node.stderr[-2000:]}")
        return {name: (work / name).read_bytes() for name in ARCHIVES}


def sources() -> Iterator[tuple[Path, Path]]:
    """Each file, and its name in the archive."""
    ours, babels = Path(scopa.__file__).parent, Path(babel.__file__).parent
    found = [ours / "__init__.py", ours / "tables/__init__.py", *ours.glob("bots/*.py")]
    found += [path for package in PURE for path in (ours / package).rglob("*.*")]
    yield from ((path, path.relative_to(ours.parent)) for path in found if "__pycache__" not in path.parts)
    found = [*babels.rglob("*.py"), babels / "global.dat", Path(typing_extensions.__file__)]
    found += [Path(localedata.resolve_locale_filename(name)) for name in _locales()]
    yield from ((path, path.relative_to(babels.parent)) for path in found)


def _locales() -> set[str]:
    """Those of our languages, and all that they inherit from."""
    parents = babel.core.get_global("parent_exceptions")
    names = {"root"}
    for language in LANGUAGES:
        name = BABEL_LOCALES.get(language, language)
        while name:
            names.add(name)
            name = parents.get(name, name.rpartition("_")[0])
    return names
