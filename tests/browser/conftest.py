from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Visitor, launch
from tests.support.seeding import seed_table
from tests.support.server import Server

SEEDED = Path(__file__).parents[1] / "support" / "seeded"


# By module, because Playwright keeps an event loop running, which other tests' asyncio.run would trip on.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def seed_file(tmp_path_factory):
    return tmp_path_factory.mktemp("seed") / "seed"


@pytest.fixture(autouse=True)
def _seed_by_name(seed_file, request):
    seed_file.write_text(request.node.name)


@pytest.fixture(scope="session")
def seeded(seed_file):
    """The environment for a server that deals and plays the same on every run."""
    return {"PYTHONPATH": str(SEEDED), "TEST_SEED_FILE": str(seed_file)}


@pytest.fixture(scope="session")
def site(tmp_path_factory, seeded):
    with Server(tmp_path_factory.mktemp("site"), env=seeded | {"SCOPA_AWAY_SECONDS": "1"}) as server:
        yield server


@pytest.fixture
def visitor(browser, site):
    """Makes visitors, by default to the shared server, and fails the test if a script of theirs did."""
    visitors = []

    def arrive(*args, server=site, **options):
        visitors.append(Visitor(browser, server, *args, **options))
        return visitors[-1]

    yield arrive
    for each in visitors:
        each.context.close()
    assert [fault for each in visitors for fault in each.faults] == []


@pytest.fixture
def pair(visitor, site):
    """Ada and Bea, each in their own browser."""

    def at(match, server=site, **options):
        guests = [visitor(server=server), visitor(server=server)]
        for guest, ticket in zip(guests, seed_table(server, match, ["Ada", "Bea"], **options), strict=True):
            guest.sit(ticket)
        return guests

    return at
