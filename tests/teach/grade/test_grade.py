import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import pysearch
from pysearch.checks.judge import LEVELS
from pysearch.sheet import sheet
from tests.checks.strategy.in_python import DIJKSTRA, PACMAN
from tests.checks.verify.ports import ANCHURA, ANCHURA_PL, WRONG
from tests.cli.running import pysearch as run
from tests.teach.grade.classes import CRASH, STACK, graded, notebook, rows, write

SOLVE = "import os, sys\ndef solve(problem):\n    "
CLASS = {
    "Íñigo.py": (ANCHURA, "pass"),
    "joão.PL": (ANCHURA_PL, "pass"),
    "=1+1.py": (ANCHURA, "pass"),
    "stack.py": (WRONG["a stack for a queue"][1], "differs"),
    "stack.pl": (ANCHURA_PL.replace("(Rest, New,", "(New, Rest,"), "differs"),
    "raises.py": (SOLVE + "1 / 0", "error"),
    "undefined.pl": ("anchura(S) :- busca(S).", "error"),
    "exits.py": ("import sys; sys.exit(0)", "exits"),
    "exits_hard.py": (SOLVE + "os._exit(0)", "exits"),
    "halts.pl": (ANCHURA_PL + ":- halt.", "exits"),
    "crashes.py": (SOLVE + CRASH, "crashes"),
    "floods.py": (SOLVE + "while True: print('x' * 1000)", "floods"),
    "floods_raw.py": (SOLVE + "while True: os.write(1, b'x' * 100000)", "floods"),
    "floods.pl": ("anchura(_) :- repeat, tab(1000), nl, fail.", "floods"),
    "reads.py": (SOLVE + "return input()", "reads input"),
    "reads.pl": ("anchura(S) :- read(S).", "reads input"),
    "grows.py": (SOLVE + "return [b'x' * 10**7 for _ in range(10**3)]", "out of memory"),
    "syntax.py": ("def solve(:", "does not load"),
    "syntax.pl": ("anchura(S) :- .", "does not load"),
    "empty.py": ("", "does not load"),
    "own_problem.pl": (ANCHURA_PL + "estado_inicial(a).", "pass"),
}


def test_a_class_in_which_everything_goes_wrong(tmp_path):
    folder = write(tmp_path / "in", {name: source for name, (source, _) in CLASS.items()})
    file = tmp_path / "notas.csv"
    grades = pysearch.grade("anchura", folder, file, examples=20, timeout=60, memory=2**28)
    assert {g.name: g.status for g in grades} == {name: s for name, (_, s) in CLASS.items()}
    assert file.read_bytes().startswith(b"\xef\xbb\xbfname,status,")
    table = {row["name"]: row for row in rows(file)}
    assert len(table) == len(CLASS)
    assert table["Íñigo.py"]["tests"] == table["'=1+1.py"]["tests"] == "yes"
    assert (
        "ZeroDivisionError: division by zero (line 3 of raises.py)" in table["raises.py"]["detail"]
    )
    assert all((grades.feedback / f"{name}.txt").is_file() for name in CLASS)
    assert "sucesor(" in (grades.feedback / "stack.py.txt").read_text(encoding="utf-8")
    problem = grades.feedback / "stack.py.counterexample.pl"
    assert not pysearch.compare(problem, "anchura", 4, port=folder / "stack.py").agree
    assert len(list(folder.iterdir())) == len(CLASS)


def test_loops_are_ended_even_if_they_catch_everything(tmp_path):
    files = {
        "plain.py": SOLVE + "while True: pass",
        "loading.py": "while True: pass",
        "native.py": SOLVE + "sum(range(10**15))",
        "prolog.pl": "anchura(S) :- catch((repeat, fail), _, anchura(S)).",
    }
    grades = pysearch.grade("anchura", write(tmp_path, files), examples=5, timeout=1)
    assert {grade.status for grade in grades} == {"loops"}


def test_a_subfolder_for_each_student(tmp_path):
    files = {
        "ana/port.py": "from cola import search\ndef solve(problem): return search(problem)",
        "ana/cola.py": ANCHURA.replace("def solve", "def search"),
        "bea/tarea/mine.pl": ANCHURA_PL,
        "bea/tarea/p_mine.pl": "estado_inicial(a).",
        "both/a.py": ANCHURA,
        "both/a.pl": ANCHURA_PL,
        "eva/memoria.pdf": "",
        "__MACOSX/._port.py": "",
        "late.zip": "",
        "luis/final.py": ANCHURA,
        "luis/plantilla_anchura.py": SOLVE + "pass",
        "notes.txt": "",
    }
    write(tmp_path, files)
    for _ in range(2):  # the second time, the first one's output is in the folder
        grades = pysearch.grade("anchura", tmp_path, tmp_path / "g.csv", examples=3, timeout=60)
        assert [(each.name, each.file, each.status) for each in grades] == [
            ("ana", "ana/port.py", "pass"),
            ("bea", "bea/tarea/mine.pl", "pass"),
            ("both", "both/a.pl", "pass"),
            ("eva", "", "missing"),
            ("late.zip", "", "refused"),
            ("luis", "luis/final.py", "pass"),
        ]
        assert grades.ignored == ("notes.txt",)


