"""The package's public names."""

import re
import subprocess
import sys
from pathlib import Path

import pysearch


def test_the_stub_lists_every_public_name_and_each_can_be_called():
    stub = Path(pysearch.__file__).with_suffix(".pyi").read_text()
    assert sorted(re.findall(r" as (\w+)", stub)) == sorted(pysearch.__all__)
    assert all(callable(getattr(pysearch, name)) for name in pysearch.__all__)


def test_pyswip_never_enters_the_callers_process():
    code = "import sys, pysearch; pysearch.compare('viaje', 'anchura'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "pysearch.procedures.classic.anchura" in loaded and "pyswip" not in loaded
