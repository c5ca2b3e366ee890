"""Finds a Chromium for the browser tests. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

NAMES = (
    # The same engine without the browser's own interface, which costs the tests a fifth of their time.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def installed_chromium() -> str | None:
    """The browser named by SCOPA_TEST_CHROMIUM, or the system's. None leaves it to Playwright's own."""
    return os.environ.get("SCOPA_TEST_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def succeeds(*command: str) -> bool:
    return subprocess.run(command, check=False).returncode == 0


def install_from_debian() -> bool:
    may_install = shutil.which("apt-get") is not None and os.geteuid() == 0
    return (
        may_install
        and succeeds("apt-get", "update", "-qq")
        and succeeds("apt-get", "install", "-y", "-qq", "chromium")
        and installed_chromium() is not None
    )


def main() -> None:
    if installed_chromium() or install_from_debian():
        return
    if not succeeds(sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"):
        sys.exit(
            "No Chromium was found or could be installed. Install one, or set SCOPA_TEST_CHROMIUM to it."
        )


if __name__ == "__main__":
    main()
