"""`make bench-site`: the size of site/, and its times in Chromium from localhost."""

import gzip
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

SITE = Path(__file__).parents[1] / "site"
ROUNDS = 3

MEASURE = """async () => {
    const seconds = {};
    const pause = () => new Promise((resolve) => setTimeout(resolve, 2000));
    const timed = async (name, work) => {
        const began = performance.now();
        const result = await work();
        if (result?.problems?.length) throw new Error(result.problems[0].message);
        seconds[name] = (performance.now() - began) / 1000;
        await pause();  // The next worker starts.
    };
    let runtime;
    await timed("ready, on a first visit", async () => {
        const { startRuntime } = await import("./runtime/index.js");
        await new Promise((resolve, reject) => {
            const onState = (now, error) => (error ? reject(error) : now == "ready" && resolve());
            runtime = startRuntime({ onState });
        });
    });
    const query = () => runtime.run({ command: "query", goal: "true" });
    const viaje = { problem: "viaje", procedure: "a_estrella" };
    await timed("query true", query);
    await timed("compare viaje a_estrella", () => runtime.run({ command: "compare", ...viaje }));
    await timed("verify a_estrella", () => runtime.run({ command: "verify", ...viaje }));
    await timed("two queries with no pause", () => query().then(query));
    const loop = runtime.run({ command: "query", goal: "repeat, fail" });
    await pause();
    await timed("Stop, and then a query", () => (runtime.stop(), loop.then(query)));
    return seconds;
}"""
START = 'import("./runtime/index.js").then((it) => { window.runtime = it.startRuntime({}); })'


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def _first_visit() -> Iterator[Any]:
    """A new Chromium, at a file of the site that starts nothing."""
    from playwright.sync_api import sync_playwright

    with (
        ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=SITE)) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/licences.txt")
        yield page
        server.shutdown()


@contextmanager
def runtime_in_chromium() -> Iterator[Callable[[dict[str, Any]], Any]]:
    with _first_visit() as page:
        page.evaluate(START)
        yield partial(page.evaluate, "(request) => runtime.run(request, () => {})")


def main() -> None:
    contents = [file.read_bytes() for file in SITE.rglob("*") if file.is_file()]
    print(f"{sum(map(len, contents)) / 1e6:6.2f} MB  as it is")
    print(f"{sum(len(gzip.compress(each)) for each in contents) / 1e6:6.2f} MB  compressed")
    rounds = []
    for _ in range(ROUNDS):
        with _first_visit() as page:
            rounds.append(page.evaluate(MEASURE))
    for name in rounds[0]:
        print(f"{min(each[name] for each in rounds):6.2f} s   {name}")


if __name__ == "__main__":
    main()
