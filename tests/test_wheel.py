"""A built wheel works away from the checkout."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from tests.cli.running import pysearch


def test_the_wheel_carries_the_prolog_the_pages_and_the_lessons(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parents[1], check=True, capture_output=True)
    site, work = tmp_path / "site", tmp_path / "work"
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    work.mkdir()
    command = "compare", "viaje", "a_estrella", "--json", "--html", "page.html"
    done = pysearch(*command, cwd=work, PYTHONPATH=str(site))
    assert done.returncode == 0, done.stderr
    assert str(site / "pysearch" / "prolog" / "classic" / "b_a_estrella.pl") in done.stdout
    assert "almería" in (work / "page.html").read_text("utf-8")
    pysearch("lessons", "here", cwd=work, PYTHONPATH=str(site))
    assert (work / "here" / "1_calling_prolog.ipynb").is_file()
    spanish = pysearch("solve", "viaje", "anchura", "--lang", "es", cwd=work, PYTHONPATH=str(site))
    assert "3 movimientos" in spanish.stdout
