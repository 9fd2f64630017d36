"""`grade --models` on a class, confined."""

import csv

import pytest

from pysearch import grade
from tests.cli.running import pysearch
from tests.teach.grade.classes import write

RIVER = """
start(s(l, l, l, l)).
goal(s(r, r, r, r)).
other(l, r). other(r, l).
cross(s(F, W, G, C), s(N, W, G, C)) :- other(F, N).
cross(s(F, F, G, C), s(N, N, G, C)) :- other(F, N).
cross(s(F, W, F, C), s(N, W, N, C)) :- other(F, N).
cross(s(F, W, G, F), s(N, W, G, N)) :- other(F, N).
"""
SAFE = "safe(s(F, W, G, C)) :- ( F == G -> true ; W \\== G, C \\== G ).\n"
RIGHT = RIVER + SAFE + "move(A, B) :- cross(A, B), safe(B).\n"
COUNT = "h(S, H) :- findall(1, arg(_, S, l), Left), length(Left, N), H is N * {}.\n"
IN_SETS = """
import pysearch
ALL = frozenset("FWGC")
def successors(over):
    for state in (over ^ {"F", who} for who in sorted(over if "F" in over else ALL - over)):
        alone = ALL - state if "F" in state else state
        if not ("G" in alone and alone & set("WC")):
            yield state
problem = pysearch.Problem(frozenset(), goals=[ALL], successors=successors)
"""
CLASS = {
    "right.pl": (RIGHT + COUNT.format(0.5), "pass", "10"),
    "sets.py": (IN_SETS, "pass", "10"),
    "rule_apart.pl": (RIVER + SAFE + "move(A, B) :- cross(A, B).\n", "pass", "10"),
    "no_rule.pl": (RIVER + "move(A, B) :- cross(A, B).\n", "differs", "0"),
    "too_high.pl": (RIGHT + COUNT.format(3), "differs", "6.7"),
    "borrows.py": (
        "from pysearch.problems.plans.fazendeiro import problem\n",
        "does not load",
        "",
    ),
    "borrows.pl": (":- [p_fazendeiro].\n", "does not load", ""),
    "raises.py": (IN_SETS.replace("yield state", "yield 1 / 0"), "error", "0"),
    "loops.py": (IN_SETS.replace("yield state", "while True: pass"), "loops", "0"),
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    (folder / "in").mkdir()
    for name, (source, *_) in CLASS.items():
        (folder / "in" / name).write_text(source)
    done = pysearch(
        "grade", "granjero", "in", "--models", "--csv", "g.csv", "--timeout", 8, cwd=folder
    )
    assert done.returncode == 1, done.stderr
    rows = csv.DictReader((folder / "g.csv").read_text("utf-8-sig").splitlines())
    return folder, {row["name"]: row for row in rows}


def test_each_model_gets_its_verdict_and_mark(graded):
    _, rows = graded
    assert {name: (row["status"], row["mark"]) for name, row in rows.items()} == {
        name: (status, mark) for name, (_, status, mark) in CLASS.items()
    }
    assert [rows["too_high.pl"][key] for key in ("graph", "cost", "admissible")] == [
        "yes",
        "yes",
        "no",
    ]
    assert int(rows["right.pl"]["expansions"]) >= 7


def test_the_feedback_shows_the_path_that_should_not_exist(graded):
    feedback = (graded[0] / "g_feedback" / "no_rule.pl.txt").read_text("utf-8")
    assert "costs 7, but in your model it costs 5" in feedback
    assert "s(l,l,l,l) -> " in feedback and " -> s(r,r,r,r)" in feedback


def test_a_model_in_a_subfolder_is_tried_in_the_ways_that_it_can_be_read(tmp_path):
    only_in_a_query = (
        RIGHT.replace("start(s(l, l, l, l)).\ngoal(s(r, r, r, r)).", "")
        + """
path(G, G, _, [G]).
path(S, G, Seen, [S|P]) :- move(S, N), \\+ member(N, Seen), path(N, G, [N|Seen], P).
% ?- path(s(l, l, l, l), s(r, r, r, r), [], P).
"""
    )
    write(tmp_path, {"ana/práctica/río.pl": only_in_a_query})
    [ana] = grade("granjero", tmp_path, models=True)
    assert ana.passed and "when read with --start" in ana.feedback
