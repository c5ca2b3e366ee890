"""The whole game as files, for any host and any path."""

import base64
import hashlib
import re

from scopa.web.pages import assets
from scopa.web.pages.copy import every_page, file_name, keeping_files
from scopa.web.pages.policy import IN_A_PAGE
from scopa.web.pages.routes import fill, manifest_in
from scopa.words.translator import DEFAULT_LANGUAGE, translator

# Templates write addresses from the server's root.
_ADDRESS = re.compile(r'(?<==")/([^"?#]*)')


def static_site(server: str) -> dict[str, bytes]:
    """Each file comes after all that it names. `server` is where to play with other people, or empty."""
    pages = {
        file_name(path, language): _relative(page, file_name(path, language))
        for path, language, page in every_page(is_static=True, server=server, policy=IN_A_PAGE)
    }
    return {
        **{assets.static(path)[1:]: content for path, content in assets.files().items()},
        "manifest.webmanifest": manifest_in(translator(DEFAULT_LANGUAGE)).encode(),
        **{name: page.encode() for name, page in pages.items()},
        "404.html": _page_for_any_address().encode(),
        **keeping_files(pages, is_static=True),
    }


def _page_for_any_address() -> str:
    script = assets.files()["js/copy/not_found.js"]
    digest = base64.b64encode(hashlib.sha256(script).digest()).decode()
    policy = IN_A_PAGE.replace("script-src 'self'", f"script-src 'sha256-{digest}'")
    return fill("static_404.html", translator(DEFAULT_LANGUAGE), script=script.decode(), policy=policy)


def _relative(page: str, name: str) -> str:
    def from_here(address: re.Match[str]) -> str:
        is_page = address[1] and "." not in address[1]
        return ("../" * name.count("/") or "./") + address[1] + ("/" if is_page else "")

    return _ADDRESS.sub(from_here, page)
