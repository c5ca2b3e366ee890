"""How quick the page feels, in real Chromium at normal speed: `python -m benchmarks.page`."""

import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import installed_chromium

PLAYABLE = "[data-zone=hand] [aria-disabled=false]"
TURNS_IN_A_DEAL = 18

# A frame has reached the screen when a task posted from its callback runs.
STOPWATCH = f"""
  window.taps = []; window.turns = []; let played;
  addEventListener("click", ({{ timeStamp }}) => {{
    played = timeStamp;
    requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - timeStamp)));
  }}, true);
  new MutationObserver(() => {{
    const back = document.querySelector("{PLAYABLE}") && !document.querySelector(".lifted");
    if (played && back) {{ turns.push(performance.now() - played); played = null; }}
  }}).observe(document, {{ subtree: true, attributeFilter: ["aria-disabled"] }});
"""


@contextmanager
def serving(*flags: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        command = [
            "-m",
            "scopa",
            "serve",
            "--no-browser",
            "--port=0",
            f"--database=sqlite:///{folder}/scopa.db",
            *flags,
        ]
        with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True) as server:
            try:
                yield re.findall(r"http://\S+", next(iter(server.stdout or ())))[0]
            finally:
                server.terminate()


def phone(browser: Browser) -> Page:
    return browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True)


def play_card(page: Page) -> None:
    card = page.locator(PLAYABLE).first.get_attribute("data-card")
    page.tap(f"[data-zone=hand] [data-card='{card}']")
    while page.is_visible("#cancel-choice"):
        page.locator("[data-move], [aria-pressed=false]:not(.dimmed)").last.tap()
    page.wait_for_selector(f"[data-zone=hand] [data-card='{card}']", state="detached")


def time_a_deal(page: Page) -> None:
    page.tap("[data-open=next-match]")
    page.check("[name=level][value=hard]")
    page.keyboard.press("Escape")
    page.add_init_script(STOPWATCH)
    page.tap("[data-action=play]")
    for _ in range(TURNS_IN_A_DEAL):
        play_card(page)
    for name, label in (("taps", "Tap to screen"), ("turns", "Tap to your next turn, against Hard")):
        times = page.evaluate(name)
        print(f"{label}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


def time_an_invitation(host: Page, friend: Page, url: str) -> None:
    start = time.perf_counter()
    host.goto(url)
    host.tap("#with-friends")
    host.fill("#friends-name", "Ada")
    host.tap("#friends .primary")
    host.wait_for_selector("#invitation-qr[src]")
    friend.goto(host.input_value("#invitation-link"))
    friend.fill("#sit-name", "Bea")
    friend.tap("#lobby-seats button")
    while not (leaders := [page for page in (host, friend) if page.locator(PLAYABLE).count()]):
        host.wait_for_timeout(20)
    play_card(leaders[0])
    print(f"Two new browsers to a first move, typing aside: {time.perf_counter() - start:.1f} s")


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium(), args=["--mute-audio"])
        page = phone(browser)
        start = time.perf_counter()
        with serving() as url:
            page.goto(url)
            print(f"Command to home page, with a new database: {time.perf_counter() - start:.1f} s")
            time_a_deal(page)
            time_an_invitation(phone(browser), phone(browser), url)


if __name__ == "__main__":
    main()
