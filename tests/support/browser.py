"""A person at a real Chromium."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.server import PATIENCE_SECONDS
from tools.chromium import installed_chromium

# Not localhost, which browsers treat as secure: friends arrive over plain HTTP under another name.
HOST = "scopa.test"
PHONE = (390, 844)
SIZES = [(360, 640), PHONE, (844, 390), (820, 1180), (1440, 900)]
PATIENCE_MS = 1000 * PATIENCE_SECONDS
AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

HAND = "[data-zone=hand] [data-card]"
TABLE = "[data-zone=table] [data-card]"
PLAYABLE = f"{HAND}[aria-disabled=false]"

# The address bar's popups cost more to start than our page does. This list replaces Playwright's own.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled,LensOverlay,Translate,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,MediaRouter,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,OptimizationHints,NetworkTimeServiceQuerying,"
    "PreconnectToSearch"
)
FLAGS = [
    # Every other name fails to resolve, so a request to another site could not go unnoticed.
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    f"--disable-features={UNWANTED_FEATURES}",
    "--no-proxy-server",
    "--disable-gpu",
    "--mute-audio",
]

expect.set_options(timeout=PATIENCE_MS)


def launch(playwright):
    return playwright.chromium.launch(executable_path=installed_chromium(), args=FLAGS)


class Visitor:
    """One browser profile. Script errors and policy violations gather in `faults`.

    A `hasty` visitor's timers run 20 times as fast, so that whole matches take seconds.
    An `origin` replaces the server's, and may have a path.
    """

    def __init__(
        self, browser, server, size=PHONE, *, language="en", settings=None, hasty=True, origin=None, **options
    ):
        self.origin = origin or f"http://{HOST}:{server.port}"
        self.faults = []
        self.context = browser.new_context(
            base_url=self.origin,
            viewport=dict(zip(("width", "height"), size, strict=True)),
            locale=language,
            **{"reduced_motion": "reduce" if hasty else "no-preference"} | options,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("console", self._note_violation)
        if hasty:
            self.context.add_init_script(
                "{ const wait = setTimeout; setTimeout = (run, ms) => wait(run, ms < 2000 ? ms / 20 : ms); }"
            )
        if settings:
            stored = json.dumps(json.dumps({"format": 1, "data": settings}))
            self.context.add_init_script(f"if (location.host) localStorage['scopa.settings'] ??= {stored};")
        self.page = self.context.new_page()

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def goto(self, path):
        self.page.goto(self.origin + path if path.startswith("/") else path)
        return self.page

    def start(self):
        """From the home page to a table against Hops."""
        self.goto("/").click("[data-action=play]")
        self.page.wait_for_selector(HAND)
        return self.page

    def sit(self, ticket):
        self.goto(f"/t/{ticket['id']}#seat={ticket['token']}")
        self.page.wait_for_selector("#game:visible, #lobby:visible")
        return self.page

    def stored(self, name):
        return json.loads(self.page.evaluate(f"localStorage['scopa.{name}']"))["data"]

    def resize(self, size):
        self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def choose_options(page, **options):
    """On the home page, for the next match."""
    page.click("[data-open=next-match]")
    for name, value in options.items():
        page.check(f"#options [name$={name}][value='{value}']")
    page.keyboard.press("Escape")


def table_id(page):
    return page.url.rpartition("/t/")[2]


def cards(page, selector):
    return page.eval_on_selector_all(selector, "(cards) => cards.map((card) => card.dataset.card)")


def play_card(page):
    """Taps the first card in hand and, if it offers a choice, makes one."""
    card = page.locator(PLAYABLE).first.get_attribute("data-card")
    held = f"[data-zone=hand] [data-card='{card}']"
    page.click(held)
    while page.is_visible("#cancel-choice"):
        page.locator("[data-move], [aria-pressed=false]:not(.dimmed)").last.click()
    page.wait_for_selector(held, state="detached")
    return card


def play_deal(page):
    """Plays on until the score sheet opens."""
    while True:
        page.wait_for_selector(f"{PLAYABLE}, #sheet[open]")
        if page.is_visible("#sheet"):
            return
        play_card(page)


def play_match(page):
    """Plays on to the winner's screen."""
    play_deal(page)
    while not page.is_visible("#sheet [data-action=rematch]"):
        page.click("#sheet [data-action=next]")
        page.wait_for_selector("#sheet", state="hidden")
        play_deal(page)


def axe_violations(page):
    results = Axe().run(page, options={"runOnly": AXE_TAGS, "resultTypes": ["violations"]})
    return [
        (violation["id"], [node["target"] for node in violation["nodes"]])
        for violation in results.response["violations"]
    ]
