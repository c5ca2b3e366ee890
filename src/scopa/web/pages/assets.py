"""Static files under an address that changes with their content, so browsers may keep them for good."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path
from posixpath import dirname, join, normpath

from starlette.requests import Request
from starlette.responses import Response

PACKAGE = Path(__file__).parents[2]
STATIC = PACKAGE / "web" / "static"
# Not `mimetypes`, which on Windows asks the registry and may call a script plain text.
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".png": "image/png", ".svg": "image/svg+xml"}
_IMPORT = re.compile(rb'^(?:import|export) [^;]*?"(\.[^"]+)";', re.MULTILINE)


@cache
def files() -> dict[str, bytes]:
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in MEDIA_TYPES)
    return {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}


@cache
def fingerprint() -> str:
    """Covers the sources of the scripts' words too, since those are served beside the files."""
    words = sorted([*PACKAGE.glob("words/**/*.p[oy]"), PACKAGE / "web/pages/script_words.py"])
    digest = hashlib.sha256()
    for content in (*map(str.encode, files()), *files().values(), *map(Path.read_bytes, words)):
        digest.update(content)
    return digest.hexdigest()[:12]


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
    if "gzip" in request.headers.get("accept-encoding", "") and media_type != "image/png":
        content = _packed(content) if lasting else gzip.compress(content, compresslevel=5)
        headers["Content-Encoding"] = "gzip"
    return Response(content, status, headers, media_type)
