import os
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from tests.support.server import Server
from tests.support.webdrivers import Firefox, WebKit, missing_programs

ENGINES = {"webkit": WebKit, "firefox": Firefox}
WATCHED = Path(__file__).parents[1] / "support" / "watched"


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    """Starts each browser when it is first wanted."""

    @cache
    def start(engine):
        if missing := missing_programs(engine):
            required = os.environ.get("SCOPA_TEST_OTHER_BROWSERS") == "required"
            (pytest.fail if required else pytest.skip)(
                f"No tests in {engine} without {' and '.join(missing)}"
            )
        return ENGINES[engine](tmp_path_factory.mktemp(engine), stack)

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

    def arrive(engine):
        browsers.append(started(engine))
        browsers[-1].arrive(site)
        return browsers[-1]

    yield arrive
    faults = "".join(each.take_faults() for each in browsers)
    for each in browsers:
        each.driver.get("about:blank")
    assert faults == ""


@pytest.fixture(params=ENGINES)
def browser(visitor, request):
    return visitor(request.param)
