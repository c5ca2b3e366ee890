"""A person at a browser that Selenium drives. Every step waits until the page is ready for it."""

import io
import json
import os
from contextlib import suppress
from pathlib import Path

import psutil
from PIL import Image, ImageChops
from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import PHONE, PLAYABLE
from tests.support.server import PATIENCE_SECONDS
from tests.support.static_site import READY

DESKTOP = (1440, 900)
NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
SHOWN = "return [...document.querySelectorAll(arguments[0])].filter((each) => each.getClientRects().length)"
PICTURES = ".icon, .hops, .card > :is(svg, img), .chip > img"
# Those whose middle is on the screen, with nothing over it.
UNCOVERED = """return [...document.querySelectorAll(arguments[0])].flatMap((picture) => {
  const { left, top, right, bottom, width } = picture.getBoundingClientRect();
  const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const shown = width && picture.parentElement.contains(hit) && picture.checkVisibility(
    { opacityProperty: true, visibilityProperty: true });
  const kind = picture.getAttribute("class") ?? "card";
  return shown ? [[kind, picture.outerHTML, [left, top, right, bottom]]] : [];
})"""
SET_OPACITY = "for (const each of document.querySelectorAll(arguments[0])) each.style.opacity = arguments[1]"
# The page drops a quick second tap on one spot. Timers fire in order, so this one follows the page's.
NO_DOUBLE_TAP = """const { left, top, right, bottom } = arguments[0].getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const near = window.tapped && Math.hypot(x - window.tapped.x, y - window.tapped.y) < 40;
  window.tapped = { x, y };
  if (near) return new Promise((done) => window.setTimeout(done, 350));"""
NEXT_FRAME = "return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
HURRY = """const [wait, animate] = [setTimeout, Element.prototype.animate];
  window.setTimeout = (run, ms) => wait.call(window, run, ms < 2000 ? ms / 20 : ms);
  Element.prototype.animate = function (frames) { return animate.call(this, frames, 1); };"""
CHOICE = "[data-move], [data-zone=table] [aria-pressed=false]:not(.dimmed)"
# Makes the next tap towards the end of the match, if there is one to make.
PLAY_ON = f"""const shown = (kind) => [...document.querySelectorAll(kind)].find((it) => it.checkVisibility());
  const next = shown("#cancel-choice") ? shown("{CHOICE}")
    : shown("#sheet [data-action=next]") ?? shown("{PLAYABLE}");
  next?.click();
  return shown("#sheet .final") ? "ended" : next && "tapped";"""
MOST_TAPS = 300
API = """const http = document.querySelector("[rel=icon]").href.replace(/art.*/, "js/transport/http.js");
  return import(http).then(({ api }) => api("GET", arguments[0]));"""


class Browser:
    """A subclass starts `driver`, and has `host` and `set_viewport`. Its `origin` may have a path."""

    def arrive(self, **settings):
        """As a newcomer on a phone."""
        self.goto("/guides")
        stored = json.dumps({"format": 1, "data": {"speed": "fast"} | settings})
        self.run(
            "localStorage.clear(); localStorage['scopa.settings'] = arguments[0]",
            stored,
        )
        self.run(
            "return new Promise((done) => { indexedDB.deleteDatabase('scopa').onsuccess = () => done(); })"
        )
        self.resize(PHONE)

    def keep_copy(self, origin):
        self.origin = origin
        self.arrive()
        self.find(READY)

    def kill(self):
        """SIGKILL, for every process that its driver has started."""
        for process in psutil.Process(self.driver.service.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def ask(self, path):
        """The API's answer, from whoever gives the page its answers."""
        return self.run(API, path)

    def take_faults(self):
        """Script errors and policy violations, as noted by watched/watch.js."""
        return self.run("const { faults = '' } = sessionStorage; delete sessionStorage.faults; return faults")

    def goto(self, path):
        self.driver.get(self.origin + path)
        self.wait("return window.started")

    def resize(self, size):
        self.set_viewport(*size)
        self.wait("return innerWidth === arguments[0] && innerHeight === arguments[1]", *size)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, wanted):
        patience = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, NOT_YET)
        return patience.until(lambda _: condition(), f"waited in vain for {wanted}")

    def wait(self, script, *arguments):
        return self.until(lambda: self.run(script, *arguments), f"{script} {arguments}")

    def shown(self, selector):
        return self.run(SHOWN, selector)

    def find(self, selector):
        return self.until(lambda: self.shown(selector), selector)[0]

    def expect_text(self, selector, text):
        self.until(lambda: text in self.find(selector).get_property("innerText"), f"{text!r} in {selector}")

    def click(self, selector):
        def clicked():
            element = self.find(selector)
            self.run("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", element)
            # A click could miss something that is still moving, and a sheet ignores one at first.
            self.settle()
            self.run(NO_DOUBLE_TAP, element)
            element.click()
            return True

        self.until(clicked, f"a click on {selector}")

    def settle(self):
        self.wait(
            "return !document.querySelector('.shielded') && document.getAnimations().every((each) => "
            "each.playState !== 'running' || each.effect.getComputedTiming().endTime === Infinity)"
        )

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    def upload(self, selector, file):
        self.driver.find_element("css selector", selector).send_keys(str(file))

    def cards(self, selector):
        return self.run(f"{SHOWN}.map((card) => card.dataset.card)", selector)

    def play_card(self):
        """Taps the first card in hand and, if it offers a choice, makes one."""
        card = self.until(lambda: self.cards(PLAYABLE), "a turn")[0]
        held = f"[data-zone=hand] [data-card='{card}']"
        self.click(held)
        while self.until(lambda: self.shown("#cancel-choice") or not self.shown(held), card) is not True:
            self.click(CHOICE)
            self.settle()
        return card

    def play_to_the_end(self):
        """By script and in a hurry, since a driver's clicks are slow."""
        self.run(HURRY)
        assert any(self.wait(PLAY_ON) == "ended" for _ in range(MOST_TAPS))

    def capture(self):
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png()))

    def screenshot(self):
        self.run(NEXT_FRAME)
        return self.capture().convert("RGB")

    def pictures(self):
        """The kinds of picture on the screen, and those pictures whose hiding changes no pixel."""
        self.settle()
        pictures, seen = self.run(UNCOVERED, PICTURES), self.screenshot()
        self.run(SET_OPACITY, PICTURES, "0")
        change = ImageChops.difference(seen, self.screenshot())
        self.run(SET_OPACITY, PICTURES, "")
        blank = [markup for _, markup, box in pictures if not change.crop(box).getbbox()]
        return {kind for kind, _, _ in pictures}, blank

    def check_screen(self, label, *kinds):
        """It fits, and each picture is painted. There must be some of these `kinds`: icon, hops or card."""

        def painted():
            found, blank = self.pictures()
            self.last_seen = f"{found=} {blank=}"
            return found >= set(kinds) and not blank

        try:
            self.until(painted, "the pictures")
        except exceptions.TimeoutException:
            raise AssertionError(f"{label}: {self.last_seen}") from None
        assert self.run("return document.documentElement.scrollWidth <= innerWidth"), label
        if folder := os.environ.get("SCOPA_TEST_SCREENSHOTS"):
            for size in (DESKTOP, PHONE):
                self.resize(size)
                self.screenshot().save(Path(folder, f"{label}-{type(self).__name__.lower()}-{size[0]}.png"))
