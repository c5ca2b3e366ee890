import os
from contextlib import ExitStack
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from tests.support.server import Server
from tests.support.static_site import FileHost, build_site
from tests.support.webdrivers import Chromium, Firefox, WebKit, missing_programs

ENGINES = {"chromium": Chromium, "webkit": WebKit, "firefox": Firefox}
WATCHED = Path(__file__).parents[1] / "support" / "watched"


def require(engine):
    if missing := missing_programs(engine):
        required = os.environ.get("SCOPA_TEST_OTHER_BROWSERS") == "required"
        (pytest.fail if required else pytest.skip)(f"No tests in {engine} without {' and '.join(missing)}")
    return ENGINES[engine]


@pytest.fixture(scope="session")
def static_versions(tmp_path_factory):
    """Gives the folder of a static site, whose pages tell their version in `window.started`."""

    @cache
    def build(version):
        folder = tmp_path_factory.mktemp("static")
        return build_site(folder, PYTHONPATH=str(WATCHED), TEST_VERSION=str(version))

    return build


@pytest.fixture(scope="module")
def started(tmp_path_factory, site, static_versions):
    """Starts each browser when it is first wanted, and gives it an origin.

    The device's is a static site that it has kept, and whose host has stopped. It has a browser to itself,
    since a driven WebKit drops a site's caches on leaving it.
    """

    @cache
    def start(engine, transport):
        browser = require(engine)(tmp_path_factory.mktemp(engine), stack)
        if transport == "server":
            browser.origin = f"http://{browser.host}:{site.port}"
        else:
            with FileHost(static_versions(1)) as host:
                browser.keep_copy(host.url)
        return browser

    with ExitStack() as stack:
        yield start


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Server(folder, env={"PYTHONPATH": str(WATCHED), "TEST_SEED_FILE": str(folder / "seed")}) as server:
        yield server


@pytest.fixture
def visitor(started, site, request):
    """Brings a browser to the site, and fails the test if a script failed or the policy blocked anything."""
    (site.folder / "seed").write_text(request.node.originalname)
    browsers = []

    def arrive(engine, transport="server"):
        browsers.append(started(engine, transport))
        browsers[-1].arrive()
        return browsers[-1]

    yield arrive
    faults = "".join(each.take_faults() for each in browsers)
    for each in browsers:
        each.goto("/guides")
    assert faults == ""


@pytest.fixture(params=["webkit", "firefox"])
def browser(visitor, request):
    """For what tests/browser/ covers in Chromium."""
    return visitor(request.param)


@pytest.fixture(params=list(product(["server", "device"], ENGINES)), ids="-".join)
def player(visitor, request):
    """Every browser, with a server and with no network."""
    transport, engine = request.param
    return visitor(engine, transport)


# WebKit keeps no profile while it is driven.
@pytest.fixture(params=["chromium", "firefox"])
def launch(tmp_path, request):
    """Starts a browser, each time with the same profile."""
    with ExitStack() as stack:
        yield lambda: require(request.param)(tmp_path, stack)
