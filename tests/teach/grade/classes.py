"""Classes of students, as folders and as zips."""

import csv
import io
import json
import sys
import zipfile

import pysearch
from tests.checks.verify.ports import WRONG

STACK = WRONG["a stack for a queue"][1]
# On Windows, abort() may be an ordinary exit.
CRASH = "import faulthandler as f; f._read_null()" if sys.platform == "win32" else "os.abort()"


def write(folder, files):
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source, encoding="utf-8")
    return folder


def rows(file):
    with open(file, encoding="utf-8-sig", newline="") as lines:
        return list(csv.DictReader(lines))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# solve"}, *code]})


def graded(submissions, csv=None, procedure="anchura", **options):
    """Each grade by name, on few problems and with time to spare."""
    grades = pysearch.grade(procedure, submissions, csv, **{"examples": 8, "timeout": 60} | options)
    return {grade.name: grade for grade in grades}


def statuses(grades):
    return {name: grade.status for name, grade in grades.items()}
