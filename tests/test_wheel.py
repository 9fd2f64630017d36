"""A built wheel works away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile


def test_the_wheel_carries_the_prolog_and_the_pages(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parents[1], check=True, capture_output=True)
    site, work = tmp_path / "site", tmp_path / "work"
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    work.mkdir()
    command = "-m pysearch compare viaje a_estrella --json --html page.html"
    done = subprocess.run(
        [sys.executable, *command.split()],
        cwd=work,
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    assert str(site / "pysearch" / "prolog" / "classic" / "b_a_estrella.pl") in done.stdout
    assert "almería" in (work / "page.html").read_text("utf-8")
