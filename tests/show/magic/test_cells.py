"""`%%prolog`, in a real kernel that is sent what JupyterLab sends."""

import pytest


def test_answers_are_printed_as_at_the_toplevel(nb):
    nb.prolog(":- op(700, xfx, ===>).\n:- use_module(library(clpfd)).")
    expected = {
        "member(X, [1, 2])": "X = 1 ;\nX = 2.",
        "member(X, [1, 2]), X < 2": "X = 1 ;\nfalse.",
        "true": "true.",
        "true ; true": "true ;\ntrue.",
        "fail": "false.",
        "X = (a ===> b), Y = 'Ávila'": "X = (a===>b),\nY = 'Ávila'.",
        'X = "é", Y = [a|T]': 'X = "é",\nY = [a|T].',
        "X = Y": "X = Y.",
        "length(L, 2)": "L = [_, _].",
        "dif(X, a)": "dif(X, a).",
        "X #> 3, X #< 9": "X in 4..8.",
        "X = f(X)": "X = f(X).",
        "X = _{a: 1}.a": "X = 1.",
        "numlist(1, 12, L)": "L = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].",
    }
    assert {query: nb.answers(query) for query in expected} == expected


def test_an_answer_that_tabling_leaves_undefined_is_not_called_true(nb):
    nb.prolog(":- table p/0.\np :- tnot(p).")
    assert "% WFS residual program" in nb.answers("p")


def test_a_cell_runs_from_top_to_bottom_with_its_output_in_order(nb):
    result = nb.prolog("""
        ?- op(200, xfy, and).
        p(a and b).  % ?- this is a comment.
        ?- p(X), write(seen), format(user_error, "~nwarned~n", []).
        :- writeln('?- an atom. ').
        /* ?- fail. */ p(0'.).
        ?- p(X)
    """)
    assert result.text.split("\n\n") == [
        "?- op(200, xfy, and).\ntrue.",
        '?- p(X), write(seen), format(user_error, "~nwarned~n", []).\nseen\nwarned\nX = a and b.',
        "?- an atom. \n?- p(X)\nX = a and b ;\nX = 46.",
    ]


def test_answers_are_bounded_and_none_is_computed_in_vain(nb):
    assert nb.answers("between(1, inf, N)").endswith(
        "N = 10 .\n% Stopped at 10 answers. To ask for more: %%prolog -n 100"
    )
    result = nb.prolog("?- member(X, [1, 2]) ; throw(too_far).", "-n 2")
    assert result.text.endswith("X = 1 ;\nX = 2 .") and not result.error


def test_python_gets_the_answers_and_the_database(nb):
    nb.prolog("p(4-0). p([é]).\n?- true.\n?- p(X), _Hidden = 1.", "-o rows")
    assert nb.run("print([str(row) for (row,) in map(dict.values, rows)])").text == (
        "['4-0', \"('é',)\"]"
    )
    assert (
        nb.run("pl = %prolog\npl.register('q', lambda: 7)\nprint(len(pl.all('p(X)')))").text == "2"
    )
    assert nb.run("X = 1\n%prolog q(X), Y = {X}").text.endswith("X = 7,\nY = {7}.")


def test_answers_before_an_error_are_kept(nb):
    result = nb.prolog("?- member(X, [1, 0]), Y is 1 / X.\n?- writeln(later).", "-o rows")
    assert result.text.endswith("X = Y, Y = 1 ;")
    assert f"{result.label}:2: " in result.error and "zero_divisor" in result.error
    assert nb.run("print(rows)").text == "[{'X': 1, 'Y': 1}]"


@pytest.mark.parametrize("declaration", ["", ":- dynamic p/1.", ":- table p/1."])
@pytest.mark.parametrize("cell_id", ["one", None])
def test_running_a_cell_again_replaces_its_clauses(nb, cell_id, declaration):
    note, label = "", None
    for value in "aab":
        if value == "b" and not cell_id:
            note = f"% p/1 replaces the definition in {label}.\n"
        text, error, label, *_ = nb.prolog(f"{declaration}\np({value}).\n?- p(X).", cell_id=cell_id)
        assert (text, error) == (f"{note}?- p(X).\nX = {value}.", "")


@pytest.mark.parametrize(("options", "cell_id"), [("", "one"), ("--name rules", None)])
def test_a_predicate_deleted_from_a_cell_is_gone(nb, options, cell_id):
    nb.prolog("other(1).", cell_id="two")
    nb.prolog("old(1). kept(1).", options, cell_id=cell_id)
    nb.prolog("kept(2).", options, cell_id=cell_id)
    assert nb.answers("kept(X), other(Y)") == "X = 2,\nY = 1."
    assert "Unknown procedure: old/1" in nb.prolog("?- old(X).").error


@pytest.mark.parametrize("cell_id", ["one", None])
def test_a_counter_starts_afresh_with_its_cell(nb, cell_id):
    source = ":- dynamic n/1.\nn(0).\n?- retract(n(0)), assertz(n(1)).\n?- n(N)."
    for _ in range(2):
        assert nb.prolog(source, cell_id=cell_id).text.endswith("?- n(N).\nN = 1.")