def test_of_several_files_the_best_is_graded_and_the_row_says_so(tmp_path):
    files = {
        "ana/a_draft.py": SOLVE + "pass",
        "ana/b.py": STACK,
        "bea/a_draft.py": SOLVE + "pass",
        "bea/b.py": ANCHURA,
        "eva/b.py": ANCHURA,
        "eva/util.py": "",
    }
    ana, bea, eva = graded(write(tmp_path, files)).values()
    assert (ana.file, ana.status) == ("ana/b.py", "differs")
    assert ana.note == "b.py was graded, as it did best. Also tried: a_draft.py."
    assert bea.note == "b.py was graded, as the first that passes. Not graded: a_draft.py."
    assert "seems to hold the search, unlike util.py" in eva.note


def test_marks_go_by_the_highest_level_that_holds(tmp_path):
    write(tmp_path, {"right.py": ANCHURA, "stack.py": STACK, "none.py": SOLVE + "pass"})

    def marks(**options):
        return [grade.mark for grade in graded(tmp_path, examples=30, **options).values()]

    assert marks() == [0, 10, round(10 / len(LEVELS), 1)]
    assert marks(level="valid") == [0, 10, 10]
    assert marks(marks="valid=2,5, first=20") == [0, 20, 2.5]
    assert marks(marks={"cost": 1}) == [0, 1, 0]


def test_getting_stuck_early_earns_nothing_for_the_problems_not_tried(tmp_path):
    once = "def solve(problem):\n    if not seen:\n        seen.append(1)\n"
    once += "        yield next(sound(problem))\n    sys.exit()"
    source = f"import sys\nseen = []\n{ANCHURA.replace('def solve', 'def sound')}\n{once}"
    [grade] = graded(write(tmp_path, {"ana.py": source})).values()
    assert (grade.status, grade.report.levels["valid"], grade.mark) == ("exits", True, 0)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"marks": "valid:4"}, "cannot read the marks"),
        ({"marks": "valid=4,valid=5"}, "cannot read the marks"),
        ({"marks": {"valid": -1}}, "cannot read the marks"),
        ({"marks": "valid=0"}, "above 0"),
        ({"marks": "valido=4"}, "valido"),
        ({"marks": "valid=4,cost=3"}, "lower mark"),
        ({"marks": "valid=4,cost=10", "level": "tests"}, "end at cost"),
    ],
)
def test_a_rubric_that_makes_no_sense_is_refused(options, words, tmp_path):
    with pytest.raises(pysearch.Error, match=words):
        graded(write(tmp_path, {"a.py": ANCHURA}), **options)


def test_files_that_cannot_be_written_do_not_end_the_run(tmp_path, monkeypatch):
    folder = write(tmp_path / "in", {"a.py": ANCHURA, "b.py": STACK, "c.py": ANCHURA})
    write(tmp_path, {"g.csv": "open in Excel", "g_2.csv": "mine", "g_feedback/a.py.txt/x": ""})
    replace = Path.replace

    def as_on_windows(draft, target):
        if target.name == "g.csv":
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    grades = pysearch.grade("anchura", folder, tmp_path / "g.csv", examples=8, timeout=60)
    assert [row["status"] for row in rows(grades.csv)] == ["pass", "differs", "pass"]
    assert (grades.csv.name, (tmp_path / "g_2.csv").read_text()) == ("g_3.csv", "mine")
    assert (grades.feedback / "c.py.txt").is_file()
    assert all(name in repr(grades) for name in ("Permission denied", "a.py.txt", "g_3.csv"))


@pytest.mark.skipif(sys.platform != "linux", reason="it is confined, and sent a signal")
def test_an_interrupted_run_keeps_its_rows_and_leaves_no_process(tmp_path):
    folder = write(tmp_path / "in", {"a.py": ANCHURA, "b.py": "import time; time.sleep(600)"})
    file = tmp_path / "g.csv"
    command = [sys.executable, "-m", "pysearch", "grade", "anchura", folder, "--csv", file]
    options = ["--examples", "3", "--timeout", "600", "--jobs", "2"]
    with psutil.Popen([*command, *options], stderr=subprocess.DEVNULL) as grading:
        while not file.exists() and grading.poll() is None:
            time.sleep(0.05)
        children = grading.children(recursive=True)
        grading.send_signal(signal.SIGINT)
        assert grading.wait(120) == 130
    assert [(row["name"], row["status"]) for row in rows(file)] == [("a.py", "pass")]
    assert children
    assert psutil.wait_procs(children, 30)[1] == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux names files by the locale")
