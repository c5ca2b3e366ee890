import asyncio

import httpx
import pytest
from starlette.responses import JSONResponse

from scopa.web import server
from scopa.web.hosting.settings import Settings


async def tell_the_client(scope, receive, send):
    await JSONResponse([scope["client"][0], scope["scheme"]])(scope, receive, send)


@pytest.mark.parametrize(
    ("trusted", "peer", "believed"),
    [
        ("127.0.0.1", "127.0.0.1", True),
        ("127.0.0.1", "::ffff:127.0.0.1", True),
        ("::1, 10.1.0.0/16", "::ffff:10.1.2.3", True),
        ("::1, 10.1.0.0/16", "::1", True),
        ("::1, 10.1.0.0/16", "::ffff:10.2.0.1", False),
        ("127.0.0.1", "::ffff:127.0.0.2", False),
        ("", "::ffff:127.0.0.1", False),
    ],
)
def test_a_proxy_is_trusted_in_either_form_of_its_address(monkeypatch, trusted, peer, believed):
    monkeypatch.setattr(server, "LOGGING", None)
    monkeypatch.setattr(server, "_start_worker", lambda _: tell_the_client)
    config = server.configure(Settings(trusted_proxies=trusted))
    config.load()
    http = httpx.AsyncClient(transport=httpx.ASGITransport(config.loaded_app, client=(peer, 1)))
    forwarded = {"x-forwarded-for": "192.0.2.7", "x-forwarded-proto": "https"}
    seen = asyncio.run(http.get("http://127.0.0.1/", headers=forwarded)).json()
    assert seen == (["192.0.2.7", "https"] if believed else [peer, "http"])
