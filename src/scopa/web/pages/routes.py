"""The home page, the table's page, and what every page shares."""

import json
from pathlib import PurePosixPath
from typing import Any

from fastapi import APIRouter, Request, Response
from jinja2 import Environment, PackageLoader, StrictUndefined

from scopa.rules.cards import Card, Suit
from scopa.rules.categories import PRIMIERA_POINTS
from scopa.tables.model.names import LONGEST_NAME
from scopa.web.pages import assets, progress, scorekeeper
from scopa.web.pages.language import LANGUAGE_COOKIE, translator_for
from scopa.words.translator import LANGUAGES, Translator

CLOTH = "#12402b"
YEAR = 365 * 24 * 3600
# Pages whose script finds all that they show, by their paths.
SCREENS = {
    "/": "home.html",
    "/daily": "daily.html",
    "/deal": "deal.html",
    "/games": "games.html",
    "/progress": "progress.html",
    "/puzzles": "puzzles.html",
    "/review": "review.html",
    "/score": "score.html",
    "/table": "table.html",
}

router = APIRouter(include_in_schema=False)
templates = Environment(
    loader=PackageLoader("scopa.web.pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals.update(
    static=assets.static, modules=assets.modules, languages=LANGUAGES, cloth=CLOTH, megabytes=assets.megabytes
)


templates.globals.update(progress_facts=progress.facts, score_sheets=scorekeeper.sheets)
templates.globals.update(card_of=Card, suits=Suit, primiera_points=PRIMIERA_POINTS, longest_name=LONGEST_NAME)


def fill(template: str, t: Translator, **context: Any) -> str:
    usual = {"t": t, "words": assets.words(t.language), "origin": "", "is_copy": False, "is_static": False}
    return templates.get_template(template).render(
        usual | context, _=t.gettext, ngettext=t.ngettext, pgettext=t.pgettext
    )


def render(request: Request, template: str, status: int = 200, **context: Any) -> Response:
    t = translator_for(request)
    page = fill(template, t, origin=str(request.base_url).rstrip("/"), **context)
    response = assets.send(request, page.encode(), "text/html", lasting=False, status=status)
    if request.query_params.get("lang") == t.language:
        response.set_cookie(LANGUAGE_COOKIE, t.language, max_age=YEAR, samesite="lax")
    return response


def not_found(request: Request) -> Response:
    return render(request, "not_found.html", status=404)


def screen(request: Request) -> Response:
    return render(request, SCREENS[request.scope["route"].path])


for _path in SCREENS:
    router.add_api_route(_path, screen, methods=["GET", "HEAD"])


@router.api_route("/t/{table_id}", methods=["GET", "HEAD"])
def table(request: Request) -> Response:
    return render(request, "table.html")


@router.api_route("/t/{table_id}/review", methods=["GET", "HEAD"])
def review_table(request: Request) -> Response:
    return render(request, "review.html")


@router.get("/manifest.webmanifest")
def manifest(request: Request) -> Response:
    described = manifest_in(translator_for(request)).encode()
    return assets.send(request, described, "application/manifest+json", lasting=False)


def manifest_in(t: Translator) -> str:
    """Its addresses are relative, to work under any path."""
    icons = [
        {"src": assets.static(f"art/icon-{size}.png")[1:], "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    described = {
        "name": "Scopa",
        "description": t.gettext("Play and learn Scopa, the Italian card game."),
        "lang": t.language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": CLOTH,
        "theme_color": CLOTH,
        "icons": icons,
    }
    return json.dumps(described)


@router.api_route("/static/{fingerprint}/{path:path}", methods=["GET", "HEAD"])
def static_file(request: Request, fingerprint: str, path: str) -> Response:
    content = assets.files().get(path)
    # An engine must not mix two versions, and packing it afresh for any address would be slow.
    if content is None or (path.startswith("device/") and fingerprint != assets.fingerprint()):
        return not_found(request)
    # A page from before an upgrade still gets its pictures, but nothing is kept under its old address.
    lasting = fingerprint == assets.fingerprint()
    return assets.send(request, content, assets.MEDIA_TYPES[PurePosixPath(path).suffix], lasting=lasting)
