"""Seeds a test's server, and puts watch.js first in each page, as WebKit's driver can't read the console.

Python imports this at start-up when the folder is on PYTHONPATH, so the product needs no setting for it.
"""

import os
import runpy
from pathlib import Path

from jinja2 import Template

HERE = Path(__file__).parent
# Before Scopa is imported, which takes its source of shuffles at once.
runpy.run_path(HERE.parent / "seeded" / "sitecustomize.py")

from scopa.web.pages import assets  # noqa: E402


def render_watched(*template, render=Template.render, **context):
    watch = f'<script src="{assets.static("watch.js")}"></script>'
    return render(*template, **context).replace("<head>", f"<head>{watch}", 1)


assets.files()["watch.js"] = (HERE / "watch.js").read_bytes()
# A screen starts after the page has loaded, and WebKit reports no error if it fails to. So each says when,
# and of which version it is.
for name in assets.files():
    if name.endswith("main.js"):
        assets.files()[name] += f"window.started = {os.environ.get('TEST_VERSION', 1)};".encode()
Template.render = render_watched
