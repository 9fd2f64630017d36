"""The runtime, driven as the page drives it, but with no page."""

import re
from html import unescape

START = """async () => {
    const { startRuntime } = await import("./runtime/index.js");
    window.states = [];
    window.runtime = startRuntime({
        onLoad: (loading) => (window.loading = loading),
        onState: (state) => states.push(state),
    });
}"""
RUN = """async ([request, stopAt]) => {
    const events = [];
    if (request.bytes) request.bytes = Uint8Array.from(request.bytes);
    const result = await runtime.run(request, (event) => {
        events.push(event);
        if (stopAt && event.text.includes(stopAt)) runtime.stop();
    });
    return { result, events };
}"""


class Runtime:
    def __init__(self, page, url):
        self.page = page
        page.goto(url + "licences.txt")
        page.evaluate(START)

    def run(self, command, stop_at=None, **request):
        """Stop is pressed when an event's text holds `stop_at`."""
        return Outcome(**self.page.evaluate(RUN, [{"command": command, **request}, stop_at]))

    def query(self, goal, program="", **request):
        return self.run("query", goal=goal, files={"a.pl": program}, consult=["a.pl"], **request)

    def script(self, source, files=None, **request):
        return self.run("script", file="a.py", files={"a.py": source, **(files or {})}, **request)


class Outcome:
    def __init__(self, result, events):
        self.result, self.events = result, events
        self.problems = result.get("problems", [])
        self.answers = [event["text"] for event in events if event["kind"] == "answer"]
        self.output = "".join(event["text"] for event in events if event["kind"] == "output")

    @property
    def view(self):
        """The words of the view."""
        assert "html" in self.result, self.result
        words = re.sub(r"<(style|script).*?</\1>|<[^>]*>", " ", self.result["html"], flags=re.S)
        return " ".join(unescape(words).split())

    @property
    def problem(self):
        """The only one, as `file:line: severity: message`."""
        (problem,) = self.problems
        return "{file}:{line}: {severity}: {message}".format(**problem)

    @property
    def downloads(self):
        return {each["name"]: each["text"] for each in self.result["downloads"]}
