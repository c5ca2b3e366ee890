"""The copy that a device keeps, from a file host and from a server. No test here needs the engine."""

import re

import pytest
from playwright.sync_api import expect

from scopa.site.folder import write_site
from scopa.web.pages import assets
from scopa.web.pages.static_site import static_site as site_files
from tests.support.browser import HAND, HOST, axe_violations
from tests.support.server import Server
from tests.support.static_site import PATH, READY, FileHost

TABLE = "device-" + "0" * 32
SERVER = "https://scopa.example/?a=1&b=2"
FETCH = "((path) => fetch(document.querySelector('[rel=icon]').href.replace(/art.*/, path)))"
REGISTRATION = "(await navigator.serviceWorker.getRegistration())"


@pytest.fixture(scope="module")
def versions():
    """Two versions of the site, which differ in one of the device's files."""
    made = []
    for version in (b"first", b"second"):
        assets.add({"device/version.txt": version, "device/same.txt": b"same"})
        made.append(site_files(SERVER))
    for cached in (assets.files, assets.fingerprint, assets.megabytes):
        cached.cache_clear()
    return made


@pytest.fixture
def host(versions, tmp_path):
    write_site(tmp_path, versions[0])
    with FileHost(tmp_path) as host:
        yield host


def version_of(page):
    return page.evaluate(f"{FETCH}('device/version.txt').then((response) => response.text())")


def look_for_upgrade(page):
    """Gives the state in which the new worker ends."""
    return page.evaluate(f"""async () => {{
        const {{ installing, waiting }} = await {REGISTRATION}.update();
        const worker = installing ?? waiting;
        while (worker.state === "installing") await new Promise((next) => (worker.onstatechange = next));
        return worker.state;
    }}""")


def test_a_static_site_keeps_itself_and_opens_in_each_language_with_no_network(visitor, host):
    person = visitor(origin=host.url, language="it")
    page = person.goto("/")
    page.wait_for_selector(READY)
    expect(page.locator("#play")).to_have_text("Gioca")
    assert axe_violations(page) == []
    host.is_up = False

    person.goto(f"/guides/tips?table={TABLE}").wait_for_selector(f"{READY}[lang=it]")
    assert page.url == f"{host.url}/guides/tips/?table={TABLE}"
    expect(page.locator("#back-to-game")).to_have_attribute("href", f"{PATH}/table/?table={TABLE}")
    page.click("footer [hreflang=en]")
    page.wait_for_selector(f"{READY}[lang=en] #back-to-game")
    page.click(".brand")
    expect(page.locator("#play")).to_have_text("Play")
    manifest = person.context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]
    assert manifest["startUrl"] == manifest["scope"] == f"{host.url}/"


def test_the_scorekeeper_needs_neither_a_network_nor_the_engine(visitor, host):
    person = visitor(origin=host.url)
    person.goto("/guides/holiday/").wait_for_selector(READY)
    host.is_up = False
    page = person.page
    page.click("text=The scorekeeper")
    page.click("#setup-save")
    page.press("#next", "Enter")
    page.check("[name=won-cards][value='1']")
    expect(page.locator("#save-deal b")).to_have_text("0–1")


def test_on_plain_http_it_says_why_nothing_is_kept_and_what_needs_a_server(visitor, host):
    page = visitor(origin=f"http://{HOST}:{host.port}{PATH}", language="it").goto("/")
    expect(page.locator("#copy")).to_have_text(
        re.compile(r"^[^.]*inizia con https\.\s*$"), use_inner_text=True
    )
    page.click("footer [hreflang=en]")
    page.click("a:text('All guides')")
    page.click("html[lang=en] .brand")
    for opener in ("#with-friends", "button:text('Enter a code')", "[data-open=report]"):
        page.click(opener)
        expect(page.locator("dialog[open]")).to_contain_text("needs a server")
        expect(page.locator("dialog[open] a")).to_have_attribute("href", SERVER)
        page.keyboard.press("Escape")


