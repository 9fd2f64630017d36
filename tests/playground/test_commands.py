"""Each command of the playground, in Chromium."""

import pytest

import pysearch

VIAJE = {"problem": "viaje", "procedure": "a_estrella"}
JUGS = """\
inicial(0).
meta(4).
acao(dois, A, B) :- A < 5, B is A + 2.
acao(um, A, B) :- A < 5, B is A + 1.
"""
BREADTH_FIRST = """\
def search(problem):
    paths, seen = [[problem.initial]], {problem.initial}
    while paths:
        path = paths.pop(0)
        if problem.is_goal(path[-1]):
            return path
        for state in problem.successors(path[-1]):
            if state not in seen:
                seen.add(state)
                paths.append([*path, state])
"""
IN_PROLOG = """\
search(Path) :- estado_inicial(S), go([[S]], [S], Back), reverse(Back, Path).
go([[S|P]|_], _, [S|P]) :- estado_final(S), !.
go([[S|P]|Open], Seen, Path) :-
    findall(T, (sucesor(S, T), \\+ memberchk(T, Seen)), All), list_to_set(All, New),
    findall([T,S|P], member(T, New), Paths),
    append(Open, Paths, Next), append(Seen, New, Known),
    go(Next, Known, Path).
"""


def test_a_query_prints_and_answers_in_order(runtime):
    outcome = runtime.query("p(X), write(X), Y is 2**70", "p(ação). p(b). p(c).", options={"n": 2})
    said = [event["text"] for event in outcome.events]
    assert said == ["ação", f"X = ação, Y = {2**70}", "b", f"X = b, Y = {2**70}"]
    assert outcome.result == {"more": True}
    assert runtime.query("p(z)", "p(a).").result == {"text": "false"}


def test_a_query_shows_the_constraints_that_it_leaves(runtime):
    assert runtime.query("X #> 3", ":- use_module(library(clpfd)).").answers == ["X in 4..sup"]


def test_a_query_reads_its_input_and_draws_its_tree(runtime):
    outcome = runtime.query("read(X), p(X, Y)", "p(a, 1).\np(b, 2).", input="b.", tree=True)
    assert outcome.answers == ["X = b, Y = 2"]
    assert "Resolution tree" in outcome.view


def test_python_and_prolog_see_the_same_files(runtime):
    source = """
from pysearch import Prolog
prolog = Prolog()
with open("in.txt", "w") as file:
    file.write("ação.")
prolog.once("see('in.txt'), read(X), seen, tell(a), write(X), told, append(a), write(X), told")
prolog.once("rename_file(a, b), delete_file('in.txt')")
print(open("b").read(), prolog.once("expand_file_name('*', Names)"))
"""
    assert runtime.script(source).output == "açãoação {'Names': ('a.py', 'b')}\n"


def test_a_program_may_load_its_sibling(runtime):
    files = {"a.pl": ":- [b].", "b.pl": "p(1)."}
    assert runtime.run("query", goal="p(X)", files=files, consult=["a.pl"]).answers == ["X = 1"]


@pytest.mark.parametrize("engine", ["python", "prolog"])
def test_solve_takes_options_as_they_were_typed(runtime, engine):
    options = {"engine": engine, "n": "2", "start": "cádiz", "timeout": " 60.5", "bound": ""}
    outcome = runtime.run("solve", **VIAJE, options=options)
    native = pysearch.run("viaje", "a_estrella", 2, start="cádiz")
    assert outcome.answers == [str(answer) for answer in native.answers]
    assert f"{native.tests} goal tests" in outcome.view


def test_compare_gives_the_notebooks_view(runtime):
    outcome = runtime.run("compare", problem="j.pl", procedure="anchura", files={"j.pl": JUGS})
    assert "They agree: 1 answer" in outcome.view


def test_step(runtime):
    outcome = runtime.run("step", **VIAJE)
    assert "They agree" in outcome.view and outcome.problems == []


def test_explore_offers_the_hand_trace(runtime):
    outcome = runtime.run("explore", **VIAJE)
    assert sorted(outcome.downloads) == ["trace.csv", "trace.md", "trace.tex"]
    assert "sevilla(325.08)" in outcome.view and "sevilla(325.08)" in outcome.downloads["trace.md"]


def test_table(runtime):
    outcome = runtime.run("table", problem="kanren/viaje", procedures=["anchura", "astar"])
    assert "classic/anchura" in outcome.view and "modern/astar 3 361.49" in outcome.view


