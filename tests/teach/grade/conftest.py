"""Only Linux confines submissions. Elsewhere, the tests of the rest of grading do without."""

import sys
from contextlib import nullcontext

import pytest

collect_ignore = [] if sys.platform == "linux" else ["test_confinement.py"]


@pytest.fixture(autouse=True)
def unconfined_unless_on_linux(monkeypatch):
    if sys.platform != "linux":
        monkeypatch.setattr("pysearch.teach.grade.api.Confinement", lambda *_: nullcontext())
