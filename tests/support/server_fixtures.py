"""Fixtures for the tests of the tables and of the API."""

import os

import pytest

from tests.support.server_postgres import Postgres, programs


@pytest.fixture(scope="session")
def postgres():
    if programs() is None:
        missing = "PostgreSQL's server, or the postgres extra, is not installed"
        if os.environ.get("SCOPA_TEST_POSTGRES") == "required":
            pytest.fail(missing)
        pytest.skip(missing)
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'scopa.db'}"
    return request.getfixturevalue("postgres").new_database()
