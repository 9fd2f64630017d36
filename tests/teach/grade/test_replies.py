"""What a submission's process sends back is not believed."""

from fractions import Fraction

import pytest

from pysearch.checks.verify.isolation import Account
from pysearch.checks.verify.parcels import Malformed, packed, unpacked
from pysearch.teach.grade import searches
from pysearch.terms import Compound, String, identical
from tests.checks.verify.ports import ANCHURA
from tests.teach.grade.classes import STACK, graded, statuses, write


def replying(line):
    """A submission that has its process send this in place of each run."""
    return f"""import sys
def solve(problem):
    frame = sys._getframe()
    while "packed" not in frame.f_globals:
        frame = frame.f_back
    frame.f_globals["packed"] = lambda reply: {line} + b"\\n"
"""


def account(ended):
    reading = '["Reading",["dict"],["tuple"]]'
    return repr(f'["tuple",["tuple"],{ended},["tuple"],false,{reading},""]'.encode())


def test_a_forged_or_broken_reply_costs_only_that_row(tmp_path):
    files = {
        "honest.py": ANCHURA,
        "none_found.py": replying(account('["Ended","exhausted",null]')),
        "says_enough.py": replying(account('["Ended","more",null]')),
        "says_limit.py": replying(account('["Ended","limit",["LimitReached","","tests"]]')),
        "noise.py": replying("bytes(range(256))"),
        "deep.py": replying("b'[' * 10**6"),
        "huge.py": replying("b'1' * 10**8"),
        "long_answer.py": "def solve(problem): return list(range(10**6))",
        "endless_answer.py": "def solve(problem): path = []; path.append(path); return path",
    }
    assert statuses(graded(write(tmp_path, files))) == {
        "honest.py": "pass",
        "none_found.py": "differs",
        **dict.fromkeys(["says_enough.py", "says_limit.py", "noise.py", "deep.py"], "crashes"),
        **dict.fromkeys(["huge.py", "long_answer.py"], "floods"),
        "endless_answer.py": "differs",
    }


def test_the_grader_walks_and_prices_each_answer_itself(tmp_path):
    lie = (
        "import pysearch.runs.answers as a\na.walk = lambda p, s: s\na._cost = lambda *x, **y: 0\n"
    )
    files = {
        "no_path.py": lie + "def solve(problem): return [problem.initial, 'nowhere']",
        "dear.py": lie + STACK,
    }
    grades = graded(write(tmp_path, files), None, "uniform_cost", level="cost", examples=40)
    assert grades["no_path.py"].report.levels["valid"] is False
    assert grades["dear.py"].report.levels["cost"] is False


def test_terms_arrive_as_they_were():
    value = (1, 1.0, "é", String("a"), Fraction(1, 3), Compound("-", (4, ("a", ()))), 2**70)
    assert identical(unpacked(packed(value), tuple), value)
    assert repr(unpacked(packed({1}), object)) == "{1}"


@pytest.mark.parametrize(
    "line",
    [
        "",
        "[]",
        "{}",
        '["eval","1"]',
        '[["tuple"]]',
        '["Fraction",1,0]',
        '["Var","lower"]',
        '["Compound",1,["tuple"]]',
        '["Misbehaved","","pass",["tuple"]]',
        '["Ended","more"]',
        '["Foreign",1]',
        '["dict",1]',
        "9" * 5000,
        '["tuple",' * 200 + "1" + "]" * 200,
    ],
)
def test_anything_else_is_malformed(line):
    for kind in (object, Account):
        with pytest.raises(Malformed):
            unpacked(line.encode(), kind)


def test_a_record_that_breaks_the_judge_leaves_one_row_unmarked(tmp_path, monkeypatch):
    def examine(suite, name, *rest):
        return real(suite, name, *rest) if name == "b.py" else 1 / 0

    real = searches.examine
    monkeypatch.setattr(searches, "examine", examine)
    grades = graded(write(tmp_path, {"a.py": ANCHURA, "b.py": ANCHURA}))
    assert [(g.status, g.mark) for g in grades.values()] == [("crashes", None), ("pass", 10)]
