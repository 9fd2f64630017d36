"""A best-first search opens its start with the start's own priority, as it does any other node."""

import pytest

import pysearch
from pysearch.catalog import PROCEDURES
from pysearch.procedures.modern.frontiers import PriorityQueue

CASES = pytest.mark.parametrize(
    ("procedure", "h", "priorities"),
    [
        ("astar", 5, [5, 7]),
        ("astar", -5, [0, 7]),
        ("greedy", 5, [5, 0]),
        ("greedy", -5, [-5, 0]),
        ("uniform_cost", 5, [0, 7]),
    ],
)


@CASES
def test_in_python(procedure, h, priorities, monkeypatch):
    seen, add = [], PriorityQueue.add

    def spy(queue, priority, node):
        seen.append(priority)
        add(queue, priority, node)

    monkeypatch.setattr(PriorityQueue, "add", spy)
    problem = pysearch.Problem(
        "a", goals=["z"], successors=lambda _: "z", cost=lambda a, b: 7, heuristic={"a": h}.get
    )
    pysearch.solve(problem, procedure)
    assert seen == priorities


@CASES
def test_in_prolog(procedure, h, priorities, problem_file):
    facts = "estado_inicial(a). estado_final(z). sucesor(a,z). coste(a,z,7)."
    with pysearch.Prolog() as pl:
        pl.consult(problem_file(f"{facts} heuristica(a,{h})."))
        pl.consult(PROCEDURES[f"modern/{procedure}"].prolog_file)
        spied = "m_frontiers:priority_add(_P, _, _, _, _)"
        pl.once(f"wrap_predicate({spied}, spy, _Call, (assertz(user:seen(_P)), _Call))")
        pl.once(f"{procedure}(_)")
        assert [row["P"] for row in pl.all("seen(P)")] == priorities
