"""A real browser, for the views and the playground."""

import os
import shutil

import pytest


def give_up(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def launch():
    """The body of a fixture. Keep it to one module: Playwright holds this thread's event loop."""
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up("the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)
