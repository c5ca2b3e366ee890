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


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    """Starts each browser when it is first wanted."""
    with ExitStack() as stack:
        yield cache(lambda engine: require(engine)(tmp_path_factory.mktemp(engine), stack))


@pytest.fixture(scope="session")
def static_versions(tmp_path_factory):
    """Gives the folder of a static site, whose pages tell their version in `window.started`."""

    @cache
    def build(version):
        folder = tmp_path_factory.mktemp("static")
        return build_site(folder, PYTHONPATH=str(WATCHED), TEST_VERSION=str(version))

    return build


@pytest.fixture(scope="module")
def kept(started, static_versions):
    """Has a browser keep the static site, and gives its address, at which nothing listens any more."""

    @cache
    def keep(engine):
        with FileHost(static_versions(1)) as host:
            started(engine).keep_copy(host.url)
        return host.url

    return keep


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Server(folder, env={"PYTHONPATH": str(WATCHED), "TEST_SEED_FILE": str(folder / "seed")}) as server:
        yield server


@pytest.fixture
def visitor(started, site, kept, request):
    """Brings a browser to the site, and fails the test if a script failed or the policy blocked anything."""
    (site.folder / "seed").write_text(request.node.originalname)
    browsers = []

    def arrive(engine, transport="server"):
        browsers.append(browser := started(engine))
        browser.arrive(f"http://{browser.host}:{site.port}" if transport == "server" else kept(engine))
        return browser

    yield arrive
    faults = "".join(each.take_faults() for each in browsers)
    for each in browsers:
        each.driver.get("about:blank")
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
