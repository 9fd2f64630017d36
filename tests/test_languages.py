"""Choosing a language: what it changes, and what it must not."""

import csv
import json
import re
import shutil
import subprocess
import sys

import pytest

import pysearch
from pysearch.messages import counts, problems, usage
from pysearch.messages.language import LANGUAGES
from pysearch.show.exercises.as_tex import as_tex
from pysearch.show.tex import escaped
from tests.cli.running import pysearch as command
from tests.test_translations import CODES

SOLVE = "solve", "viaje", "anchura"
MOVES = {"en": "3 moves", "es": "3 movimientos", "pt": "3 movimentos"}
NO_LOCALE = dict.fromkeys(["PYSEARCH_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"], "")
ROADS = "start(a). goal(c). arc(a,b,1). arc(b,c,2). h(a,20). h(b,1). h(c,0).\n"
LAZY = "def solve(problem):\n    return [problem.initial]\n"


@pytest.fixture(autouse=True)
def in_english_afterwards(monkeypatch, tmp_path):
    monkeypatch.setenv("PYSEARCH_LANG", "en")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "environment", "code"),
    [
        (("--lang", "es", *SOLVE), {}, "es"),
        ((*SOLVE, "--lang=pt"), {"PYSEARCH_LANG": "es"}, "pt"),
        ((*SOLVE, "--lang", "en"), {"PYSEARCH_LANG": "fr"}, "en"),
        (SOLVE, {"PYSEARCH_LANG": "es", "LANG": "pt_BR.UTF-8"}, "es"),
        (SOLVE, {"LANG": "pt_BR.UTF-8"}, "pt"),
        (SOLVE, {"LANGUAGE": "ca:es", "LANG": "ca_ES.UTF-8"}, "es"),
        pytest.param(SOLVE, {"LANG": "fr_FR.UTF-8"}, "en", marks=pytest.mark.posix),
    ],
)
def test_the_option_comes_first_then_the_variable_then_the_system(arguments, environment, code):
    assert MOVES[code] in command(*arguments, **NO_LOCALE | environment).stdout


def test_an_unknown_language_is_an_error(monkeypatch):
    for done in command(*SOLVE, "--lang", "fr"), command(*SOLVE, PYSEARCH_LANG="fr"):
        assert done.returncode == 2 and "'fr'" in done.stderr and "es (Español)" in done.stderr
    with pytest.raises(pysearch.Error, match="'fr'"):
        pysearch.set_language("fr")
    monkeypatch.setenv("PYSEARCH_LANG", "fr")
    program = [sys.executable, "-c", "from pysearch import solve"]
    assert b"PYSEARCH_LANG: " in subprocess.run(program, capture_output=True).stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("solve", lambda: usage.MISSING(name="PROBLEM")),
        ("solv", lambda: usage.DID_YOU_MEAN(mistake="", names="solve")),
        ("solve a b --nothing", lambda: usage.NO_SUCH_OPTION(name="--nothing")),
        ("solve a b c d", lambda: usage.TOO_MANY(extra="c d")),
        ("solve a b -n 0", lambda: usage.NEEDS_AT_LEAST(name="-n", least=1)),
        ("solve a b --seed 1.5", lambda: usage.NEEDS_A_WHOLE_NUMBER(name="--seed")),
        ("solve a b --timeout x", lambda: usage.NEEDS_A_NUMBER(name="--timeout")),
        ("solve a b --start", lambda: usage.NEEDS_A_VALUE(name="--start")),
        ("solve a b --json=1", lambda: usage.TAKES_NO_VALUE(name="--json")),
    ],
)
def test_a_mistyped_command_is_explained(arguments, said):
    done = command("--lang", "es", *arguments.split())
    pysearch.set_language("es")
    assert done.returncode == 2 and said() in done.stderr


@pytest.mark.parametrize("arguments", ["--help --lang pt", "--lang pt solve --help"])
def test_help(arguments):
    shown = command(*arguments.split(), COLUMNS="200").stdout
    assert not re.search(r"Usage|Options|OPTIONS|Commands|Arguments|required|default|Show", shown)
    pysearch.set_language("pt")
    assert usage.LANG() in shown and usage.HELP() in shown


def test_a_problem_that_is_kept_follows_the_language():
    problem = pysearch.Problem(0, goals=[1], successors=lambda n: [1])
    for code in LANGUAGES:
        pysearch.set_language(code)
        with pytest.raises(pysearch.ProblemError, match=re.escape(problems.NO_HEURISTIC())):
            pysearch.solve(problem, "escalada")


