"""The pages on hosting and the API say what the server does, and their nginx configuration works."""

import json
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from scopa.web.hosting.limits import RATES
from scopa.web.hosting.settings import Settings
from tests.support.server import PATIENCE_SECONDS, wait_for
from tests.support.server_client import Screen, accepted, open_table, play_deal, refusal
from tests.support.server_postgres import free_port

DOCS = Path(__file__).parents[2] / "docs"
HOSTING, API, COACH = ((DOCS / f"{page}.md").read_text() for page in ("hosting", "api", "coach"))
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=scopa "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


def test_every_setting_and_rate_is_stated():
    stated = dict(re.findall(r"^\| `SCOPA_(\w+)` \|[^|]*\| ([^|]+) \|", HOSTING, re.MULTILINE))
    assert set(stated) == {name.upper() for name in Settings.model_fields}
    for name, field in Settings.model_fields.items():
        if isinstance(field.default, int):
            default = ("off", "on")[field.default] if isinstance(field.default, bool) else str(field.default)
            assert stated[name.upper()] == default
    for name, rate in RATES.items():
        assert f"| {name} | {rate.amount} in {rate.get_expiry() // 60} min |" in HOSTING


def test_every_route_and_every_field_of_the_view_is_stated(http):
    description = accepted(http.get("/openapi.json"))
    for path, methods in description["paths"].items():
        for method in methods:
            assert f"`{method.upper()} {path.replace('table_id', 'id')}" in API + COACH
    for shape in ("TableView", "SeatView", "Result", "ResultRow"):
        for field in description["components"]["schemas"][shape]["properties"]:
            assert f"`{field}`" in API


@contextmanager
def nginx_before(server, folder):
    """The documented configuration, with only its ports and its certificate's folder changed."""
    port = free_port()
    site = re.search(r"```nginx\n(.*?)```", HOSTING, re.DOTALL)[1]
    site = site.replace(":8740", f":{server.port}").replace("listen 443", f"listen 127.0.0.1:{port}")
    scratch = "".join(
        f"{kind}_temp_path scratch;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"
        f"http {{ access_log off; {scratch}\n{site.replace('/etc/ssl/scopa', str(folder))} }}"
    )
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)

    def is_listening():
        assert nginx.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf"]) as nginx:
        try:
            wait_for(is_listening)
            yield f"127.0.0.1:{port}"
        finally:
            nginx.kill()


@pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="nginx or openssl is not installed")
def test_a_deal_is_played_through_the_documented_nginx(public_server, tmp_path):
    with nginx_before(public_server, tmp_path) as host:
        site, tls = f"https://{host}", ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        with httpx.Client(base_url=site, verify=tls, trust_env=False, timeout=PATIENCE_SECONDS) as http:
            assert "strict-transport-security" in http.get("/").headers
            assert refusal(http.post("/api/reviews", content=b" " * 1_000_001))[0] == 413
            ada = open_table(http)
            assert accepted(ada.get("invitation"))["url"] == f"{site}/t/{ada.id}"
            with connect(f"wss://{host}/api/tables/{ada.id}/live", ssl=tls, origin=site, proxy=None) as live:
                live.send(json.dumps({"token": ada.token}))
                screen = Screen(live)
                screen.until()
                sheet = play_deal([ada, ada.invite()])
                assert screen.until(lambda view: view["result"])["result"] == sheet["result"]
