"""The static site, built once for all test processes, and a plain file host for it."""

import fcntl
import os
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PATH = "/club/scopa"
READY = "html[data-offline=ready]"


def build_site(folder, **environment):
    subprocess.run([sys.executable, "-m", "scopa", "site", folder], env=os.environ | environment, check=True)
    return folder


def built_site(tmp_path_factory, is_worker):
    """Leave it as it is, since other tests use it too."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if is_worker else shared
    folder = shared / "static-site"
    with (shared / "static-site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        # It is written last.
        if not (folder / "service_worker.js").exists():
            build_site(folder)
    return folder


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PATH)) if path.startswith(PATH) else ""

    def do_GET(self):
        self.server.asked.append(self.path)
        if not self.server.is_up:
            return
        super().do_GET()

    def send_error(self, code, *_):
        page = Path(self.directory, "404.html").read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(page)

    def copyfile(self, source, output):
        content = source.read()
        is_cut = self.server.cuts and self.path.endswith(self.server.cuts)
        output.write(content[: len(content) // 2] if is_cut else content)

    def log_message(self, *_):
        pass


class FileHost(ThreadingHTTPServer):
    """`python -m http.server`, with the site under PATH and its 404.html. Its `url` is a secure origin.

    It answers nothing while `is_up` is false, and breaks off the files whose names end in `cuts`.
    """

    request_queue_size = 128

    def __init__(self, folder: Path, port: int = 0):
        super().__init__(("127.0.0.1", port), partial(_Files, directory=folder))
        self.port = self.server_port
        self.url = f"http://127.0.0.1:{self.port}{PATH}"
        self.asked, self.is_up, self.cuts = [], True, ""

    def handle_error(self, *_):
        """Browsers hang up whenever they leave a page."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
