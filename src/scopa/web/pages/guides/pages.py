"""The guides' pages."""

from fastapi import APIRouter, Request, Response

from scopa.answers.ideas import exercises
from scopa.rules.cards import Card, Suit
from scopa.rules.categories import PRIMIERA_POINTS, primiera, primiera_cards
from scopa.tables.model.keys import is_table_id
from scopa.web.pages.guides.idea_pages import idea_texts
from scopa.web.pages.guides.markup import sections
from scopa.web.pages.guides.shelf import guides
from scopa.web.pages.language import translator_for
from scopa.web.pages.routes import not_found, render, templates
from scopa.words.cards import Deck
from scopa.words.ideas import title
from scopa.words.phrases import Phrases

router = APIRouter(include_in_schema=False)
# The home page lists them too.
templates.globals.update(guides=guides)


@router.api_route("/guides", methods=["GET", "HEAD"])
def guide_index(request: Request) -> Response:
    return _page(request, "guide_index.html", ideas=exercises())


@router.api_route("/guides/{slug}", methods=["GET", "HEAD"])
def guide_page(request: Request, slug: str) -> Response:
    shelf = guides(translator_for(request).language)
    if slug not in shelf:
        return not_found(request)
    template = "lesson.html" if slug == "lesson" else "guide.html"
    order = list(shelf)
    following = shelf[order[(order.index(slug) + 1) % len(order)]]
    return _page(request, template, guide=shelf[slug], following=following)


@router.api_route("/guides/ideas/{key}", methods=["GET", "HEAD"])
def idea_page(request: Request, key: str) -> Response:
    t, order = translator_for(request), list(exercises())
    if key not in order:
        return not_found(request)
    (text,) = sections(idea_texts(t.language)[key], t)
    following = order[(order.index(key) + 1) % len(order)]
    return _page(request, "idea.html", exercise=exercises()[key], text=text, following=following)


def _page(request: Request, template: str, **context: object) -> Response:
    """`?table=` names the game that the reader came from. What can't be a table's id is ignored."""
    table = request.query_params.get("table", "")
    table = table if is_table_id(table) else ""
    t = translator_for(request)
    return render(
        request,
        template,
        200,
        table_id=table,
        query=f"?table={table}" if table else "",
        names={deck: Phrases(t, deck) for deck in Deck},
        idea_title=title,
        card_of=Card,
        suits=Suit,
        primiera=primiera,
        primiera_cards=primiera_cards,
        primiera_points=PRIMIERA_POINTS,
        **context,
    )