def test_a_dynamic_predicate_is_emptied_by_the_cell_that_declares_it(nb):
    for _ in range(2):
        nb.prolog(":- dynamic seen/1.\n:- assertz(seen(a)).", cell_id="one")
        assert nb.answers("seen(X)") == "X = a."


def test_a_cell_with_no_id_replaces_only_what_it_defines_and_says_so(nb):
    first = nb.prolog("p(1). q(1). s --> [a].")
    assert nb.prolog("q(2). s --> [b].").text.splitlines() == [
        f"% {predicate} replaces the definition in {first.label}." for predicate in ("q/1", "s/2")
    ]
    assert nb.answers("p(X), q(Y), phrase(s, Z)") == "X = 1,\nY = 2,\nZ = [b]."


@pytest.mark.parametrize("declaration", ["", ":- dynamic p/1.", ":- table p/1."])
def test_taking_over_the_predicate_of_another_cell_is_said(nb, declaration):
    first = nb.prolog(f"{declaration}\np(1). q(1).\n?- p(X).", cell_id="one")
    second = nb.prolog(f"{declaration}\np(2).", cell_id="two")
    assert second.text == f"% p/1 replaces the definition in {first.label}."
    nb.prolog("q(3).", cell_id="one")
    assert nb.answers("p(X), q(Y)") == "X = 2,\nY = 3."


@pytest.mark.parametrize("cell_id", ["one", None])
def test_a_cell_that_is_a_module_runs_again(nb, cell_id):
    for value in "aab":
        source = f":- module(mine, [p/1]).\np(X) :- q(X).\nq({value}).\n?- p(X)."
        assert nb.prolog(source, cell_id=cell_id)[:2] == (f"?- p(X).\nX = {value}.", "")


def test_a_module_moves_to_another_cell_and_leaves_the_other_cells_alone(nb):
    nb.prolog(":- module(mine, [p/1]).\np(1).\nuser:q(1).", cell_id="one")
    nb.prolog("q(2).", cell_id="two")
    assert nb.prolog(":- module(mine, [p/1, r/1]).\np(3). r(4).", cell_id="three")[:2] == ("", "")
    assert nb.answers("p(X), q(Y), r(Z)") == "X = 3,\nY = 2,\nZ = 4."


def test_a_cell_of_constraint_handling_rules_runs_again(nb):
    source = ":- use_module(library(chr)).\n:- chr_constraint c/1.\nc(X) \\ c(X) <=> true."
    for _ in range(2):
        nb.prolog(source, cell_id="one")
        assert nb.answers("c(1), c(1)") == "c(1)."


def test_a_cell_may_define_a_predicate_of_the_library(nb):
    assert nb.prolog("sumlist(_, mine).\n?- sumlist([1], X).")[:2] == (
        "?- sumlist([1], X).\nX = mine.",
        "",
    )


@pytest.mark.parametrize("header", ["", ":- use_module(library(lists))."])
def test_a_library_predicate_can_be_called_defined_and_deleted(nb, header):
    nb.prolog(f"{header}\nq(Z) :- append([1], [2], Z).")
    for _ in range(2):
        result = nb.prolog("?- q(Z).\nappend(_, _, mine).\n?- q(Z).", cell_id="one")
        assert result[:2] == ("?- q(Z).\nZ = [1, 2].\n\n?- q(Z).\nZ = mine.", "")
    nb.prolog("other.", cell_id="one")
    assert nb.answers("q(Z)") == "Z = [1, 2]."


@pytest.mark.parametrize("load", ["[anchura]", "use_module(anchura)", "[own]", "use_module(own)"])
def test_a_module_that_is_loaded_again_takes_its_predicate_back(nb, load):
    (nb.folder / "own.pl").write_text(":- module(own, [anchura/1]).\nanchura([sevilla]).")
    nb.prolog(f":- [viaje], {load}.")
    cell = nb.prolog("anchura(mine).", cell_id="one")
    assert cell.text.startswith("% anchura/1 replaces the definition in ")
    assert nb.answers("anchura(X)") == "X = mine."
    assert nb.answers(load) == f"% anchura/1 replaces the definition in {cell.label}.\ntrue."
    assert nb.answers("once(anchura([X|_]))") == "X = sevilla."


