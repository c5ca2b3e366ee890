"""The guides' Markdown, which has a few signs of its own.

| Written            | Means                                                          |
|--------------------|----------------------------------------------------------------|
| `{coins/diamonds}` | The first with Italian suits   , the second with French suits  |
| `[[Teach me]]`     | A button's name, as the catalogue has it in the same language  |
| `*scopa*`          | An Italian word, marked so that a screen reader pronounces it  |
| A fenced block     | A picture                                                      |
"""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from typing import TypeAlias

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from markupsafe import Markup

from scopa.web.pages.guides.pictures import Picture
from scopa.words.translator import Translator

Section: TypeAlias = list[Markup | Picture]

DECK_WORDS = re.compile(r"\{([^{}/]*)/([^{}/]*)\}")
BUTTON_NAME = re.compile(r"\[\[(.+?)\]\]")
_BOTH_DECKS = r'<span data-deck-only="italian">\1</span><span data-deck-only="french">\2</span>'


def sections(source: str, t: Translator) -> list[Section]:
    """What comes before the first `##` heading, then each such heading with its text."""
    env = {"t": t}
    parts = re.split(r"^(?=## )", source, flags=re.MULTILINE)
    return [list(_blocks(_markdown.parse(part), env)) for part in parts]


def _blocks(tokens: list[Token], env: EnvType) -> Iterator[Markup | Picture]:
    for fenced, run in groupby(tokens, key=lambda token: token.type == "fence"):
        if not fenced:
            yield Markup(_markdown.renderer.render(list(run), _markdown.options, env))
            continue
        for fence in run:
            yield Picture.parse(fence.info, Markup(_markdown.renderInline(fence.content.strip(), env)))


def _text(_: RendererHTML, tokens: Sequence[Token], index: int, __: OptionsDict, env: EnvType) -> str:
    html = DECK_WORDS.sub(_BOTH_DECKS, escape(tokens[index].content))
    return BUTTON_NAME.sub(lambda name: f"<b>{escape(env['t'].gettext(name[1]))}</b>", html)


_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
_markdown.add_render_rule("text", _text)
_markdown.add_render_rule("em_open", lambda *_: '<i lang="it">')
_markdown.add_render_rule("em_close", lambda *_: "</i>")
