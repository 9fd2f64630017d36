"""A real browser for the views."""

import pytest

from tests.chromium import launch


@pytest.fixture(scope="module")
def browser():
    yield from launch()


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
