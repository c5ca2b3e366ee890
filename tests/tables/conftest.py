import pytest

from tests.support.server_fixtures import database_url, postgres

__all__ = ["database_url", "postgres"]


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'scopa.db'}"
