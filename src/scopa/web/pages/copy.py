"""The copy that a device keeps: every page in each language, and the service worker that serves it."""

import hashlib
import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response

from scopa.web.pages import assets
from scopa.web.pages.guides.pages import guide_pages
from scopa.web.pages.routes import SCREENS, fill, manifest_in
from scopa.words.translator import DEFAULT_LANGUAGE, LANGUAGES, translator

WORKER = "service_worker.js"
PAGES = "pages.json"
# js/copy/not_found.js leads to the last.
READY_MADE = SCREENS | {"/no-such-page": "not_found.html"}

router = APIRouter(include_in_schema=False)


def every_page(**context: Any) -> Iterator[tuple[str, str, str]]:
    """Each one's path, language and HTML."""
    for language in LANGUAGES:
        screens: dict[str, tuple[str, dict[str, object]]] = {
            path: (template, {}) for path, template in READY_MADE.items()
        }
        for path, (template, shown) in (screens | guide_pages(language)).items():
            yield path, language, fill(template, translator(language), is_copy=True, **shown, **context)


def file_name(path: str, language: str) -> str:
    """A page's languages lie side by side, so that the same relative links serve them all."""
    return f"{path.rstrip('/')}/{'index' if language == DEFAULT_LANGUAGE else language}.html".lstrip("/")


def keeping_files(pages: dict[str, str], *, is_static: bool) -> dict[str, bytes]:
    """The pages travel as one file, which compresses well, and into which no host inserts its own scripts."""
    packed = json.dumps(pages | {"manifest.webmanifest": manifest_in(translator(DEFAULT_LANGUAGE))}).encode()
    files = {assets.static(path)[1:]: content for path, content in assets.files().items()} | {PAGES: packed}
    listed = [[name, hashlib.sha256(content).hexdigest(), len(content)] for name, content in files.items()]
    version = hashlib.sha256(json.dumps(listed).encode()).hexdigest()[:12]
    copy = {"version": version, "isStatic": is_static, "languages": list(LANGUAGES), "files": listed}
    source = assets.files()[f"js/copy/{WORKER}"]
    return {PAGES: packed, WORKER: f"self.copy = {json.dumps(copy)};\n".encode() + source}


@cache
def hosted_files() -> dict[str, bytes]:
    return keeping_files(
        {file_name(path, language): page for path, language, page in every_page()}, is_static=False
    )


@router.get(f"/{WORKER}")
def service_worker(request: Request) -> Response:
    return assets.send(request, hosted_files()[WORKER], "text/javascript", lasting=False)


@router.get(f"/{PAGES}")
def pages(request: Request) -> Response:
    return assets.send(request, hosted_files()[PAGES], "application/json", lasting=False)
