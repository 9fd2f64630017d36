"""What a student does on the playground's page."""

import base64
import gzip
import json
from contextlib import contextmanager
from pathlib import Path

# The page stays as it is while the runtimes load, which is enough for most tests, and quick.
HOLD_BACK_RUNTIMES = """{
    const real = fetch;
    fetch = (address) => (address === "catalog.json" ? real(address) : new Promise(() => {}));
}"""


def fragment(**exercise):
    """A link's fragment, made as docs/playground.md says. `files` maps names to texts."""
    files = [{"name": name, "text": text} for name, text in exercise.pop("files", {}).items()]
    packed = gzip.compress(json.dumps({"version": 1, "files": files, **exercise}).encode())
    return "#v1=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


@contextmanager
def visiting(browser, url, runtimes=False, **settings):
    """A student in a browser of their own. The test fails if a script raises."""
    faults = []
    with browser.new_context(**settings) as context:
        context.set_default_timeout(120_000)
        context.on("weberror", lambda error: faults.append(error.error))
        if not runtimes:
            context.add_init_script(HOLD_BACK_RUNTIMES)
        yield Student(context.new_page(), url).arrive()
    assert faults == []


class Student:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.result = page.locator(".result:not([inert])")
        self.view = self.result.frame_locator("iframe").locator("body")
        self.editor = page.get_by_role("textbox", name="Code")
        self.notices = page.locator("#notices")

    def arrive(self, fragment=""):
        self.page.goto("about:blank")
        self.page.goto(self.url + fragment)
        self.page.wait_for_selector("body.started")
        return self

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("body.started")

    def in_another_tab(self, url=None):
        return Student(self.page.context.new_page(), url or self.url).arrive()

    def follow(self, **exercise):
        """Paste a link into the address bar, which does not load the page again."""
        self.page.evaluate("link => location.hash = link", fragment(**exercise))
        self.page.wait_for_function("!location.hash")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def choose(self, tab):
        self.page.get_by_role("tab", name=tab, exact=True).click()

    def start_from(self, template):
        self.press("New file")
        self.page.get_by_role("button", name=template).click()

    def write(self, text):
        """Put the text in place of the file's."""
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def run(self):
        self.press("Run")
        return self.wait()

    def wait(self):
        self.page.wait_for_selector("#run:not(.stop)")
        return self.result

    def open(self, name, content, purpose=None):
        with self.page.expect_file_chooser() as chooser:
            self.press("Open")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
        self.notices.get_by_text("Opening").wait_for(state="detached")
        if purpose:
            self.press(purpose)

    def type(self, line):
        """Answer a program that waits for input."""
        self.page.keyboard.type(f"{line}\n")
        return self.wait()

    def download(self, button):
        """The name and the text of the file that the button saves."""
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.suggested_filename, Path(download.value.path()).read_text("utf-8")

    def code(self):
        return "\n".join(self.editor.locator(".cm-line").all_text_contents())

    def files(self):
        return self.page.locator("#files [role=tab]").all_text_contents()

    def answers(self):
        return self.result.locator(".answer").all_text_contents()

    def work(self):
        """The titles in My work."""
        self.press("My work")
        titles = self.page.locator(".work b").all_text_contents()
        self.page.keyboard.press("Escape")
        return titles

    def go_back_to(self, title):
        self.press("My work")
        self.page.locator(".work b", has_text=title).last.click()

    def link(self):
        self.page.wait_for_selector("dialog .primary:enabled")
        return self.page.get_by_label("Link", exact=True).input_value()
