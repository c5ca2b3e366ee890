import subprocess
import sys
from importlib.metadata import version


def scopa(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "scopa", *arguments], capture_output=True, text=True, check=False
    )


def test_it_takes_the_options_of_serve():
    assert "--port can't be 70000" in scopa("--no-browser", "--port", "70000").stderr


def test_it_tells_its_version_and_its_commands():
    assert scopa("--version").stdout == f"scopa {version('scopa')}\n"
    assert "arena" in scopa("--help").stdout
