"""The results that the courses print."""

from dataclasses import astuple

import pytest

import pysearch
from pysearch.catalog import find_problem
from pysearch.procedures.plans import printing
from pysearch.terms import Compound, writeq


@pytest.mark.parametrize(
    ("procedure", "cost"),
    [
        ("óptima_1", 361.48952882676883),
        ("profundidad_con_ciclos", 391.54918146974836),
        ("anchura", 363.537398328421),
    ],
)
def test_the_costs_of_the_journey(procedure, cost, engine):
    assert pysearch.solve("viaje", procedure, engine).cost == cost


@pytest.mark.parametrize(
    ("procedure", "problem", "counts"),
    [
        ("anchura", "viaje", (8, 4, 3)),
        ("anchura", "granjero", (10, 2, 7)),
        ("anchura", "jarras", (13, 3, 6)),
        ("profundidad", "viaje", (5, 4, 3)),
        ("profundidad", "granjero", (8, 3, 7)),
        ("profundidad", "jarras", (8, 3, 6)),
    ],
)
def test_the_statistics(procedure, problem, counts, engine):
    solution = pysearch.solve(f"operators/{problem}", f"operators/{procedure}", engine)
    assert astuple(solution.statistics) == counts


def spied_in_prolog(problem, procedure, head, goal):
    """`Node`, at each call of `head` until the first answer of `goal`."""
    with pysearch.Prolog() as pl:
        pl.consult(problem)
        pl.consult(procedure)
        pl.once(f"wrap_predicate({head}, spy, _Call, (assertz(user:seen(Node)), _Call))")
        pl.once(goal)
        return [row["Node"] for row in pl.all("seen(Node)")]


def expanded(engine, problem, procedure, head, goal, operator):
    if engine == "prolog":
        nodes = [node.args for node in spied_in_prolog(problem, procedure, head, goal)]
        return [(writeq(value), path[0]) for value, path in nodes]
    steps = pysearch.explore(problem, procedure, n=1).recording.steps
    nodes = [step.node for step in steps if step.expanded]
    return [(writeq(Compound(operator, (node.f, node.g))), node.state) for node in nodes]


def test_the_nodes_that_a_estrella_expands(engine):
    spy = "b_a_estrella:expande(Node, _)", "a_estrella(_)", "/"
    values = [value for value, _ in expanded(engine, "8_puzzle", "a_estrella", *spy)]
    assert values == ["4/0", "4/1", "5/2", "5/2", "5/3", "5/4"]


def test_the_nodes_that_the_robot_expands(engine):
    spy = "b_general_sr:sucesores(_, Node, _)", "busqueda(a_estrella, _)", "+"
    nodes = expanded(engine, "robot", "a_estrella_sr", *spy)
    assert ", ".join(map(" ".join, nodes)) == (
        "21+0 f103, 21+4 l2p3, 21+8 l2p1, 21+11 l3p2, 23+15 l3p1, 33+11 l2p4, 33+14 l2p2, "
        "33+17 l3p3, 37+8 fe, 39+17 l2p4, 39+23 l3p3, 41+12 f109, 41+28 f119, 41+37 f123"
    )


def test_the_heights_of_the_climb(engine):
    if engine == "prolog":
        spy = "b_escalada:escalada(Node, _)", "escalada(_)"
        heights = [node.args[0] for node in spied_in_prolog("viaje", "escalada", *spy)]
    else:
        tested = pysearch.run("viaje", "escalada", trace=True).goal_tests
        heights = list(map(find_problem("viaje").load().heuristic, tested))
    assert heights == [325.08498888752155, 177.91290003819284, 106.25676449054902, 0.0]


def printed(engine, capsys, name, *arguments):
    if engine == "python":
        assert getattr(printing, name)(find_problem("aspirador").load(), *arguments)
    else:
        with pysearch.Prolog() as pl:
            pl.consult("aspirador")
            pl.consult("busca_largura")
            assert pl.once("G", G=Compound(name, arguments) if arguments else name) == {}
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("call", "output"),
    [
        (["busca_largura"], "\nPlano: [aspirar,entrar2,aspirar]\n"),
        (["busca_profundidade"], "\nPlano: [entrar2,aspirar,entrar1,aspirar]\n"),
        (["busca_ni", 2], "Busca: largura\nPlano: [aspirar,entrar2,aspirar]\n"),
        (["busca_ni", 3], "Busca: profundidade\nPlano: [entrar2,aspirar,entrar1,aspirar]\n"),
    ],
)
def test_the_printing_entry_points(call, output, engine, capsys):
    assert printed(engine, capsys, *call) == output


def test_the_random_printing_entry_points(engine, capsys):
    assert printed(engine, capsys, "busca_ni", 1).startswith("Busca: aleatória\nPlano: [")
    for name in ("busca_aleatória", "busca_aleatória_cc"):
        assert printed(engine, capsys, name).endswith("aspirar]\n")