def test_check_marks_a_fault_at_its_line(runtime):
    files = {"j.pl": JUGS + "acao(zero, Estado, 0).\n"}
    outcome = runtime.run("check", problem="j.pl", files=files)
    assert outcome.problem.startswith("j.pl:5: warning:") and "Estado" in outcome.view


def test_two_files_that_define_the_same_names_stay_apart(runtime):
    files = {"j.pl": JUGS, "k.pl": JUGS.replace("A + 2", "A + 3")}
    outcome = runtime.run("check", problem="j.pl", files=files, options={"against": "k.pl"})
    assert "✗" in outcome.view and "differ" in outcome.view


@pytest.mark.parametrize(("name", "source"), [("s.py", BREADTH_FIRST), ("s.pl", IN_PROLOG)])
def test_verify_accepts_a_sound_search(runtime, name, source):
    request = {"port": name, "files": {name: source}, "options": {"examples": 3, "timeout": 30}}
    outcome = runtime.run("verify", procedure="breadth_first", **request)
    assert f"✓ {name} agrees" in outcome.view and outcome.downloads == {}


def test_verify_offers_a_counterexample(runtime):
    files = {"s.py": BREADTH_FIRST.replace("pop(0)", "pop()")}
    request = {"port": "s.py", "files": files, "options": {"examples": 10, "timeout": 30}}
    outcome = runtime.run("verify", procedure="breadth_first", **request)
    assert "✗" in outcome.view and "sucesor(" in outcome.downloads["counterexample.pl"]


@pytest.mark.parametrize(
    ("line", "said"),
    [("while True: pass", "is still running when its time is up (--timeout)"), ("exit()", "exits")],
)
def test_verify_outlives_a_search_that_misbehaves(runtime, line, said):
    late = f"        if len(seen) > 7:\n            {line}"  # The small trial must pass.
    source = BREADTH_FIRST.replace("        path = ", f"{late}\n        path = ")
    request = {"port": "s.py", "files": {"s.py": source}, "options": {"timeout": 1, "examples": 20}}
    assert said in runtime.run("verify", procedure="breadth_first", **request).view


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        ("j.pl", JUGS + "meta(5.\n", "j.pl:5: error: Syntax error"),
        ("j.pl", JUGS.replace("A + 1", "A + um"), "j.pl:4: error: is/2"),
        ("j.py", "import json\n\njson.loads('{')\n", "j.py:3: error: JSONDecodeError"),
        ("../j.pl", JUGS, "None:None: error: a file cannot be called"),
    ],
    ids=["syntax", "arithmetic", "in a library", "name"],
)
def test_an_error_has_its_file_and_line(runtime, name, source, said):
    outcome = runtime.run("solve", problem=name, procedure="anchura", files={name: source})
    assert outcome.problem.startswith(said)


@pytest.mark.parametrize("last_line", ["def (", "import nowhere"])
def test_a_search_that_does_not_load_has_its_line(runtime, last_line):
    files = {"s.py": BREADTH_FIRST + last_line}
    outcome = runtime.run("verify", procedure="breadth_first", port="s.py", files=files)
    assert outcome.problem.startswith("s.py:11: error: s.py does not load")


def test_a_bad_option_is_named(runtime):
    outcome = runtime.run("solve", **VIAJE, options={"max_tests": "muitos"})
    assert outcome.problem.endswith("max_tests must be a whole number, not 'muitos'")


def test_a_suggestion_makes_the_request_run(runtime):
    files = {"g.csv": "from,to,cost\na,b,1\nb,c,2\n"}
    request = {"problem": "g.csv", "procedure": "astar", "files": files}
    options = {"start": "c", "goal": "a", "heuristic": ""}
    suggestions = runtime.run("solve", **request, options=options).result["suggestions"]
    assert ["--direction", "two-way"] in suggestions
    request |= {"procedure": "uniform_cost", "options": options | {"direction": "two-way"}}
    assert runtime.run("solve", **request).answers == ["[c,b,a]"]


def test_a_file_is_decoded_as_it_was_saved(runtime):
    saved = "ação(é).\r\n".encode("cp1252")
    assert runtime.run("decode", name="a.pl", bytes=[*saved]).result == {"text": "ação(é).\n"}


def test_long_work_shows_its_progress(runtime):
    request = {"problem": "paseo", "procedure": "profundidad_sin_ciclos"}
    outcome = runtime.run("solve", **request, options={"max_tests": 10**9}, stop_at="goal tests")
    assert outcome.events[-1]["kind"] == "progress" and outcome.result == {"stopped": True}
