"""Static files under an address that changes with their content, so browsers may keep them for good."""

import gzip
import hashlib
import json
import re
from functools import cache
from pathlib import Path
from posixpath import dirname, join, normpath

from starlette.requests import Request
from starlette.responses import Response

from scopa.web.pages.script_words import script_words
from scopa.words.translator import LANGUAGES, translator

STATIC = Path(__file__).parents[1] / "static"
# Not `mimetypes`, which on Windows asks the registry and may call a script plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
_COMPRESSED_ALREADY = ("image/png", "font/woff2", "application/zip")
_IMPORT = re.compile(rb'^(?:import|export) [^;]*?"(\.[^"]+)";', re.MULTILINE)


@cache
def words(language: str) -> dict[str, object]:
    return script_words(translator(language))


@cache
def files() -> dict[str, bytes]:
    """The static folder, and the scripts' words as a module for each language."""
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in MEDIA_TYPES)
    made = {f"words/{each}.js": f"export default {json.dumps(words(each))};".encode() for each in LANGUAGES}
    return {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths} | made


@cache
def fingerprint() -> str:
    return hashlib.sha256(b"".join(path.encode() + data for path, data in files().items())).hexdigest()[:12]


def add(device_files: dict[str, bytes]) -> None:
    """Call it before any page is made, since it changes every address."""
    files().update(device_files)
    fingerprint.cache_clear()
    megabytes.cache_clear()


@cache
def megabytes() -> float:
    """What a device downloads to keep the game, apart from the pages. It is 0 if that is not on offer."""
    if not any(path.startswith("device/") for path in files()):
        return 0
    return sum(len(_packed(content)) for content in files().values()) / 1e6


def static(path: str) -> str:
    return f"/static/{fingerprint()}/{path}"


@cache
def modules(entry: str) -> frozenset[str]:
    """A script and all that it imports, which a page preloads to save a round trip for each level."""
    imported = (normpath(join(dirname(entry), path.decode())) for path in _IMPORT.findall(files()[entry]))
    return frozenset({entry}).union(*map(modules, imported))


@cache
def _packed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def send(request: Request, content: bytes, media_type: str, *, lasting: bool, status: int = 200) -> Response:
    """Compressed where that helps. A `lasting` answer may be kept for a year, any other is asked for anew."""
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if lasting else "no-cache",
        "Vary": "Accept-Encoding" if lasting else "Accept-Encoding, Accept-Language, Cookie",
    }
    if "gzip" in request.headers.get("accept-encoding", "") and media_type not in _COMPRESSED_ALREADY:
        content = _packed(content) if lasting else gzip.compress(content, compresslevel=5)
        headers["Content-Encoding"] = "gzip"
    return Response(content, status, headers, media_type)
