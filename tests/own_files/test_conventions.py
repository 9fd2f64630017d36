"""The names under which a file may give each part of its problem."""

import pytest

import pysearch
from pysearch.read import read_problem
from tests.own_files.samples import (
    CHEAPEST,
    CLEAN,
    COST,
    ENGINES,
    GOAL,
    HEURISTIC,
    ROADS,
    SHORTEST,
    START,
    as_keywords,
    assert_like_the_clean_file,
    outcome,
    save,
)

RENAMINGS = [
    *(("estado_inicial", name) for name in ("inicial", "start")),
    *(("estado_final", name) for name in ("meta", "objetivo", "goal")),
    *(("sucesor", name) for name in ("sucessor", "s", "move", "arc")),
    *(("heuristica", name) for name in ("heurística", "h")),
]
NAMED_MOVES = [
    "ação(ir(B), A, B) :- vía(A, B, _).\n" + COST,
    "acao(ir(B), A, B) :- vía(A, B, _).\n" + COST,
    "ac\u0327a\u0303o(ir(B), A, B) :- vía(A, B, _).\n" + COST,
    "ação(ir(B), A, B, C) :- vía(A, B, C).\n",
    "acao(ir(B), A, B, C) :- vía(A, B, C).\n",
    "açao(ir(B), A, B, C) :- vía(A, B, C).\n",
    "operador(ir(B)) :- member(B, [málaga, écija, jaén]).\n"
    "aplica(ir(B), A, B) :- vía(A, B, _).\n" + COST,
]


@pytest.mark.parametrize(("ours", "theirs"), RENAMINGS)
def test_each_name_of_a_part(ours, theirs):
    assert_like_the_clean_file(save("p.pl", CLEAN.replace(ours, theirs)))


@pytest.mark.parametrize("name", ["s", "arc"])
def test_moves_that_carry_their_cost(name):
    assert_like_the_clean_file(save("p.pl", START + GOAL + ROADS.replace("vía", name) + HEURISTIC))


@pytest.mark.parametrize("moves", NAMED_MOVES)
def test_moves_that_have_names(moves):
    file = save("p.pl", START + GOAL + ROADS + moves + HEURISTIC)
    assert_like_the_clean_file(file)
    with read_problem(file) as model:
        for procedure in ("anchura", "operators/anchura", "busca_largura", "breadth_first"):
            for engine in ENGINES:
                found = pysearch.solve(model, procedure, engine)
                assert (found.states, found.cost) == (SHORTEST, 7)
                assert pysearch.writeq(found.actions) == "[ir(málaga),ir(jaén)]"


def test_two_actions_between_the_same_states_keep_their_own_costs(engine):
    file = save("p.pl", "inicial(a). meta(b). acao(taxi, a, b, 9). acao(bus, a, b, 2).")
    first = pysearch.solve(file, "busca_largura", engine)
    cheapest = pysearch.solve(file, "uniform_cost", engine)
    assert (first.actions, first.cost) == (("taxi",), 9)
    assert (cheapest.actions, cheapest.cost) == (("bus",), 2)


@pytest.mark.parametrize(
    "source",
    [
        CLEAN.replace("vía", "arc"),
        CLEAN.replace("vía", "arc").replace("sucesor", "move"),
        CLEAN.replace("estado_final", "meta") + "estado_final(S) :- meta(S).",
        CLEAN.replace("heuristica", "h") + "heuristica(S, H) :- h(S, H).",
        CLEAN + ":- dynamic goal/1, s/2.",
    ],
)
def test_a_name_that_only_serves_another_does_not_compete(source):
    assert_like_the_clean_file(save("p.pl", source))


