"""The examples in the README and the manual, run as a reader would run them.

A `pycon` block is a doctest, and a `console` block is `$ pysearch` commands with their output.
A block that starts with a comment holding a file's name is that file.
"""

import doctest
import re
import shlex
from dataclasses import fields
from pathlib import Path

import pytest

from pysearch.catalog import PROCEDURES
from pysearch.catalog.entries import MAX_TESTS
from pysearch.limits import Limits
from tests.cli.running import pysearch

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def run_doctest(source, names, page):
    test = doctest.DocTestParser().get_doctest(source, names, page.name, str(page), 0)
    report = []
    doctest.DocTestRunner(optionflags=FLAGS).run(test, out=report.append, clear_globs=False)
    assert not report, "".join(report)
    names.update(test.globs)


def run_commands(source):
    for command, shown in re.findall(r"^\$ pysearch (.*)\n((?:(?!\$ ).*\n)*)", source, re.M):
        done = pysearch(*shlex.split(command, comments=True))
        printed = done.stdout + done.stderr
        assert doctest.OutputChecker().check_output(shown, printed, FLAGS), f"{command}\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for language, source in blocks(page):
        if named := re.match(r"[%#] (\S+\.(?:p[ly]|csv))\n", source):
            Path(named[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(named[1]).write_text(source, "utf-8")
        elif language == "pycon":
            run_doctest(source, names, page)
        elif language == "console":
            run_commands(source)


def links(page):
    """Each file that the page links to, with the heading in it or ""."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    return [((page.parent / (file or page.name)).resolve(), heading) for file, heading in found]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links(page):
    for file, heading in links(page):
        assert file.exists(), file
        assert not heading or heading in anchors(file), f"{file}#{heading}"


def test_the_readme_lists_every_page():
    assert {page.resolve() for page in PAGES} <= {file for file, _ in links(PAGES[0])}


def test_the_readme_shows_the_code_that_runs():
    procedure = PROCEDURES["classic/a_estrella"]
    shown = dict(reversed(blocks(PAGES[0])))
    assert shown["prolog"] in procedure.prolog_file.read_text("utf-8")
    assert shown["python"] in procedure.python_file.read_text("utf-8")


def test_the_page_of_guarantees_is_the_catalogues_table():
    rows = [f"| `{id}` | {' | '.join(row.guarantees)} |" for id, row in PROCEDURES.items()]
    assert "\n".join(rows) in (ROOT / "docs" / "procedures.md").read_text("utf-8")


def test_the_page_of_limits_names_every_limit():
    page = (ROOT / "docs" / "limits.md").read_text("utf-8")
    assert all(f"`{limit.name}`" in page for limit in fields(Limits))
    assert f"{MAX_TESTS:,}" in page and f"{Limits.timeout:g} s" in page