def test_names_keep_their_accents_in_an_ascii_locale(tmp_path):
    write(tmp_path / "in", {"I\u0301ñigo.pl": ANCHURA_PL})
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    options = "--csv", "g.csv", "--examples", 3, "--timeout", 60
    assert run("grade", "anchura", "in", *options, cwd=tmp_path, **ascii_only).returncode == 0
    assert rows(tmp_path / "g.csv")[0]["name"] == "Íñigo.pl"
    assert (tmp_path / "g_feedback" / "Íñigo.pl.txt").is_file()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_name_in_latin_1_costs_no_grade(tmp_path):
    write(tmp_path, {"Jos\udce9.pl": ANCHURA_PL})
    [grade] = pysearch.grade("anchura", tmp_path, examples=3, timeout=60)
    assert (grade.name, grade.status) == ("Jos\ufffd.pl", "pass")


def test_bad_input_leaves_the_last_grades_alone(tmp_path):
    file = write(tmp_path, {"g.csv": "old"}) / "g.csv"
    (tmp_path := tmp_path / "empty").mkdir()
    with pytest.raises(pysearch.Error, match=r"no \.py or \.pl file"):
        pysearch.grade("anchura", tmp_path, file)
    assert file.read_text() == "old"


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        ("=cmd()", "'=cmd()"),
        ("\t @SUM(1)", "'@SUM(1)"),
        ("-2+3", "'-2+3"),
        ("a;+1", "a;'+1"),
        ("a\n=1", "a =1"),
        ("[0,-1]", '"[0,-1]"'),
    ],
)
def test_no_cell_becomes_a_formula(cell, written):
    assert sheet([[cell]], ",") == f"\ufeff{written}\n"


def test_the_teacher_s_own_file_may_be_the_reference_and_is_no_submission(tmp_path):
    write(tmp_path, {"solution.py": ANCHURA, "ana.py": ANCHURA, "bea.py": STACK})
    grades = graded(tmp_path, None, tmp_path / "solution.py")
    assert {name: grade.passed for name, grade in grades.items()} == {"ana.py": 1, "bea.py": 0}


def test_a_textbook_search_is_found_among_others_and_gets_full_marks(tmp_path):
    files = {
        "ana/dijkstra.py": DIJKSTRA,
        "ana/search.py": PACMAN,
        "bea.ipynb": notebook(DIJKSTRA, "path = dijkstra(roads, 'a', 'b')", PACMAN),
        "eva.py": DIJKSTRA,
    }
    grades = graded(write(tmp_path, files), None, "astar", examples=None)
    assert [(grade.file, grade.mark) for grade in grades.values()] == [
        ("ana/search.py", 10),
        ("bea.ipynb", 10),
        ("eva.py", 5),
    ]


def test_a_search_that_cannot_be_run_or_told_apart_is_left_for_the_teacher(tmp_path):
    careful = "def careful(graph, start, goal):\n"
    careful += "    routes = [[start]]\n    for route in routes:\n"
    careful += "        if route[-1] == goal:\n            return route\n"
    careful += "        routes += [route + [s] for s in graph[route[-1]] if s not in route]\n"
    rash = careful.replace("careful", "a_draft").replace(
        "graph[route[-1]]", "[*graph[route[-1]]][:1]"
    )
    files = {
        "ana.py": rash + careful,
        "bea.py": rash + rash.replace("a_draft", "another"),
        "eva.py": careful.replace("goal):", "goal, window):\n    window.redraw()"),
    }
    grades = graded(write(tmp_path, files), procedure="breadth_first")
    assert [(each.status, each.mark) for each in grades.values()] == [
        ("pass", 10),
        ("unclear", None),
        ("does not load", None),
    ]
    assert "--entry careful" in grades["ana.py"].note


def test_a_slip_on_an_edge_case_costs_less_than_the_wrong_strategy(tmp_path):
    sound = SOLVE + "paths = [[problem.initial]]\n    while paths:\n        path = paths.pop(0)\n"
    sound += "        if problem.is_goal(path[-1]):\n            return path\n"
    sound += (
        "        paths += [path + [s] for s in problem.successors(path[-1]) if s not in path]\n"
    )
    files = {
        "a_sound.py": sound,
        "b_no_solution.py": sound.replace("while paths", "while True"),
        "c_start_is_goal.py": sound.replace("if problem", "if path[1:] and problem"),
        "d_stack.py": sound.replace("pop(0)", "pop()"),
        "e_both.py": sound.replace("pop(0)", "pop()") + "    return path\n",
        "f_nothing.py": SOLVE + "pass",
    }
    grades = [*graded(write(tmp_path, files), procedure="breadth_first").values()]
    assert [grade.mark for grade in grades] == [10, 7.5, 7.5, 5, 2.5, 0]
    told = [grade.mark for grade in grades if "whose start is a goal" in grade.feedback]
    assert told == [7.5, 7.5, 2.5]
    assert "break ties in any way" in grades[0].feedback
