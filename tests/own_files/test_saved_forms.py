"""Files as people save and write them give the result of the clean file."""

import json
import re
from unicodedata import normalize

import pytest

import pysearch
from pysearch.catalog import PROCEDURES, PROLOG_DIR
from pysearch.read import read_problem
from tests.cli.running import pysearch as command
from tests.own_files.samples import (
    CHEAPEST,
    CLEAN,
    COST,
    ENGINES,
    GOAL,
    HEURISTIC,
    MOVES,
    ROADS,
    SHORTEST,
    START,
    assert_like_the_clean_file,
    outcome,
    save,
)

ENCODED = {
    "utf-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16, big end first": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "latin-1": lambda text: text.encode("latin-1"),
    "latin-1, declared": lambda text: f":- encoding(iso_latin_1).\n{text}".encode("latin-1"),
    "latin-1, declared as utf-8": lambda text: f":- encoding(utf8).\n{text}".encode("latin-1"),
    "latin-1, with a byte that Windows lacks": lambda text: f"% \x8d\n{text}".encode("latin-1"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "decomposed": lambda text: normalize("NFD", text).encode(),
}
OWN_SEARCH = """
anchura(S) :- estado_inicial(E), anchura([[E]], S).
anchura([[E|C]|_], S) :- estado_final(E), reverse([E|C], S).
anchura([C|R], S) :- expande(C, N), append(N, R, A), anchura(A, S).
expande([E|C], N) :- findall([S,E|C], sucesor(E, S), N).
"""


def with_moves(body):
    return CLEAN.replace(MOVES, f"sucesor(A, B) :- {body}.\n")


WRITTEN = {
    "start by assert": CLEAN.replace(START, ":- assert(estado_inicial(cádiz)).\n"),
    "start by initialization": CLEAN.replace(
        START, ":- dynamic inicial/1.\n:- initialization(assertz(inicial(cádiz))).\n"
    ),
    "discontiguous": CLEAN.replace("vía(écija", "otro(1).\nvía(écija"),
    "a script's first line": "#!/usr/bin/env swipl\n" + CLEAN,
    "prints while loading": ":- write(hola), nl.\n" + CLEAN,
    "prints in a loop that fails": CLEAN + ":- vía(A, _, _), write(A), nl, fail.\n",
    "prints in its moves": with_moves("vía(A, B, _), format('~w~n', [B])"),
    "counts with assert": ":- dynamic n/1.\n" + with_moves("vía(A, B, _), assertz(n(B))"),
    "counts with a flag": with_moves("vía(A, B, _), flag(n, N, N + 1)"),
    "keeps a global variable": ":- nb_setval(k, 1).\n" + with_moves("nb_getval(k, 1), vía(A,B,_)"),
    "reads in its moves": with_moves("vía(A, B, _), read(_)"),
    "has a menu": CLEAN + "menu :- write('? '), read(X), write(X).\n:- menu.\n",
    "its own lists": CLEAN + "append(_, _, no).\nreverse(_, no).\nmember(no, _).\nunion(_, _, _).",
    "its own member, after the library's": ":- use_module(library(lists)).\nmember(_, _).\n"
    + CLEAN,
    "its own operator": ":- op(700, xfx, hacia).\nA hacia B :- vía(A, B, _).\n"
    + with_moves("A hacia B"),
    "tabling": ":- table heuristica/2.\n" + CLEAN,
    "constraints": ":- use_module(library(clpfd)).\n" + with_moves("vía(A, B, C), C #> 0"),
    "a module": ":- module(mapa, [estado_inicial/1, estado_final/1, sucesor/2]).\n" + CLEAN,
    "a module that exports nothing": ":- module(problem, []).\n" + CLEAN,
    "clauses for user": re.sub(r"^(estado|sucesor|coste|heur)", r"user:\1", CLEAN, flags=re.M),
    "contains a search": CLEAN + OWN_SEARCH,
    "contains a search and runs it": CLEAN + OWN_SEARCH + ":- anchura(S), print(S).\n",
    "loads a search": ":- [b_anchura].\n:- use_module(b_a_estrella).\n" + CLEAN,
    "loads a search and runs it": CLEAN + ":- [b_a_estrella].\n:- a_estrella(S), print(S).\n",
    "halts": CLEAN.replace(GOAL, ":- write(adiós), halt.\n" + GOAL),
    "runs a main that halts": CLEAN + "main :- write(hola), halt(1).\n:- initialization(main).\n",
    "has a menu with no end": "menu :- read(X), X \\== fin, menu.\n:- menu.\n" + CLEAN,
    "runs a search with no end": CLEAN + "da(S) :- vía(S, _, _), da(S).\n?- da(cádiz).\n",
    "loads a search that is not there": ":- use_module(mis_busquedas).\n" + CLEAN,
    "calls a search that is not there": CLEAN + ":- busca(S), print(S).\n",
    "redefines a built-in": CLEAN + "length([], 0).\n",
    "has a syntax error in its printing": CLEAN + "pinta(X) :- write(X) nl.\n",
    "has a main": CLEAN + "main :- write(hola).\n:- initialization(main).\n",
    "has a main that halts": CLEAN + "main :- write(hola).\n:- initialization(main, main).\n",
}


@pytest.mark.parametrize("form", ENCODED)
def test_an_encoding(form):
    save("vías.pl", ENCODED[form](ROADS))
    assert_like_the_clean_file(save("p.pl", ENCODED[form](CLEAN.replace(ROADS, ":- [vías].\n"))))


@pytest.mark.parametrize("trait", WRITTEN)
def test_a_way_of_writing(trait):
    assert_like_the_clean_file(save("p.pl", WRITTEN[trait]))


@pytest.mark.parametrize(
    "name",
    ["MAPA.PL", 'D\'Ávila y "otros"/mi mapa.pl', "a\u0301 $HOME [1]/é%s*.pl", "b_anchura.pl"],
)
def test_a_path(name):
    file = save(name, CLEAN.replace(ROADS, ":- [roads].\n"))
    save(file.with_name("roads.pl"), ROADS)
    assert_like_the_clean_file(name)


@pytest.mark.parametrize(
    ("directive", "name"),
    [
        ("consult('datos/roads.pl')", "datos/roads.pl"),
        ("ensure_loaded(datos/roads)", "datos/roads.pl"),
        ("include(roads)", "roads.pl"),
        ("[roads]", "roads.PL"),
        ("[p_viaje]", "p_viaje.pl"),
    ],
)
def test_a_sibling(directive, name):
    save(f"curso/{name}", ROADS.encode("latin-1"))
    assert_like_the_clean_file(save("curso/p.pl", CLEAN.replace(ROADS, f":- {directive}.\n")))


@pytest.mark.parametrize("locale", ["C", "POSIX", "es_ES.ISO-8859-1"])
def test_the_command_in_any_locale(locale, engine):
    save("año 1/vías.pl", ROADS)
    source = WRITTEN["prints in its moves"].replace(ROADS, ":- [vías].\n")
    file = save("año 1/España.PL", source.encode("latin-1"))
    done = command("solve", file, "a_estrella", "--engine", engine, "--json", LC_ALL=locale)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["answers"] == ["[cádiz,écija,málaga,jaén]"]
    assert "málaga" in done.stderr


def test_no_predicate_of_a_file_changes_one_of_our_procedures():
    ours = "".join(file.read_text("utf-8") for file in PROLOG_DIR.glob("*/[bm]_*.pl"))
    source = CLEAN + "predecesor(B, A) :- vía(A, B, _).\n"
    goal = (
        "member(Name, Names), between(1, 7, Arity), functor(_Head, Name, Arity),"
        "predicate_property(_Head, visible), \\+ predicate_property(_Head, iso),"
        "\\+ predicate_property(_Head, system)"
    )
    with pysearch.Prolog() as pl:
        rows = pl.all(goal, Names=sorted(set(re.findall(r"\b([a-z]\w+)\(", ours))))
    assert {"Name": "append", "Arity": 3} in [{k: r[k] for k in ("Name", "Arity")} for r in rows]
    heads = {f"{row['Name']}({','.join('_' * row['Arity'])})" for row in rows} | {"memberchk(_,_)"}
    traps = "".join(f"{head} :- throw(mine).\n" for head in sorted(heads))
    with (
        read_problem(save("a.pl", source)) as clean,
        read_problem(save("b.pl", source + traps)) as trapped,
    ):
        for procedure in PROCEDURES:
            runs = [outcome(m, procedure, "prolog", seed=1, max_tests=50) for m in (clean, trapped)]
            assert runs[0] == runs[1], procedure


def test_a_problem_that_only_autoloads_a_library_has_no_side_effects():
    source = with_moves("aggregate(count, C^vía(A, B, C), _)") + "main :- print(hola).\n"
    with read_problem(save("p.pl", source)) as model:
        assert [*model.problem.successors("cádiz")] == ["málaga", "écija"]
        assert not model.may_vary


def test_several_start_states(engine):
    file = save("p.pl", CLEAN + "estado_inicial(écija).")
    answers, *_ = outcome(file, "anchura", engine, 5)
    assert [states for states, _ in answers] == [SHORTEST, CHEAPEST, CHEAPEST[1:]]
    answers, *_ = outcome(file, "busca_largura", engine, 5)
    assert [states for states, _ in answers] == [SHORTEST, CHEAPEST[1:]]


def test_costs_that_differ_by_direction_and_a_negative_heuristic():
    file = save("p.pl", CLEAN.replace("H = 1", "H = -3") + "vía(jaén, málaga, 50).")
    report = pysearch.compare(file, "a_estrella", n=3)
    assert report.agree and [answer.cost for answer in report.port.answers] == [4, 7]


@pytest.mark.parametrize("procedure", ["profundidad_sin_ciclos", "anchura", "busca_largura"])
@pytest.mark.parametrize("head", ["sucesor(A, B)", "acao(ir(B), A, B)"])
def test_each_search_finds_the_database_as_the_file_left_it(procedure, head):
    moves = f":- dynamic visto/1.\n{head} :- vía(A, B, _), \\+ visto(B), assertz(visto(B)).\n"
    with read_problem(save("p.pl", START + GOAL + ROADS + moves)) as model:
        runs = [outcome(model, procedure, engine) for engine in ENGINES * 2]
    assert runs[0][0] == [(SHORTEST, 2)]
    assert runs == runs[:1] * 4


def test_a_start_that_would_be_typed_in(engine):
    file = save("p.pl", CLEAN.replace(START, ":- read(S), assertz(estado_inicial(S)).\n"))
    with pytest.raises(pysearch.ProblemError, match="--start"):
        pysearch.solve(file, "anchura", engine)


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (CLEAN.replace("écija, 1)", "écija 1)"), 4, "Syntax error"),
        (with_moves("via(A, B, _)"), 7, "via/3"),
        (with_moves("findall(X, via(A, X, _), Xs), member(B, Xs)"), 7, "via/3"),
        (CLEAN.replace(COST, "coste(A, B, C) :- km(A, B, C).\n"), 8, "km/3"),
        (CLEAN.replace(HEURISTIC, "h(S, H) :- lejos(S, H).\n"), 9, "lejos/2"),
        (CLEAN.replace(GOAL, "meta(S) :- fin(S).\n"), 2, "fin/1"),
        (CLEAN.replace(START, "inicial(S) :- origen(S).\n"), 1, "origen/1"),
    ],
)
def test_a_mistake_has_its_file_and_line(source, line, words, engine):
    file = save("p.pl", source.replace("\n", "\r\n"))
    with pytest.raises(pysearch.Error, match=words) as caught:
        pysearch.solve(file, "a_estrella", engine)
    assert (caught.value.file, caught.value.line) == (str(file), line)
    assert "problem:" not in caught.value.message


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (with_moves("B = f(A, _)"), r"f\(cádiz,_\w*\) is not ground"),
        (CLEAN.replace(START, "inicial(Cádiz).\n"), "is not ground"),
        (CLEAN.replace(", 5)", ", cinco)"), "not a number: cinco"),
        (with_moves("B is A + 1"), "cádiz"),
        ("", "no start found"),
    ],
)
def test_a_fault_in_the_model_is_named(source, words, engine):
    with pytest.raises(pysearch.Error, match=words) as caught:
        pysearch.solve(save("p.pl", source), "a_estrella", engine)
    assert caught.value.file.endswith("p.pl")


def test_nothing_of_one_problem_survives_into_the_next(engine):
    first = CLEAN + ":- assertz(user:extra(1)), op(700, xfx, user:hacia).\n"
    assert pysearch.solve(save("p.pl", first), "a_estrella", engine).states == CHEAPEST
    second = save("p.pl", "start(1). goal(2). s(1, 2). s(1, 3) :- extra(_).")
    with pytest.raises(pysearch.ProblemError, match="heuristica/2"):
        pysearch.solve(second, "a_estrella", engine)
    with pytest.raises(pysearch.PrologError, match="extra/1"):
        pysearch.solve(second, "anchura", engine)
    found = pysearch.solve(save("p.pl", CLEAN + "a hacia b."), "anchura", engine)
    assert "Syntax error" in str(found.reading)


def test_the_command_inside_an_accented_folder_in_an_ascii_locale():
    folder = save("D'Ávila/p.pl", CLEAN).resolve().parent
    done = command("compare", "p.pl", "a_estrella", cwd=folder, LC_ALL="C")
    assert done.returncode == 0, done.stderr