def test_nothing_is_worded_as_it_is_imported():
    """But for the commands, which are imported after `--lang` is read."""
    program = """
import pkgutil, pysearch, pysearch.messages
pysearch.messages.Message.text = pysearch.messages.Plural.text = property(lambda _: 1 / 0)
for module in pkgutil.walk_packages(pysearch.__path__, "pysearch.", onerror=__import__):
    if not module.name.startswith(("pysearch.cli.", "pysearch.__main__")):
        try:
            __import__(module.name)
        except (AssertionError, ImportError):  # It is for another system.
            pass
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=pysearch.__path__[0] + "/..")


@pytest.mark.parametrize("code", CODES)
def test_a_page_says_its_language_and_groups_digits_by_spaces(code, tmp_path):
    pysearch.set_language(code)
    pysearch.explore("viaje", "a_estrella").save("page.html")
    page = (tmp_path / "page.html").read_text("utf-8")
    assert f'<html lang="{code}">' in page and 'data-thousands="\xa0"' in page
    assert counts.STATES(1_234_567).startswith("1\xa0234\xa0567 ")


def without_sentences(value):
    """A JSON value, with None for each string that has a space."""
    match value:
        case dict():
            return {key: without_sentences(v) for key, v in value.items() if key != "seconds"}
        case list():
            return [*map(without_sentences, value)]
    return None if isinstance(value, str) and " " in value else value


def what_programs_read(code, folder, monkeypatch):
    (folder / "class").mkdir(parents=True)
    monkeypatch.chdir(folder)
    pysearch.set_language(code)
    for name, text in ("roads.pl", ROADS), ("class/ana.py", LAZY), ("class/bea.py", "x = 1"):
        (folder / name).write_text(text)
    (folder / "answers.csv").write_text("alumno,ejercicio,astar\nAna,1,s\n")
    runs = [
        command(*arguments.split(), "--json")
        for arguments in (
            "solve viaje anchura --max-tests 2",
            "verify anchura --port class/ana.py",
            "check roads.pl",
            "solve nothing anchura",
        )
    ]
    grades = pysearch.grade("anchura", "class", csv="grades.csv", examples=1)
    pysearch.exercises("astar")
    pysearch.mark("exercises", "answers.csv", csv="marks.csv")
    pysearch.explore("viaje", "a_estrella").save("trace.csv")
    files = {str(file.relative_to(folder)): file for file in folder.rglob("*.*")}
    texts = {name: file.read_text("utf-8") for name, file in files.items()}
    return {
        "exits": [run.returncode for run in runs],
        "json": [without_sentences(json.loads(run.stdout)) for run in runs],
        "statuses": [grade.status for grade in grades],
        "files": sorted(files),
        "headers": {
            n: next(csv.reader([t.split("\n")[0]])) for n, t in texts.items() if ".csv" in n
        },
        "prolog": {n: re.sub(r"(?m)^% \w.*", "", t) for n, t in texts.items() if n.endswith(".pl")},
    }


def test_what_programs_read_is_the_same_in_every_language(tmp_path, monkeypatch):
    english, *others = (what_programs_read(c, tmp_path / c, monkeypatch) for c in LANGUAGES)
    assert english["exits"] == [3, 1, 1, 2] and len(english["headers"]) == 4
    assert others == [english] * len(CODES)


def test_a_students_own_process_speaks_the_systems_language(tmp_path):
    """It words why a file has no search, and is given little of our environment."""
    (tmp_path / "class").mkdir()
    (tmp_path / "class/bea.py").write_text("x = 1")
    grade = "grade", "anchura", "class", "--csv"
    command(*grade, "en.csv")
    command(*grade, "es.csv", **NO_LOCALE | {"LANG": "es_ES.UTF-8"})
    english, spanish = (
        re.findall(r"\w+", next(csv.DictReader((tmp_path / name).open(encoding="utf-8")))["detail"])
        for name in ("en.csv", "es.csv")
    )
    assert {"this", "file"} <= {*english} and not {"this", "file"} & {*spanish}


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
@pytest.mark.parametrize("code", CODES)
def test_the_latex_compiles(code, tmp_path):
    pysearch.set_language(code)
    pysearch.exercises(["astar", "iterative_deepening"], folder=".")
    pysearch.explore("viaje", "a_estrella").save("trace.tex")
    signs = escaped('¿Qué? ¡Ñ! «ação» “pingüino” "ê" 1.º 2.ª 1\xa0200… —')
    signs = as_tex([]).replace(r"\end{document}", rf"{signs}\end{{document}}")
    (tmp_path / "signs.tex").write_text(signs, "utf-8")
    for file in tmp_path.glob("*.tex"):
        tex = ["pdflatex", "-halt-on-error", "-no-shell-escape", file.name]
        log = subprocess.check_output(tex, stdin=subprocess.DEVNULL)
        assert b"Overfull" not in log and b"Missing character" not in log, file.name
