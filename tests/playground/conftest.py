"""The built site on a plain web server, and a real browser to visit it."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.chromium import give_up, launch
from tests.playground.driver import Runtime

SITE = Path(__file__).parents[2] / "site"


class Handler(SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.requested.append(self.path)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """It serves the site from a sub-folder, at `url`, and lists each path in `requested`."""
    if not (SITE / "catalog.json").exists():
        give_up("the playground's tests need `make site`")
    root = tmp_path_factory.mktemp("www")
    shutil.copytree(SITE, root / "course" / "playground")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as server:
        server.folder, server.requested = root / "course" / "playground", []
        server.url = f"http://127.0.0.1:{server.server_port}/course/playground/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def browser(server):
    yield from launch()


@pytest.fixture
def page(browser, server):
    """A blank page with empty storage. The test fails if a script raises or asks another host."""
    faults = []

    def note(request):
        if request.url.startswith("http") and not request.url.startswith(server.url):
            faults.append(request.url)

    with browser.new_context(viewport={"width": 1400, "height": 900}) as context:
        context.set_default_timeout(120_000)
        context.on("request", note)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        yield page
    assert faults == []


@pytest.fixture(scope="module")
def runtime(browser, server):
    with browser.new_context() as context:
        yield Runtime(context.new_page(), server.url)
