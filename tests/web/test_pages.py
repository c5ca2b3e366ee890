import re

import httpx
import pytest

from scopa.rules.switches import SWITCHES
from scopa.web.pages import assets
from tests.support.server import Server


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pages")) as server, httpx.Client(base_url=server.url) as client:
        yield client


def language_of(response):
    return re.search(r'<html lang="(\w+)"', response.text)[1]


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("it-IT,it;q=0.9,en;q=0.8", "it"),
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("es-419", "es"),
        ("de, it;q=0.5, en;q=0.4", "it"),
        ("it;q=0.2, EN", "en"),
        ("it;q=0", "en"),
        ("fr", "en"),
        (";q=x,,", "en"),
    ],
)
def test_the_language_is_the_browsers_best_known_one(client, header, language):
    assert language_of(client.get("/", headers={"Accept-Language": header})) == language


def test_a_chosen_language_is_remembered(client):
    chosen = httpx.get(f"{client.base_url}/?lang=it")
    assert (
        language_of(httpx.get(client.base_url, cookies=chosen.cookies, headers={"Accept-Language": "en"}))
        == "it"
    )
    assert not client.get("/?lang=xx").cookies


@pytest.mark.parametrize("path", ["/", "/t/any"])
def test_pages_are_asked_for_anew_and_all_that_they_load_is_kept(client, path):
    page = client.get(path)
    assert page.headers["cache-control"] == "no-cache"
    addresses = set(re.findall(r'/static/[^"#]+', page.text))
    assert len(addresses) > 20
    for address in addresses:
        assert "immutable" in client.get(address).raise_for_status().headers["cache-control"]


def test_an_old_address_is_never_kept(client):
    assert client.get("/static/older/js/lib/dom.js").headers["cache-control"] == "no-cache"


def test_any_change_to_a_file_changes_every_address(monkeypatch):
    changed = assets.files() | {"js/lib/dom.js": b"changed"}
    before = assets.fingerprint()
    monkeypatch.setattr(assets, "files", lambda: changed)
    assert assets.fingerprint.__wrapped__() != before


@pytest.mark.parametrize(
    "path", ["/nothing", "/static/x/..%2Fpages.py", "/static/x/js", "/static/x/words/xx.js"]
)
def test_unknown_addresses_get_a_page(client, path):
    response = client.get(path)
    assert (response.status_code, "There is no page here" in response.text) == (404, True)


def test_an_invitation_unfurls_with_a_title_and_a_picture(client):
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', client.get("/t/any").text))
    assert tags["title"] == "Come and play Scopa"
    assert httpx.get(tags["image"]).content.startswith(b"\x89PNG")


def test_the_manifest_offers_icons_for_the_home_screen(client):
    manifest = client.get("/manifest.webmanifest").json()
    assert manifest["display"] == "standalone"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    assert {client.get(icon["src"]).headers["content-type"] for icon in manifest["icons"]} == {"image/png"}


def test_the_address_stays_text(client):
    assert "<i>" not in client.get('/t/"><i>?x="><i>').text


def scripts():
    return {path[3:]: text.decode() for path, text in assets.files().items() if path.startswith("js/")}


def test_scripts_import_only_from_their_own_folder_and_the_shared_ones_below():
    shared = ["lib", "board", "device", "transport", "history", "known", "counting", "shell"]
    for path in scripts():
        folder = path.split("/")[0]
        below = shared[: shared.index(folder)] if folder in shared else shared
        assert {module.split("/")[1] for module in assets.modules(f"js/{path}")} <= {folder, *below}, path


def test_only_the_transport_knows_of_the_api_and_no_script_names_a_switch():
    for path, text in scripts().items():
        assert path.startswith("transport/") or not re.search(r"/api\b|\bapi\(|WebSocket|tokenFor", text), (
            path
        )
        # The sevens that a player was dealt have nothing to do with the switch.
        assert not re.search(rf"""(?<!kind: ")\b({"|".join(SWITCHES)})\b""", text), path