def test_a_multifile_predicate_spans_cells(nb):
    for cell_id, value in ("one", 1), ("two", 2), ("one", 3):
        nb.prolog(f":- multifile p/1.\np({value}).", cell_id=cell_id)
    assert nb.answers("p(X)") == "X = 2 ;\nX = 3."


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        ("p(1).\n\np(a b).", 4, "Syntax error"),
        ("?- true,\n   true.\n% note\np(a b).", 5, "Syntax error"),
        ("p(1).\n?- p(X),\n   p(X Y).", 4, "Syntax error"),
        ("p(1).\np(2)", 3, "Syntax error"),
        ("p(1).\n?- nowhere(X).", 3, "Unknown procedure: nowhere/1"),
        ("p(1).\nq :- nowhere.\n?- q.", 3, "Unknown procedure: nowhere/0"),
        ("p(1).\n?- .", 3, "empty"),
        ("p(1).\n:- fail.", 3, "failed"),
        ("p(1).\n?- ['nowhere.pl'].", 3, "nowhere.pl"),
        ("p(1).\n:- [viajes].\nq(1).", 3, "viaje"),
    ],
)
def test_an_error_shows_the_line_of_the_cell(nb, source, line, message):
    result = nb.prolog(source)
    assert result.error.startswith(f"PrologError: {result.label}:{line}: ")
    assert message in result.error
    assert result.error.endswith(f"{line} | {source.splitlines()[line - 2]}")


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("p(1)\n\np(2).", 2),
        ("p(0). p(1)  % one\n% two\n  p(2).", 2),
        ("p(1).\nq(X) :-\n    p(X)\n\n/* a\n b */\nr(2).", 4),
        ("p(1)\np(2).", 2),
        ("a :- b\n\n:- c.", 2),
        ("p(1).\np(2)\n% the end", 3),
        ("p(1)\n\n?- p(X).", 2),
        ("?- true\n\n?- true.", 2),
        ("q :- p(1)\n  p(2).", None),
        ("p(1\n\np(2).", None),
    ],
)
def test_a_missing_full_stop_is_named_on_its_line(nb, source, line):
    result = nb.prolog(source)
    assert "Syntax error" in result.error
    assert ("is a full stop missing?" in result.error) == bool(line)
    assert not line or f"{result.label}:{line}: " in result.error


@pytest.mark.parametrize("options", ["--steps 5", "-n 0", "-n many", "-t -1", "-o 1x", "--what"])
def test_a_bad_option_runs_nothing(nb, options):
    assert nb.prolog("?- true.", options).text.startswith("UsageError")


@pytest.mark.parametrize(
    "files", ["viaje, a_estrella", "classic/viaje, 'classic/a_estrella'", "p_viaje, b_a_estrella"]
)
def test_the_catalogue_is_loadable(nb, files):
    result = nb.prolog(f":- [{files}].\n?- a_estrella(S).", "-n 1")
    assert result.text == "?- a_estrella(S).\nS = [sevilla, málaga, granada, almería] ."


def test_one_problem_of_the_catalogue_replaces_another(nb):
    cell = nb.prolog("estado_inicial(mine).")
    assert nb.answers("[paseo]") == (
        f"% estado_inicial/1 replaces the definition in {cell.label}.\ntrue."
    )
    for problem in "viaje", "'8_puzzle_2'", "jarras", "viaje", "jarras":
        assert nb.answers(f"consult({problem})") == "true."
    assert nb.answers("estado_inicial(E)") == "E = 0-0."
    assert "Unknown procedure: coste/3" in nb.prolog("?- coste(sevilla, cádiz, C).").error


def test_procedures_that_export_the_same_name_replace_each_other(nb):
    for file in "b_general", "b_general_sr", "b_general":
        assert nb.answers(f"[{file}]") == "true."
        assert nb.answers("predicate_property(busqueda(_, _), imported_from(M))") == f"M = {file}."


def test_a_file_of_the_user_comes_before_the_catalogue(nb):
    (nb.folder / "fichas.pl").write_text("estado_inicial(mine).")
    assert nb.answers("[fichas], estado_inicial(E)") == "E = mine."


def test_an_interrupt_stops_the_query_and_keeps_the_database(nb):
    nb.prolog("?- assertz(p(1)).")
    source = "q(2).\n?- writeln(looping), repeat, fail.\nr(3).\n?- writeln(later)."
    for cell in source, source.replace("r(3).", ""):
        result = nb.prolog(cell, interrupt_at="looping")
        assert result.error == "Interrupted. The database is kept."
        assert "later" not in result.text
        assert nb.answers("p(X), q(Y), r(Z)") == "X = 1,\nY = 2,\nZ = 3."


def test_a_timeout_keeps_the_database(nb):
    result = nb.prolog("p(1).\n?- repeat, fail.", "-t 1")
    assert result.error.startswith(f"LimitReached: {result.label}:3: Prolog took more than 1 s")
    assert nb.answers("p(X)") == "X = 1."


@pytest.mark.parametrize("source", ["?- halt.", "?- halt.\nq(1)."])
def test_after_the_worker_dies_the_next_cell_says_what_was_lost(nb, source):
    first = nb.prolog("p(1).")
    assert "called halt" in nb.prolog(source).error
    result = nb.prolog("?- X = 1.")
    assert "new, empty database" in result.text and first.label in result.text
    assert result.text.endswith("X = 1.")
    assert nb.answers("true") == "true."


def test_the_cells_are_a_problem(nb):
    nb.prolog("start(0).\ngoal(2).")
    nb.prolog("s(A, B) :- B is A + 1.", cell_id="moves")
    search = "import pysearch\npl = %prolog\nprint(pysearch.solve(pl, 'anchura'))"
    assert nb.run(search).text == "[0,1,2]"
    broken = nb.prolog("s(A, B) :- B is A + one.", cell_id="moves")
    assert f"{broken.label}:2" in nb.run(search).error
    assert nb.answers("goal(X)") == "X = 2."
