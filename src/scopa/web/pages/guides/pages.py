"""The guides' pages."""

from functools import cache
from itertools import pairwise

from fastapi import APIRouter, Request, Response

from scopa.answers.ideas import exercises
from scopa.rules.categories import primiera, primiera_cards
from scopa.web.pages.guides.idea_pages import idea_texts
from scopa.web.pages.guides.markup import sections
from scopa.web.pages.guides.shelf import guides
from scopa.web.pages.language import translator_for
from scopa.web.pages.routes import not_found, render, templates
from scopa.words.cards import WORDINGS, Deck
from scopa.words.ideas import title
from scopa.words.phrases import Phrases
from scopa.words.translator import translator

router = APIRouter(include_in_schema=False)
# The home page lists them too.
templates.globals.update(guides=guides)


@router.api_route("/guides", methods=["GET", "HEAD"])
@router.api_route("/guides/{_rest:path}", methods=["GET", "HEAD"])
def guide_page(request: Request) -> Response:
    page = guide_pages(translator_for(request).language).get(request.scope["path"])
    return render(request, page[0], 200, **page[1]) if page else not_found(request)


@cache
def guide_pages(language: str) -> dict[str, tuple[str, dict[str, object]]]:
    """By their paths, each with its template and what that shows."""
    t, shelf, ideas = translator(language), list(guides(language).values()), list(exercises())
    shared: dict[str, object] = {
        "names": {deck: Phrases(t, deck) for deck in Deck},
        "wordings": WORDINGS,
        "idea_title": title,
        "primiera": primiera,
        "primiera_cards": primiera_cards,
    }
    pages = {"/guides": ("guide_index.html", shared | {"ideas": exercises()})}
    for guide, next_guide in pairwise([*shelf, shelf[0]]):
        template = "lesson.html" if guide.slug == "lesson" else "guide.html"
        pages[f"/guides/{guide.slug}"] = template, shared | {"guide": guide, "following": next_guide}
    for key, next_key in pairwise([*ideas, ideas[0]]):
        (text,) = sections(idea_texts(language)[key], t)
        shown = {"exercise": exercises()[key], "text": text, "following": next_key}
        pages[f"/guides/ideas/{key}"] = "idea.html", shared | shown
    return pages
