"""A real browser for the views."""

import os
import shutil

import pytest


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium. It lasts for one module, as Playwright holds this thread's event loop."""
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """A blank page. The test fails if a script raises or anything is asked of the network."""
    faults = []
    with browser.new_context(viewport={"width": 1400, "height": 900}, offline=True) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith("http") and faults.append(sent.url))
        yield page
    assert faults == []
