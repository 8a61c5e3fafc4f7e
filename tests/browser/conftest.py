"""Serves the built book on loopback, and opens it in the Chromium that is on PATH. Run by `make check-docs`."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

HTML = Path(__file__).parents[2] / "docs/_build/html"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def pytest_generate_tests(metafunc):
    for argument, patterns in {
        "any_page": ["*.html", "book/*.html"],
        "chapter": ["book/*.html", "index.html", "own-data.html"],
    }.items():
        if argument in metafunc.fixturenames:
            pages = sorted(path.relative_to(HTML).as_posix() for pattern in patterns for path in HTML.glob(pattern))
            assert pages, "The book is not built. Run: make docs"
            metafunc.parametrize(argument, pages)


@pytest.fixture(scope="session")
def html():
    return HTML


@pytest.fixture(scope="session")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=HTML)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert chromium, "Chromium is not on PATH. On Debian, run: apt-get install chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, site):
    """A tab that fails its test on a script error, a missing file, or a request that would leave the host."""
    context, faults = browser.new_context(base_url=site), []
    context.set_default_timeout(120_000)
    context.route(lambda url: not url.startswith(site), lambda route: (faults.append(route.request.url), route.abort()))
    context.on("response", lambda response: response.status < 400 or faults.append(response.url))
    context.on("weberror", lambda error: faults.append(error.error))
    yield context.new_page()
    context.close()
    assert faults == []
