"""The built wheel, installed away from the checkout, serves the whole game: `make wheel-test`.

It takes a fresh environment and the package index, so `make test` leaves it out.
"""

import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import HAND, PLAYABLE, Visitor, launch, play_deal
from tests.support.server import Server

CHECKOUT = Path(__file__).parents[1]
# This server has yet to compile Hard's search, which takes minutes on a busy machine.
COMPILING_MS = 400_000


@pytest.mark.timeout(900)
def test_the_wheel_serves_the_whole_game(tmp_path, monkeypatch):
    def run(*command):
        subprocess.run(command, check=True)

    monkeypatch.chdir(tmp_path)
    python = tmp_path / "venv" / "bin" / "python"
    run(sys.executable, "-m", "build", "--outdir", tmp_path, CHECKOUT)
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(
        python,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-compile",
        "-c",
        CHECKOUT / "constraints.txt",
        *tmp_path.glob("*.whl"),
    )
    run(python.with_name("scopa"), "--version")

    with sync_playwright() as playwright, monkeypatch.context() as installed:
        installed.setattr(sys, "executable", str(python))
        with Server(tmp_path) as server:
            guest = Visitor(launch(playwright), server, language="it", settings={"level": "hard"})
            page = guest.start()
            page.set_default_timeout(COMPILING_MS)
            page.wait_for_selector(PLAYABLE)
            expect(page.locator(f"{HAND} img[src]")).to_have_count(3)
            expect(page.locator("#prompt")).to_contain_text("Tocca a te")
            play_deal(page)
            for path in (
                "/guides/how-to-play",
                "/guides/lesson",
                "/review",
                "/api/puzzles/1000",
                "/openapi.json",
            ):
                httpx.get(server.url + path).raise_for_status()
            assert guest.faults == []
