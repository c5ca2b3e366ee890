"""The text of each idea's page, from `ideas/<language>.md`."""

import re
from functools import cache

from scopa.web.pages.guides.shelf import FOLDER


@cache
def idea_texts(language: str) -> dict[str, str]:
    """The Markdown under each `## key`."""
    _, *parts = re.split(
        r"^## (\w+)\n", (FOLDER / "ideas" / f"{language}.md").read_text("utf-8"), flags=re.MULTILINE
    )
    return dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))
