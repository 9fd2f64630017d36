"""The package's public names."""

import doctest
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import pysearch


def test_the_stub_lists_every_public_name_and_each_can_be_called():
    stub = Path(pysearch.__file__).with_suffix(".pyi").read_text()
    assert sorted(re.findall(r" as (\w+)", stub)) == sorted(pysearch.__all__)
    assert all(callable(getattr(pysearch, name)) for name in pysearch.__all__)


def test_pyswip_never_enters_the_callers_process():
    code = "import sys, pysearch; pysearch.compare('viaje', 'anchura'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "pysearch.procedures.classic.anchura" in loaded and "pyswip" not in loaded


SOURCE = Path(pysearch.__file__).parent
WITH_EXAMPLES = [
    ".".join(file.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__")
    for file in sorted(SOURCE.rglob("*.py"))
    if "    >>> " in file.read_text("utf-8")
]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_in_docstrings(module):
    failed, attempted = doctest.testmod(import_module(module))
    assert attempted and not failed
