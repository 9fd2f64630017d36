"""The site as files on a server, and what a run can reach of it."""

import gzip
import json
import re
import shutil
import subprocess
import time
from urllib.parse import unquote

from tests.chromium import give_up
from tests.playground.conftest import SITE
from tests.playground.driver import Runtime

BUILD_TOOLS = {"esbuild", "wabt"}

# Prints whether a program can use the page's storage, or reach the tests' own server.
REACH = """
import js
def can(deed):
    try:
        js.eval(deed)
    except Exception:
        return False
    return True
deeds = [f"importScripts('{URL}reached')", "indexedDB.open('x')", "caches.keys()"]
deeds.append(f"const it = new XMLHttpRequest(); it.open('GET', '{URL}reached', false); it.send()")
print(js.eval("origin"), *map(can, deeds))
"""
OUT_OF_REACH = "null False False False False\n"

IN_FIREFOX = """<script type="module">
import { startRuntime } from "./runtime/index.js";
const [runtime, seen] = [startRuntime(), []];
addEventListener("error", (event) => seen.push(event.message));
for (const request of REQUESTS) {
    let output = "";
    const result = await runtime.run(request, ({ kind, text }) => {
        if (kind === "output" && (output += text) === "begun\\n") runtime.stop();
    });
    seen.push(result.html?.match(/They agree/)?.[0] ?? result.stopped ?? result.problems ?? output);
}
fetch(`seen?${encodeURIComponent(JSON.stringify(seen))}`);
</script>"""


def test_a_run_has_neither_the_pages_storage_nor_the_network(runtime, server):
    assert runtime.script(f"URL = {server.url!r}{REACH}").output == OUT_OF_REACH
    assert not [path for path in server.requested if "reached" in path]


def test_the_site_is_small(server):
    files = [file for file in server.folder.rglob("*") if file.is_file()]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 12_000_000


def test_every_package_has_its_licence(server):
    sources = SITE.parent / "playground"
    npm = json.loads((sources / "package.json").read_text())["dependencies"].keys() - BUILD_TOOLS
    wheels = re.findall(r"^(\S+)==", (sources / "requirements.txt").read_text(), re.M)
    text = (server.folder / "licences.txt").read_text("utf-8")
    headings = {name.lower().replace("_", "-") for name in re.findall(r"={79}\n(\S+)", text)}
    assert {name.lower().replace("_", "-") for name in [*npm, *wheels, "python"]} <= headings


def test_a_download_that_failed_is_tried_again(page, server):
    page.route("**/prolog-*", lambda route: route.fulfill(status=503), times=1)
    runtime = Runtime(page, server.url)
    page.wait_for_function("states.includes('failed')")
    assert runtime.query("X = 1").answers == ["X = 1"]
    assert page.evaluate("loading.loaded === loading.total")


def test_in_firefox(server, tmp_path):
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    if firefox is None:
        give_up("this test needs firefox on PATH")
    requests = [
        {"command": "compare", "problem": "viaje", "procedure": "a_estrella"},
        {"command": "query", "goal": "writeln(begun), repeat, fail"},
        {"command": "script", "file": "a.py", "files": {"a.py": f"URL = {server.url!r}{REACH}"}},
    ]
    script = IN_FIREFOX.replace("REQUESTS", json.dumps(requests))
    page = (server.folder / "index.html").read_text("utf-8")
    (server.folder / "firefox.html").write_text(page + script, "utf-8")
    command = [firefox, "--headless", "--profile", tmp_path, server.url + "firefox.html"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            seen = _report(server, deadline=time.monotonic() + 240)
        finally:
            process.terminate()
    assert seen == ["They agree", True, OUT_OF_REACH]


def _report(server, deadline):
    while time.monotonic() < deadline:
        for path in server.requested:
            if "/seen?" in path:
                return json.loads(unquote(path.partition("?")[2]))
        time.sleep(0.2)
    return None
