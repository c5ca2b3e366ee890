"""Where compiled code is kept, tried on a copy of the module with one tiny function beside it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scopa.bots.kernel import jit

pytestmark = pytest.mark.slow

SCRIPT = """
import answer, jit
print(answer.answer(), len(answer.answer.stats.cache_hits), jit.cache_folder())
"""


@pytest.fixture
def kernel(tmp_path):
    folder = tmp_path / "kernel"
    folder.mkdir()
    shutil.copy(jit.__file__, folder)
    (folder / "number.py").write_text("NUMBER = 7")
    (folder / "answer.py").write_text("import jit, number\n@jit.entry\ndef answer(): return number.NUMBER")
    return folder


def start(kernel, chosen, home):
    places = {"NUMBA_CACHE_DIR": str(chosen), "XDG_CACHE_HOME": str(home), "HOME": str(home)}
    command = [sys.executable, "-B", "-c", SCRIPT]
    answer, hits, folder = subprocess.check_output(
        command, cwd=kernel, env=os.environ | places, text=True
    ).split(maxsplit=2)
    return int(answer), hits == "1", Path(folder.strip())


def test_the_cache_is_used_until_any_source_changes(kernel, tmp_path):
    places = tmp_path / "chosen", tmp_path / "home"
    *first, folder = start(kernel, *places)
    assert (first, folder.parent) == ([7, False], places[0])
    assert start(kernel, *places) == (7, True, folder)
    (kernel / "number.py").write_text("NUMBER = 8")
    assert start(kernel, *places)[:2] == (8, False)


def test_a_damaged_cache_is_replaced(kernel, tmp_path):
    places = tmp_path / "chosen", tmp_path / "home"
    folder = start(kernel, *places)[2]
    for path in folder.rglob("*.nb?"):
        path.write_bytes(path.read_bytes()[:40])
    assert start(kernel, *places)[:2] == (7, False)
    assert start(kernel, *places)[:2] == (7, True)


def test_a_folder_that_cannot_be_made_is_passed_over(kernel, tmp_path):
    blocked = kernel / "number.py"
    assert start(kernel, blocked, tmp_path / "home")[2].is_relative_to(tmp_path / "home")
    answer, _, private = start(kernel, blocked, blocked)
    assert answer == 7
    assert not private.exists()
