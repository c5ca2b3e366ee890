"""How soon the pages open with 5,000 matches kept, in real Chromium: `python -m benchmarks.history`."""

import json
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.page import serving
from tools.chromium import installed_chromium

SAMPLE = Path(__file__).parents[1] / "tests" / "fixtures" / "export-format-2.json"
MATCHES = 5000
DEALS = 4
MISTAKES = 500
VISITS = 7
HOUR = 3_600_000
# What each page shows only once it has read the games.
READY = {
    "/": "document.querySelector('#progress-news')?.textContent.includes('±')",
    "/games": "document.querySelector('[data-game]')",
    "/progress": "document.querySelector('#progress:not([aria-busy])')",
}
# A frame has reached the screen when a task posted from its callback runs.
STOPWATCH = """window.shown = new Promise((done) => {{
  const look = () => ({ready} ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look));
  requestAnimationFrame(look);
}});"""


def export_of(count: int) -> dict[str, Any]:
    """The sample's rated match, made as long as a match to 11 and played again every hour."""
    sample = json.loads(SAMPLE.read_bytes())
    game = sample["games"][-1]
    record = game["record"] | {"deals": game["record"]["deals"] * DEALS}
    game |= {"deals": DEALS, "record": record, "figures": game["figures"] | {"deals": DEALS}}
    games = [game | {"id": f"{age:032x}", "at": game["at"] - age * HOUR} for age in range(count)]
    return {
        **sample,
        "games": games,
        "results": {each["id"]: {"at": each["at"], "against": "medium", "outcome": "won"} for each in games},
        "mistakes": [
            sample["mistakes"][0] | {"id": f"{each['id']}-1-15", "game": each["id"], "at": each["at"]}
            for each in games[:MISTAKES]
        ],
    }


def time_import(page: Page, file: Path, count: int) -> float:
    page.goto("/games")
    start = time.perf_counter()
    page.set_input_files("#import-file", file)
    page.wait_for_selector(f"#game-count:has-text('{count:,} game')", timeout=300_000)
    return time.perf_counter() - start


def time_export(page: Page) -> tuple[float, int]:
    """Seconds, and bytes."""
    page.goto("/games")
    start = time.perf_counter()
    with page.expect_download() as download:
        page.click("#export")
    size = download.value.path().stat().st_size
    return time.perf_counter() - start, size


def time_visit(page: Page, path: str) -> float:
    """Milliseconds from asking for the page, in a new tab."""
    with page.context.new_page() as tab:
        tab.add_init_script(STOPWATCH.format(ready=READY[path]))
        tab.goto(path, wait_until="commit")
        return float(tab.evaluate("shown"))


def main() -> None:
    with sync_playwright() as playwright, serving() as url, tempfile.TemporaryDirectory() as folder:
        pages = {}
        for count in (1, MATCHES):
            # A profile on disk, since a private window keeps its database in memory.
            profile = playwright.chromium.launch_persistent_context(
                f"{folder}/{count}",
                executable_path=installed_chromium(),
                base_url=url,
                locale="en",
                viewport={"width": 390, "height": 844},
            )
            page = pages[count] = profile.new_page()
            file = Path(folder, "export.json")
            file.write_text(json.dumps(export_of(count)))
            importing = time_import(page, file, count)
            exporting, size = time_export(page)
            print(f"{count:,} kept: Import {importing:.1f} s, Export {exporting:.1f} s, {size / 1e6:.1f} MB")
            page.goto("about:blank")
        for path in READY:
            visits = [[time_visit(page, path) for page in pages.values()] for _ in range(VISITS)]
            one, many = zip(*visits, strict=True)
            usual, ratio = statistics.median(many), statistics.median(many) / statistics.median(one)
            print(f"{path}: median {usual:.0f} ms, worst {max(many):.0f} ms, {ratio:.1f} times one match's")


if __name__ == "__main__":
    main()
