"""The courses' files in place of ours, and procedures of the user's own."""

import json
from pathlib import Path

import pytest

import pysearch
from pysearch.catalog import PROLOG_DIR
from pysearch.options import Options
from pysearch.read import read_problem
from tests.cli.running import pysearch as command
from tests.own_files.samples import CHEAPEST, CLEAN, SHORTEST, outcome, save

DEPTH_FIRST = """\
profundidad_con_ciclos(S) :- estado_inicial(E), baja([E], S).
baja([E|C], S) :- estado_final(E), reverse([E|C], S).
baja([E|C], S) :- sucesor(E, N), not(memberchk(N, C)), baja([N,E|C], S).
"""
OPTIMAL = """\
:- [b_profundidad_con_ciclos].
óptima_1(S) :- profundidad_con_ciclos(S), suma(S, C),
    not((profundidad_con_ciclos(T), suma(T, D), D < C)).
suma([A,B], C) :- coste(A, B, C).
suma([A,B,D|R], C) :- coste(A, B, P), suma([B,D|R], Q), C is P + Q.
"""
HEADERS = {
    DEPTH_FIRST: ":- module(b_profundidad_con_ciclos, [profundidad_con_ciclos/1]).\n",
    OPTIMAL: ":- module(b_optima_1, [óptima_1/1]).\n",
}
BACKWARDS = DEPTH_FIRST.replace(
    "sucesor(E, N)", "findall(X, sucesor(E, X), Xs), reverse(Xs, Ys), member(N, Ys)"
)
VIAJE = ("sevilla", "córdoba", "jaén", "granada", "almería")


def files_of(run):
    return [("ours" if PROLOG_DIR in file.parents else "theirs", file.name) for file in run.files]


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
@pytest.mark.parametrize("headers", [(1, 1), (0, 0), (0, 1), (1, 0)], ids=str)
def test_a_course_whose_procedure_loads_a_sibling(headers, encoding):
    names = "b_optima_1.pl", "b_profundidad_con_ciclos.pl"
    for name, source, header in zip(names, (OPTIMAL, DEPTH_FIRST), headers, strict=True):
        save(f"curso/{name}", (HEADERS[source] * header + source).encode(encoding))
    with read_problem("viaje", Options(prolog_dir="curso")) as model:
        for procedure in ["profundidad_con_ciclos", "óptima_1"] * 2:
            report = pysearch.compare(model, procedure)
            assert report.agree and report.complete and report.reference.tests > 0
    assert files_of(report.reference) == [("theirs", name) for name in names]


@pytest.mark.parametrize("header", ["", HEADERS[DEPTH_FIRST]])
def test_our_procedure_loads_their_sibling(header):
    save("curso/tema 2/b_profundidad_con_ciclos.pl", header + DEPTH_FIRST)
    run = pysearch.run("viaje", "óptima_1", engine="prolog", prolog_dir="curso")
    assert run.answers[0].cost == 361.48952882676883
    assert files_of(run) == [("ours", "b_optima_1.pl"), ("theirs", "b_profundidad_con_ciclos.pl")]


def test_their_procedure_loads_our_sibling():
    save("curso/b_optima_1.pl", HEADERS[OPTIMAL] + OPTIMAL)
    done = command("compare", "viaje", "optima_1", "--prolog-dir", "curso")
    assert done.returncode == 0, done.stderr
    ran = [line for line in done.stdout.splitlines() if line.startswith("ran ")]
    assert ran[0] == "ran p_viaje.pl (ours)"
    assert ran[1].endswith(str(Path("curso/b_optima_1.pl")))
    assert ran[2] == "ran b_profundidad_con_ciclos.pl (ours)"


def test_their_procedure_is_the_one_that_runs():
    save("curso/b_profundidad_con_ciclos.pl", HEADERS[DEPTH_FIRST] + BACKWARDS)
    report = pysearch.compare("arbol", "profundidad_con_ciclos", prolog_dir="curso")
    assert (str(report.reference.answers[0]), report.agree) == ("[a,c,f]", False)


def test_their_problem_is_the_one_that_runs():
    file = save("curso/p_viaje.pl", CLEAN.encode("latin-1"))
    done = command(
        "solve", "viaje", "a_estrella", "--engine=prolog", "--prolog-dir=curso", "--json"
    )
    result = json.loads(done.stdout)
    assert (result["answers"], result["costs"]) == (["[cádiz,écija,málaga,jaén]"], [4])
    assert result["files"][0] == str(file)
    assert not pysearch.compare("viaje", "a_estrella", prolog_dir="curso").agree


