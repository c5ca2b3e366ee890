"""Matches about to end, and what a browser keeps of them."""

import json
from itertools import pairwise
from pathlib import Path

from tests.support.games import random_positions
from tests.support.progress import call

EXPORT_2 = (Path(__file__).parents[1] / "fixtures" / "export-format-2.json").read_bytes()


def ending(rules, winner):
    """A seeded match before its last play, which is seat 0's, and the same match finished."""
    for seed in range(1000):
        *_, (before, after) = pairwise(random_positions(rules, seed))
        if before.turn == 0 and after.winner == winner:
            return before, after
    raise LookupError("no such match")


def kept_games(page):
    return call(page, "history/games.js", "allGames")


def offer(page, content):
    """Imports a file, given as bytes or as what it holds."""
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    page.set_input_files("#import-file", {"name": "a.json", "mimeType": "text/plain", "buffer": content})


def export(page):
    with page.expect_download() as download:
        page.click("#export")
    return Path(download.value.path()).read_bytes()


def reset(page):
    page.click("#reset")
    page.click("#reset-check .primary")
    page.wait_for_selector("#no-games")
