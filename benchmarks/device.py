"""The size and speed of the game on a device, in real Chromium: `python -m benchmarks.device`."""

import gzip
import statistics
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.page import PLAYABLE, TURNS_IN_A_DEAL, play_card, serving
from tools.chromium import installed_chromium

Times = dict[str, float]

RUNS = 5
FRAME_MS = 1000 / 60
READING_MS = 2000
NOW = "performance.timeOrigin + performance.now()"
FIRST_PAINT = """new Promise((done) => new PerformanceObserver((paints) => {
  for (const { startTime } of paints.getEntriesByName("first-contentful-paint")) done(startTime);
}).observe({ type: "paint", buffered: true }))"""
# The time between frames, by whether a request for Hops's move was under way.
FRAME_GAPS = """
  window.gaps = { thinking: [], otherwise: [] };
  let asked, thought, last;
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (request) {
    if (request.message?.includes("/hops")) {
      thought = asked = request.number;
      this.addEventListener("message", ({ data }) => { if (data.number === asked) asked = null; });
    }
    post.call(this, request);
  };
  requestAnimationFrame(function note(now) {
    if (last) gaps[thought ? "thinking" : "otherwise"].push(now - last);
    [last, thought] = [now, asked];
    requestAnimationFrame(note);
  });
"""


@contextmanager
def hosting(folder: Path) -> Iterator[tuple[str, Counter[Path]]]:
    """As `python -m http.server` does. It counts how often each file is sent."""
    sent: Counter[Path] = Counter()

    class Files(SimpleHTTPRequestHandler):
        def copyfile(self, source: Any, output: Any) -> None:
            sent[Path(source.name)] += 1
            super().copyfile(source, output)

        def log_message(self, *_: Any) -> None:
            pass

    class Host(ThreadingHTTPServer):
        request_queue_size = 128

    with Host(("127.0.0.1", 0), partial(Files, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/", sent
        host.shutdown()


@contextmanager
def fresh_browser(playwright: Playwright, profile: Path) -> Iterator[Page]:
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=installed_chromium(),
        args=["--mute-audio"],
        viewport={"width": 390, "height": 844},
        has_touch=True,
    ) as context:
        yield context.pages[0]


def megabytes(files: Iterator[Path]) -> str:
    return f"{sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file()) / 1e6:.1f} MB"


def first_move(page: Page, url: str, reading: int = 0) -> Times:
    """Milliseconds. Play is tapped once the home page has been read, and a card as soon as it can be."""
    page.goto(url, wait_until="commit")
    opened, painted = page.evaluate("performance.timeOrigin"), page.evaluate(FIRST_PAINT)
    page.wait_for_timeout(reading)
    tapped = page.evaluate(NOW)
    page.tap("[data-action=play]")
    play_card(page)
    played = page.evaluate(NOW)
    return {"home page": painted, "first move": played - opened, "of which after Play": played - tapped}


def report(label: str, runs: list[Times]) -> None:
    medians = (f"{name} {statistics.median(run[name] for run in runs) / 1000:.2f} s" for name in runs[0])
    print(f"{label}: {', '.join(medians)}")


def time_starts(playwright: Playwright, site: Path, profiles: Path) -> None:
    first: list[Times] = []
    cold: list[Times] = []
    read: list[Times] = []
    for run in range(RUNS):
        with hosting(site) as (url, sent), fresh_browser(playwright, profiles / str(run)) as page:
            first.append(first_move(page, url))
            page.wait_for_selector("html[data-offline=ready]")
        for runs, reading in ((cold, 0), (read, READING_MS)):
            with fresh_browser(playwright, profiles / str(run)) as page:
                runs.append(first_move(page, url, reading))
    print(f"Sent to a first visitor, repeats included: {megabytes(sent.elements())}")
    report("First visit", first)
    report("Cold start with no network", cold)
    report(f"The same, with {READING_MS / 1000:.0f} s on the home page", read)


def count_lost_frames(page: Page, url: str) -> None:
    page.goto(url)
    page.wait_for_selector("html[data-offline=ready]")
    page.tap("[data-open=next-match]")
    page.check("[name=level][value=hard]")
    page.add_init_script(FRAME_GAPS)
    page.tap("#play-chosen")
    for _ in range(TURNS_IN_A_DEAL):
        play_card(page)
    for name, gaps in page.evaluate("gaps").items():
        lost = sum(max(0, round(gap / FRAME_MS) - 1) for gap in gaps)
        print(f"Frames lost in a deal against Hard, {name}: {lost} of {len(gaps) + lost}")


def count_a_servers_visitor(page: Page) -> None:
    asked: list[str] = []
    page.context.on("request", lambda request: asked.append(request.url))
    with serving("--offline") as url:
        first_move(page, url)
        page.wait_for_selector(PLAYABLE)
    of_the_copy = [url for url in asked if "/device/" in url or url.endswith(("worker.js", "pages.json"))]
    print(f"Requests of a server's visitor: {len(asked)}, of which for the device: {len(of_the_copy)}")


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        subprocess.run(
            [sys.executable, "-m", "scopa", "site", folder / "site"], check=True, capture_output=True
        )
        print(f"The whole site, compressed: {megabytes((folder / 'site').rglob('*'))}")
        with fresh_browser(playwright, folder / "visitor") as page:
            count_a_servers_visitor(page)
        time_starts(playwright, folder / "site", folder)
        with hosting(folder / "site") as (url, _), fresh_browser(playwright, folder / "player") as page:
            count_lost_frames(page, url)


if __name__ == "__main__":
    main()
