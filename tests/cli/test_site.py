"""`scopa site`: what it writes, and what it leaves alone."""

import gzip
import json
import re
from importlib import metadata
from urllib.parse import urljoin, urlsplit

import pytest
from typer.testing import CliRunner

from scopa.cli import app
from scopa.site import pyodide
from scopa.site.folder import LIST, write_site
from scopa.site.kernel import BuildError
from scopa.web.pages import routes
from scopa.web.pages.copy import file_name
from scopa.web.pages.guides.pages import guide_pages
from scopa.words.translator import LANGUAGES


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LIST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.slow
def test_every_page_is_there_in_each_language_and_names_only_files_of_the_site(static_site):
    files = contents(static_site)
    served = {route.path for route in routes.router.routes if not re.search(r"[{.]", route.path)}
    for language in LANGUAGES:
        for path in (*served, *guide_pages(language)):
            name = file_name(path, language)
            page = files[name].decode()
            assert f'<html lang="{language}" data-engine="device"' in page
            assert "script-src &#39;self&#39;;" in page
            for link in re.findall(r'(?:href|src)="([^"#?][^"]*)"', page):
                target = urlsplit(urljoin(f"http://host/any/path/{name}", link)).path
                assert re.sub("/$", "/index.html", target).removeprefix("/any/path/") in files, (name, link)


@pytest.mark.slow
def test_a_device_downloads_ten_megabytes_at_most(static_site):
    worker = (static_site / "service_worker.js").read_text()
    listed = json.loads(re.match(r"self.copy = (.*);", worker)[1])["files"]
    files = contents(static_site)
    assert {name for name, *_ in listed} > {name for name in files if name.startswith("static/")}
    assert sum(len(gzip.compress(files[name], 6)) for name, *_ in listed) <= 10_000_000


@pytest.mark.slow
def test_the_licences_come_along(static_site):
    (licences,) = static_site.glob("static/*/device/licences.txt")
    for name in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION LICENSE", "Babel Team", "MIT License"):
        assert name in licences.read_text()


def test_an_upgrade_keeps_the_version_before_it_and_whatever_else_is_there(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    for version in (b"1", b"2", b"3", b"3"):
        write_site(tmp_path, {f"static/{version.decode()}/a.js": version, "index.html": version})
    assert contents(tmp_path) == {
        "CNAME": b"mine",
        "static/2/a.js": b"2",
        "static/3/a.js": b"3",
        "index.html": b"3",
    }
    assert not (tmp_path / "static/1").exists()


@pytest.mark.parametrize("name", ["index.html", "guides", "guides/index.html/inner", LIST])
def test_somebody_elses_file_is_never_replaced(tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(BuildError, match=name.split("/")[0]):
        write_site(tmp_path, {"first.js": b"", "guides/index.html": b"", "index.html": b""})
    assert (sorted(tmp_path.rglob("*")), (tmp_path / name).read_bytes()) == (before, b"mine")


def test_nothing_outside_the_folder_is_deleted(tmp_path):
    (tmp_path / "mine").write_bytes(b"mine")
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / LIST).write_text('[["../mine"], ["other"]]')
    with pytest.raises(BuildError, match="leads out of the folder"):
        write_site(tmp_path / "site", {"index.html": b""})
    assert (tmp_path / "mine").exists()


@pytest.mark.parametrize(
    "url", ["scopa.example", "javascript:alert(1)", "https://", "https://a:b@c.example", "http://["]
)
def test_a_server_needs_a_whole_address(tmp_path, url):
    result = CliRunner().invoke(app, ["site", str(tmp_path / "site"), "--server", url])
    assert (result.exit_code, "whole address" in result.output) == (2, True)


@pytest.mark.parametrize("command", [["site", "site"], ["serve", "--offline", "--port", "0"]])
def test_without_the_extra_it_says_what_to_install(tmp_path, monkeypatch, command):
    def version(name):
        raise metadata.PackageNotFoundError("ziglang")

    monkeypatch.setattr(metadata, "version", version)
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(app, command)
    assert (result.exit_code, "scopa[site]" in result.output) == (1, True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("npm", "message"),
    [
        (None, "needs npm"),
        ("echo no network >&2; exit 1", "could not fetch.*\nno network"),
        (f"echo other > pyodide-{pyodide.VERSION}.tgz", "hash differs"),
    ],
)
def test_only_the_pinned_pyodide_is_taken(tmp_path, monkeypatch, npm, message):
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}")
        (tmp_path / "npm").chmod(0o755)
    (tmp_path / f"pyodide-{pyodide.VERSION}.tgz").write_bytes(b"damaged")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=message):
        pyodide.unpack(tmp_path, tmp_path)
