"""The site offline, updated, twice on one host, with no service worker, and opened as a file."""

import base64
import hashlib
import os
import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.playground.student import Student, visiting

NAMES = "index.html", "service-worker.js"
WAIT_UNTIL_KEPT = """async () => {
    for (let tries = 0; tries < 1200; tries++) {
        const { scope, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
        if (scope === location.href && active?.state === "activated") return;
        await new Promise((done) => setTimeout(done, 100));
    }
    throw new Error("the site was never kept");
}"""
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((done) => worker.onstatechange = done);
    return worker?.state ?? "redundant";
}"""


@pytest.fixture
def copy(server):
    """A second copy of the site, in a folder inside the first: its folder and its address."""
    folder = shutil.copytree(server.folder, server.folder / "copy")
    yield folder, f"{server.url}copy/"
    shutil.rmtree(folder)


def upload(file, text):
    """The server tells a changed file by its time, in whole seconds."""
    file.write_text(text, "utf-8")
    os.utime(file, (time.time() + 5,) * 2)


def hash_of(text):
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def solves(student):
    student.choose("Solve")
    student.run()
    expect(student.view).to_contain_text("almería", timeout=60_000)


def test_two_copies_work_offline_and_one_is_updated_without_the_other(browser, server, copy):
    folder, url = copy
    with visiting(browser, server.url, runtimes=True) as student:
        student.start_from("my_search.py")
        student.page.evaluate(WAIT_UNTIL_KEPT)
        other = Student(student.page, url).arrive()
        assert other.work() == []
        other.page.evaluate(WAIT_UNTIL_KEPT)
        other.reload()
        other.start_from("family.pl")
        before = student.page.evaluate("caches.keys()")

        old, worker = ((folder / name).read_text("utf-8") for name in NAMES)
        new = old.replace("{{WELCOME}}", "Begin here")
        version = before[1].split()[-1]
        upload(folder / NAMES[1], worker.replace(hash_of(old), hash_of(new)).replace(version, "2"))
        assert other.page.evaluate(LOOK_FOR_UPDATE) == "redundant"  # Half of it is uploaded.
        upload(folder / NAMES[0], new)
        assert other.page.evaluate(LOOK_FOR_UPDATE) == "installed"
        other.press("Reload")
        other.page.wait_for_selector("body.started :text('Begin here')", state="attached")
        assert other.files() == ["family.pl"]
        assert student.page.evaluate("caches.keys()") == [before[0], f"pysearch {url} 2"]

        student.page.context.set_offline(True)
        server.requested.clear()
        assert "my_search.py" in student.arrive().files()
        solves(student)
        assert [path for path in server.requested if not path.endswith(NAMES[1])] == []


def test_it_works_where_plain_http_has_no_service_worker_and_no_clipboard(browser, server):
    """The name is never looked up: the test answers for it from the site's folder."""
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        url = "http://school.test/"

        def answer(route):
            route.fulfill(path=server.folder / (route.request.url[len(url) :] or "index.html"))

        context.route(f"{url}**", answer)
        student = Student(context.new_page(), url).arrive()
        assert not student.page.evaluate("isSecureContext")
        solves(student)
        student.press("Share")
        assert student.link().startswith(f"{url}#v1=")
        student.press("Copy the link")
        expect(student.page.locator("dialog")).to_contain_text("The link is selected")


def test_opened_as_a_file_it_says_what_to_do(browser, server):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((server.folder / "index.html").as_uri())
        expect(page.get_by_text("python -m http.server")).to_be_visible()
        expect(page.locator("main")).to_be_hidden()


@pytest.mark.parametrize(
    ("missing", "message"),
    [("catalog.json", "The playground did not start"), ("runtime/*.bin", "could not start")],
)
def test_a_missing_file_is_reported(browser, copy, missing, message):
    folder, url = copy
    next(folder.glob(missing)).unlink()
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        expect(page.get_by_text(message).first).to_be_visible(timeout=60_000)
