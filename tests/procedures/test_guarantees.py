"""Each guarantee in the catalogue, against networkx on random graphs."""

from itertools import pairwise
from math import inf
from random import Random

import networkx as nx
import pytest

import pysearch
from pysearch.catalog import PROCEDURES
from pysearch.read import read_problem

MODERN = [id for id in PROCEDURES if id.startswith("modern/")]


def random_case(seed, size, costs):
    """A graph, and a problem on it whose heuristic is admissible but seldom consistent."""
    random = Random(seed)
    graph = nx.gnm_random_graph(size, random.randint(size, 2 * size + 2), seed, directed=True)
    for edge in graph.edges.values():
        edge["weight"] = random.choice(costs)
    goals = random.sample(range(size), 2)
    left = nx.multi_source_dijkstra_path_length(graph.reverse(), goals)
    estimates = {
        n: left.get(n, inf) * random.choice([0.5, 1]) - random.choice([0, 0, 3]) for n in graph
    }
    problem = pysearch.Problem(
        initial=0,
        goals=goals,
        successors=graph.successors,
        predecessors=graph.predecessors,
        cost=lambda a, b: graph.edges[a, b]["weight"] if graph.has_edge(a, b) else None,
        heuristic=estimates.get,
    )
    moves = nx.multi_source_dijkstra_path_length(graph.reverse(), goals, weight=lambda *_: 1)
    return graph, problem, moves.get(0), left.get(0)


def assert_keeps_its_word(procedure, solution, graph, problem, fewest, cheapest):
    promised = PROCEDURES[procedure].guarantees
    if solution is None:
        assert fewest is None or promised.complete == "no"
        return
    assert solution.states[0] == 0 and solution.states[-1] in problem.goals
    assert all(graph.has_edge(*move) for move in pairwise(solution.states))
    assert promised.minimal == "no" or len(solution.actions) == fewest
    assert promised.optimal == "no" or solution.cost == cheapest


@pytest.mark.parametrize("procedure", MODERN)
def test_modern_procedures(procedure):
    for seed in range(300):
        case = random_case(seed, size=4 + seed % 25, costs=[0, 1, 2, 2.5, 7])
        assert_keeps_its_word(procedure, pysearch.solve(case[1], procedure), *case)


def test_modern_procedures_in_prolog_take_the_same_steps():
    for seed in range(12):
        case = random_case(seed, size=20, costs=[0, 1, 1.0, 2.5, 7])
        with read_problem(case[1]) as model:
            for procedure in MODERN:
                report = pysearch.compare(model, procedure)
                assert report.agree and report.complete, report
                assert_keeps_its_word(procedure, next(iter(report.reference.answers), None), *case)


@pytest.mark.parametrize(
    "procedure",
    [id for id, row in PROCEDURES.items() if id not in MODERN and row.guarantees.complete != "no"],
)
def test_course_procedures(procedure):
    for seed in range(150):
        graph, problem, fewest, cheapest = random_case(seed, size=7, costs=[1, 2, 2.5, 7])
        estimate = problem.heuristic
        problem = problem.replace(heuristic=lambda state, h=estimate: min(max(h(state), 0), 99))
        if fewest is not None:
            solution = pysearch.solve(problem, procedure)
            assert_keeps_its_word(procedure, solution, graph, problem, fewest, cheapest)


def grid_with_no_goal(side):
    def neighbours(cell):
        x, y = min(cell), max(cell) - side  # a frozenset, which is no term and has no order
        for a, b in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if 0 <= a < side and 0 <= b < side:
                yield frozenset({a, side + b})

    return pysearch.Problem(
        initial=frozenset({0, side}),
        goals=[frozenset({-9, -8})],
        successors=neighbours,
        predecessors=neighbours,
        heuristic=lambda cell: 0,
    )


@pytest.mark.parametrize("procedure", MODERN)
def test_modern_procedures_end_on_any_finite_space_of_hashable_states(procedure, engine):
    assert pysearch.solve(grid_with_no_goal(8), procedure, engine, max_tests=2000) is None


@pytest.mark.parametrize("procedure", ["uniform_cost", "astar", "ida_star"])
def test_a_missing_cost_and_a_negative_one_are_refused(procedure, engine, problem_file):
    graph = "start(a). goal(z). s(a,b). s(b,z). s(a,z). h(a,0). "
    with pytest.raises(pysearch.ProblemError, match="from a to b has no cost"):
        pysearch.solve(problem_file(f"{graph}coste(a,z,3)."), procedure, engine)
    with pytest.raises(pysearch.Error, match="negative"):
        pysearch.solve(problem_file(f"{graph}coste(a,b,-1)."), procedure, engine)


@pytest.mark.parametrize("procedure", MODERN)
def test_no_modern_answer_has_a_negative_step(procedure, engine, problem_file):
    with pytest.raises(pysearch.Error, match="negative"):
        pysearch.solve(problem_file("start(a). goal(z). s(a,z,-1). h(a,0)."), procedure, engine)


def test_bidirectional_says_what_it_lacks(engine):
    with pytest.raises(pysearch.ProblemError, match=r"no predecessors.*no explicit goal states"):
        pysearch.solve("jarras", "bidirectional", engine)
