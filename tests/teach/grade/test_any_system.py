"""Grading where there is no confinement, and files are named and locked as on Windows."""

import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

import pysearch
from tests.checks.verify.ports import ANCHURA
from tests.cli.running import pysearch as run
from tests.teach.grade.classes import CRASH, graded, rows, statuses, write, zipped


def noting_its_id(file, then):
    return f"import os\nopen({str(file)!r}, 'w').write(str(os.getpid()))\n{then}"


def ends(file):
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(int(file.read_text()))
        for _ in range(600):
            if not process.is_running() or process.status() == psutil.STATUS_ZOMBIE:
                return True
            time.sleep(0.05)
        return False
    return True


def test_names_that_windows_forbids_cost_no_grade(tmp_path):
    files = {"aux/search.py": ANCHURA, "¿Ana?/a*.py": ANCHURA, "¿Ana?/shot 10:30.png": ""}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    grades = graded(tmp_path / "class.zip", tmp_path / "g.csv", unconfined=True)
    assert statuses(grades) == {"aux": "pass", "¿Ana?": "pass"}
    assert {file.name for file in (tmp_path / "g_feedback").iterdir()} == {"aux_.txt", "¿Ana-.txt"}


def test_a_crash_is_not_called_an_exit(tmp_path):
    write(tmp_path, {"a.py": f"import os\ndef solve(problem): {CRASH}"})
    assert statuses(graded(tmp_path, unconfined=True)) == {"a.py": "crashes"}


def test_a_process_that_a_submission_leaves_behind_is_ended(tmp_path):
    stays = noting_its_id(tmp_path / "id", "print(flush=True); import time; time.sleep(600)")
    start = (
        "import subprocess, sys\n"
        "subprocess.Popen([sys.executable, '-c', {!r}], stdout=subprocess.PIPE).stdout.readline()\n"
    )
    write(tmp_path / "in", {"a.py": start.format(start.format(stays) + "print()") + ANCHURA})
    assert statuses(graded(tmp_path / "in", unconfined=True)) == {"a.py": "pass"}
    assert ends(tmp_path / "id")


def test_a_submission_does_not_outlive_a_killed_grader(tmp_path):
    file = tmp_path / "id"
    write(tmp_path / "in", {"a.py": noting_its_id(file, "import time; time.sleep(600)")})
    code = "import pysearch; pysearch.grade('anchura', 'in', timeout=600, unconfined=True)"
    with subprocess.Popen([sys.executable, "-c", code], cwd=tmp_path) as grader:
        while grader.poll() is None and not (file.exists() and file.read_text()):
            time.sleep(0.05)
        grader.kill()
    assert ends(file)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks a file that is open")
def test_a_sheet_that_is_open_is_left_alone(tmp_path):
    write(tmp_path, {"in/a.py": ANCHURA, "g.csv": "last week's"})
    with open(tmp_path / "g.csv", "rb"):
        grades = pysearch.grade("anchura", tmp_path / "in", tmp_path / "g.csv", examples=3)
    assert grades.csv.name == "g_2.csv" and rows(grades.csv)[0]["status"] == "pass"
    assert "close it there" in repr(grades) and (tmp_path / "g.csv").read_text() == "last week's"


@pytest.mark.skipif(sys.platform == "linux", reason="Linux confines")
def test_the_teacher_must_agree_to_no_confinement(tmp_path):
    write(tmp_path, {"in/a.py": ANCHURA})
    done = run("grade", "anchura", "in", "--csv", "g.csv", cwd=tmp_path)
    assert done.returncode == 2 and "--unconfined" in done.stderr