RIVALS = {
    "start": (CLEAN + "inicial(málaga).\n", "estado_inicial/1", "inicial/1"),
    "goal": (CLEAN.replace("estado_final", "meta") + "goal(écija).\n", "meta/1", "goal/1"),
    "moves": (CLEAN + "move(cádiz, jaén).\n", "sucesor/2", "move/2"),
    "named moves": (CLEAN.replace("sucesor", "s") + "acao(x, cádiz, jaén).\n", "s/2", "acao/3"),
    "priced moves": (
        CLEAN.replace("sucesor", "s") + "arc(cádiz, jaén, 1).\ncoste(cádiz, jaén, 1).\n",
        "s/2",
        "arc/3",
    ),
    "heuristic": (CLEAN + "h(S, H) :- ( S == écija -> H = 0 ; H = 9 ).\n", "heuristica/2", "h/2"),
}


@pytest.mark.parametrize("part", RIVALS)
def test_rivals_are_settled_by_a_suggestion_or_by_the_file(part):
    def tested(source, **options):
        return outcome(save("p.pl", source), procedure, "python", **options)[:2]

    source, *rivals = RIVALS[part]
    procedure = "primero_el_mejor" if part == "heuristic" else "anchura"
    with pytest.raises(pysearch.ProblemError) as caught:
        tested(source)
    suggested = [tested(source, **as_keywords(each)) for each in caught.value.suggestions]
    chosen = [tested(f"{source}pysearch_use({rival}).") for rival in rivals]
    assert chosen[0] == tested(CLEAN) != chosen[1]
    assert sorted(suggested) == sorted(chosen)


def test_a_misspelt_name_is_read_by_what_it_gives():
    assert_like_the_clean_file(save("p.pl", CLEAN.replace("sucesor", "succesor")))


@pytest.mark.parametrize(("lost", "named"), [(HEURISTIC, "heuristica/2")])
def test_a_part_that_only_some_procedures_need(lost, named, engine):
    file = save("p.pl", CLEAN.replace(lost, ""))
    assert pysearch.solve(file, "anchura", engine).states == SHORTEST
    with pytest.raises(pysearch.ProblemError, match=named):
        pysearch.solve(file, "a_estrella", engine)


@pytest.mark.parametrize(
    "source",
    [
        CLEAN.replace(START, "").replace(GOAL, ""),
        CLEAN.replace(START, "inicial(a).\nstart(b).\n"),
        CLEAN.replace(START, "estado_inicial(S) :- read(S).\n"),
    ],
)
def test_start_and_goal_stand_in_for_the_files(source):
    file = save("p.pl", source.replace(HEURISTIC, "h(S, H) :- estado_final(G), d(S, G, H).\n"))
    save(file, file.read_text("utf-8") + "d(S, G, H) :- ( S == G -> H = 0 ; H = 1 ).")
    assert_like_the_clean_file(file, start="cádiz", goal="jaén")


def test_text_is_a_term_where_the_files_states_are_not_atoms(engine):
    file = save("p.pl", "start(0-0). goal(9-9). s(A-B, C-B) :- A < 5, C is A + 1.")
    found = pysearch.solve(file, "anchura", engine, start="1-7", goal="3-_")
    assert str(found) == "[1-7,2-7,3-7]"
    file = save("p.pl", "start(a). goal(b). s('Sevilla', 'San José').")
    assert pysearch.solve(file, "anchura", engine, start="Sevilla", goal="San José").cost == 1


@pytest.mark.parametrize("heuristic", [HEURISTIC, "h(S, 0) :- estado_final(S), !.\nh(_, 1).\n"])
def test_a_heuristic_that_does_not_ask_for_the_goal_is_refused(heuristic, engine):
    file = save("p.pl", CLEAN.replace(HEURISTIC, heuristic))
    assert pysearch.solve(file, "óptima", engine, goal="málaga").states == CHEAPEST[:3]
    with pytest.raises(pysearch.ProblemError, match="cannot follow a new goal"):
        pysearch.solve(file, "a_estrella", engine, goal="málaga")


@pytest.mark.parametrize(
    "source",
    [
        CLEAN + "predecesor(B, A) :- vía(A, B, _).",
        START + GOAL + ROADS.replace("vía", "arc"),
    ],
)
def test_searching_backwards(source, engine):
    assert outcome(save("p.pl", source), "bidirectional", engine, 1)[0] == [(SHORTEST, 7)]
