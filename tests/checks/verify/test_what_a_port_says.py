"""What a port printed, and a Prolog that it has lost, are in its report."""

import pytest

import pysearch

ONE_MOVE_ONLY = {
    "mine.py": """
def search(problem):
    print("from", problem.initial)
    for state in problem.successors(problem.initial):
        if problem.is_goal(state):
            yield [problem.initial, state]
""",
    "mine.pl": """
anchura([S, T]) :- estado_inicial(S), format("from ~w~n", [S]), sucesor(S, T), estado_final(T).
""",
}


@pytest.mark.parametrize("name", ONE_MOVE_ONLY)
def test_a_counterexample_shows_what_the_port_printed_on_it(name, tmp_path, capsys):
    (tmp_path / name).write_text(ONE_MOVE_ONLY[name])
    report = pysearch.verify("anchura", tmp_path / name, examples=2, timeout=60)
    printed = report.as_json()["counterexample"]["printed"]
    start = report.counterexample.runs.reference.goal_tests[0]
    assert printed.splitlines()[-1] == f"from {start}"
    assert f"your search printed:\n\n    from {start}" in repr(report)
    assert f"from {start}" in report.html()
    assert capsys.readouterr().out == ""


def test_only_the_start_of_a_long_output_is_shown():
    def chatty(problem):
        print(*(f"<line {n}>" for n in range(1000)), sep="\n")
        yield from ()

    report = pysearch.verify("anchura", chatty, examples=2, timeout=60)
    assert repr(report).count("<line") == 30 and "<line 29>\n    ..." in repr(report)
    assert "<line" not in report.html()


def test_a_port_whose_prolog_has_ended_is_told_what_to_run():
    prolog = pysearch.Prolog()
    with pytest.raises(pysearch.WorkerDied):
        prolog.once("halt")

    def port(problem):
        yield prolog.once("Path = []")["Path"]

    report = repr(pysearch.verify("anchura", port, examples=2, timeout=60))
    assert "The database is gone" in report and "pl = %prolog" in report
    assert "crashes" not in report and "halt" not in report
