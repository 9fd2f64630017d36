"""Each procedure's file works in plain swipl, under any locale, as its own example shows."""

import os
import re
import subprocess

import pytest

from pysearch.catalog import PROCEDURES
from pysearch.swi import locate

FILES = sorted({procedure.prolog_file for procedure in PROCEDURES.values()})


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_the_example_in_the_file(file, tmp_path):
    example = re.search(r"\?- (\[.*?\]), (.*?)\.\n(.*?)\n(?:\n|\*/)", file.read_text("utf-8"), re.S)
    load, goal, shown = example.groups()
    prints = "=" not in shown
    check = "true" if prints else shown.replace(" = ", " == ").rstrip(" .")
    script = tmp_path / "example.pl"
    script.write_text(f":- encoding(utf8).\nmain :- once({goal}), {check}.\n", "utf-8")
    done = subprocess.run(
        [locate().path, "-q", "-g", f"{load}, consult('{script}'), main", "-t", "halt"],
        cwd=file.parent,
        env=os.environ | {"LC_ALL": "C"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.strip() == (shown.strip() if prints else "")