def test_a_replacement_without_the_entry_point_is_named():
    save("curso/b_anchura.pl", ":- module(b_anchura, []).")
    with pytest.raises(pysearch.Error, match="anchura/1") as caught:
        pysearch.solve("viaje", "anchura", "prolog", prolog_dir="curso")
    assert caught.value.file.endswith("b_anchura.pl")


def test_a_folder_that_is_not_there():
    done = command("compare", "viaje", "anchura", "--prolog-dir", "cursso")
    assert done.returncode == 2 and "cursso: there is no such folder" in done.stderr


MINE = DEPTH_FIRST.replace("profundidad_con_ciclos", "búsqueda")
OTHER_NAMES = MINE.replace("estado_inicial", "start").replace("estado_final", "goal")
OWN = {
    "a module": ":- module(mía, [búsqueda/1, baja/2]).\n" + MINE,
    "no header": MINE,
    "other names": OTHER_NAMES.replace("sucesor", "s"),
    "moves with costs": MINE.replace("sucesor(E, N)", "arc(E, N, _)"),
    "actions without accents": MINE.replace("sucesor(E, N)", "acao(_, E, N)"),
    "called by a main": MINE + "main :- búsqueda(S), print(S).",
    "newest first": MINE.replace("reverse([E|C], S)", "S = [E|C]"),
    "its own reverse": MINE + "reverse(A, B) :- lists:reverse(A, B).",
    "an example problem in it": MINE + "estado_inicial(1). estado_final(2). sucesor(1, 2).",
    "an example under other names": OTHER_NAMES + "start(1). goal(2). sucesor(1, 2).",
    "loads an example problem": ":- [p_arbol].\n" + MINE,
    "loads this problem": ":- [p_viaje].\n" + MINE,
}


@pytest.mark.parametrize("style", OWN)
def test_a_procedure_of_ones_own(style):
    answers, tests, _ = outcome("viaje", save("mi búsqueda.pl", OWN[style]), "prolog", 1)
    assert (answers[0][0], tuple(tests)) == (VIAJE, VIAJE)


def test_a_procedure_may_call_a_helper_of_the_problem():
    mine = save("mine.pl", MINE.replace("sucesor(E, N)", "vía(E, N, _)"))
    assert pysearch.solve(save("p.pl", CLEAN), mine, "prolog").states == SHORTEST


@pytest.mark.parametrize("header", ["", ":- module(todo, [búsqueda/1, estado_inicial/1]).\n"])
def test_one_file_as_both_problem_and_procedure(header):
    file = save("todo.pl", header + CLEAN + MINE)
    answers, tests, _ = outcome(file, file, "prolog", 1)
    assert (answers, tuple(tests)) == ([(SHORTEST, 7)], SHORTEST)
    assert pysearch.solve(file, file, "prolog", start="écija").states == CHEAPEST[1:]


def test_the_entry_point_after_a_colon():
    save("mine.pl", MINE + "otra(S) :- estado_inicial(E), baja([E], S).")
    done = command("solve", "viaje", "mine.pl")
    assert done.returncode == 2
    assert '--entry "búsqueda(Path)"\n    --entry "otra(Path)"' in done.stderr
    done = command("solve", "viaje", "mine.pl:búsqueda")
    assert done.returncode == 0 and "[sevilla,córdoba,jaén,granada,almería]" in done.stdout
    done = command("solve", "viaje", "mine.pl:nada")
    assert done.returncode == 2 and "this file has no rule for nada" in done.stderr


def test_a_mistake_in_a_procedure_has_its_file_and_line():
    file = save("mine.pl", MINE.replace("not(memberchk", "not(miembro"))
    with pytest.raises(pysearch.PrologError, match="miembro/2") as caught:
        pysearch.solve("viaje", f"{file}:búsqueda", "prolog")
    assert (caught.value.file, caught.value.line) == (str(file), 3)
    assert "procedure_" not in caught.value.message


def test_a_procedure_that_asks_for_a_part_that_is_not_there():
    file = save("mine.pl", MINE.replace("sucesor(E, N)", "sucesor(E, N), heuristica(N, _)"))
    with pytest.raises(pysearch.Error, match="heuristica/2"):
        pysearch.solve("jarras", file, "prolog")


def test_two_procedures_of_one_module_name_on_one_problem():
    with read_problem("arbol") as model:
        for _ in range(2):
            for folder, source, answer in (
                ("a", DEPTH_FIRST, "[a,b,e,j]"),
                ("b", BACKWARDS, "[a,c,f]"),
            ):
                file = save(f"{folder}/mine.pl", HEADERS[DEPTH_FIRST] + source)
                assert str(pysearch.solve(model, file, "prolog")) == answer
            assert str(pysearch.solve(model, "profundidad_con_ciclos", "prolog")) == "[a,b,e,j]"