def test_a_wrong_address_at_any_depth_leads_home(visitor, host):
    person = visitor(origin=f"http://{HOST}:{host.port}{PATH}", language="it")
    for path in ("/puzzle", "/guides/ideas/none/at.all?x=1"):
        page = person.goto(path)
        page.click("html[lang=it] main .primary")
        expect(page.locator("#play")).to_have_text("Gioca")


def test_an_upgrade_arrives_whole_and_waits_for_a_lone_home_page(visitor, host, versions, tmp_path):
    person = visitor(origin=host.url)
    page = person.goto("/guides/")
    page.wait_for_selector(READY)
    write_site(tmp_path, versions[1])
    host.cuts = "version.txt"
    assert look_for_upgrade(page) == "redundant"
    host.is_up = False
    page.reload()
    assert version_of(page) == "first"

    host.is_up, host.cuts = True, ""
    host.asked.clear()
    assert look_for_upgrade(page) == "installed"
    assert {path.rpartition("/")[2] for path in host.asked} <= {
        "service_worker.js",
        "pages.json",
        "version.txt",
    }
    host.is_up = False
    page.reload()
    home = person.context.new_page()
    home.goto(f"{host.url}/")
    home.wait_for_selector("#copy-remove")
    page.reload()
    assert (version_of(page), version_of(home)) == ("first", "first")

    page.close()
    new = next(name for name in versions[1] if name.endswith("icon.svg"))
    home.reload(wait_until="commit")
    home.wait_for_selector(f"{READY} [href$='{new}']", state="attached")
    assert version_of(home) == "second"
    assert len([name for name in home.evaluate("caches.keys()") if not name.endswith("language")]) == 1


def test_a_damaged_download_is_not_kept_and_a_removed_copy_stays_away(visitor, host, tmp_path):
    (file,) = tmp_path.glob("static/*/device/version.txt")
    file.write_bytes(b"other")
    page = visitor(origin=host.url).goto("/")
    expect(page.get_by_text("The download broke off")).to_be_visible()
    assert page.locator(READY).count() == 0
    file.write_bytes(b"first")
    page.click("#copy-keep")
    page.wait_for_selector(READY)
    page.click("#copy-remove")
    page.wait_for_selector("#copy-keep")
    assert page.evaluate(f"async () => [await caches.keys(), !!{REGISTRATION}]") == [[], False]


def test_a_server_without_the_files_says_so(visitor):
    page = visitor().goto("/")
    expect(page.get_by_text("This server offers no copy")).to_be_visible()
    assert page.locator("#copy").count() == 0


@pytest.mark.usefixtures("static_site")
def test_a_server_offers_the_copy_and_sends_none_of_it_unasked(visitor, tmp_path):
    with Server(tmp_path, "--offline") as server:
        person = visitor(origin=server.url)
        asked = []
        person.context.on("request", lambda request: asked.append(request.url))
        table = person.start().url
        page = person.goto("/?lang=it")
        expect(page.locator("#copy-keep")).to_have_text(re.compile(r"\((8|9|10) MB\)"))
        assert not [url for url in asked if re.search("/device/|service_worker|pages.json", url)]
        page.click("#copy-keep")
        expect(page.locator("#copy-progress")).to_be_visible()
        page.wait_for_selector(READY)
        page.goto(table)
        page.wait_for_selector(HAND)

    person.goto("/guides/tips").wait_for_selector(f"{READY}[lang=it]")
    for path, is_engine in (("js/device/kernel.js", True), ("js/lib/dom.js", False)):
        policy = page.evaluate(f"{FETCH}('{path}').then((got) => got.headers.get('content-security-policy'))")
        assert ("wasm-unsafe-eval" in policy) == is_engine
    assert "script-src 'self';" in page.goto(table).headers["content-security-policy"]
    expect(page.locator("#connection")).not_to_be_empty()
