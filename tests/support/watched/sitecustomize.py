"""Seeds a test's server, and puts watch.js first in each page, as WebKit's driver can't read the console.

Python imports this at start-up when the folder is on PYTHONPATH, so the product needs no setting for it.
"""

import runpy
from pathlib import Path

HERE = Path(__file__).parent
# Before Scopa is imported, which takes its source of shuffles at once.
runpy.run_path(HERE.parent / "seeded" / "sitecustomize.py")

from scopa.web.pages import assets  # noqa: E402

WATCHED_HEAD = f'<head><script src="{assets.static("watch.js")}"></script>'.encode()


def send_watched(request, content, media_type, *, send=assets.send, **options):
    if media_type == "text/html":
        content = content.replace(b"<head>", WATCHED_HEAD, 1)
    return send(request, content, media_type, **options)


assets.files()["watch.js"] = (HERE / "watch.js").read_bytes()
# A screen starts after the page has loaded, and WebKit reports no error if it fails to. So each says when.
for name in assets.files():
    if name.endswith("main.js"):
        assets.files()[name] += b"window.started = true;"
assets.send = send_watched
