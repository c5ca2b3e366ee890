import threading
from contextlib import contextmanager

import pytest
import uvicorn

from scopa.web import server
from scopa.web.hosting.settings import Settings
from tests.support.server import Server
from tests.support.server_client import client_for
from tests.support.server_fixtures import database_url, postgres

__all__ = ["database_url", "postgres"]


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """Whatever the tests have sent it, it must have had nothing to log."""
    with Server(tmp_path_factory.mktemp("server"), env={"SCOPA_AWAY_SECONDS": "3600"}) as running:
        yield running
    assert running.output == f"Scopa is at {running.url} (Ctrl+C stops it)\n"


@pytest.fixture(scope="session")
def http(shared_server):
    with client_for(shared_server) as client:
        yield client


@pytest.fixture(scope="session")
def public_server(tmp_path_factory):
    """With its limits on, people soon away, and 127.0.0.1 as a trusted proxy."""
    env = {"SCOPA_RATE_LIMITS": "on", "SCOPA_TRUSTED_PROXIES": "127.0.0.1", "SCOPA_AWAY_SECONDS": "0.3"}
    with Server(tmp_path_factory.mktemp("public"), env=env) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture
def server_in_this_process(tmp_path, monkeypatch):
    """Gives a client of a server whose limits and surroundings a test can patch. It listens on loopback."""
    monkeypatch.setattr(server, "LOGGING", None)
    monkeypatch.setattr(server, "RareFullCollections", lambda: None)
    usual = Settings(database=f"sqlite:///{tmp_path}/scopa.db", host="127.0.0.1", port=0, warm_up=False)

    @contextmanager
    def serving(**settings):
        with server.listen(usual) as listener:
            running = uvicorn.Server(server.configure(usual.model_copy(update=settings)))
            running.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            thread = threading.Thread(target=running.run, args=([listener],))
            thread.start()
            try:
                with client_for(running) as http:
                    yield http
            finally:
                running.should_exit = True
                thread.join()

    return serving
