"""compare notices a wrong port, and says where."""

from collections import deque

import pytest

import pysearch
from pysearch.catalog import PROBLEMS, PROCEDURES
from pysearch.read import read_problem


def tree_search(take, answer=lambda path: path):
    def solve(problem):
        paths = deque([(problem.initial,)])
        while paths:
            path = take(paths)
            if problem.is_goal(path[-1]):
                yield answer(path)
            paths += [(*path, state) for state in problem.successors(path[-1])]

    return solve


def test_a_right_port_agrees_to_the_end():
    report = pysearch.compare("arbol", "anchura", n=5, port=tree_search(deque.popleft))
    assert (report.agree, report.complete, len(report.port.answers)) == (True, True, 2)


def test_a_stack_for_a_queue_differs_at_a_goal_test():
    report = pysearch.compare("arbol", "anchura", port=tree_search(deque.pop))
    assert report.port.answers == report.reference.answers
    assert (report.agree, report.difference) == (False, ("goal test", 1, "b", "c"))


def test_a_wrong_answer_after_the_right_tests():
    port = tree_search(deque.popleft, answer=lambda path: path[1:])
    assert pysearch.compare("arbol", "anchura", port=port).difference == (
        ("answer", 0, "[a,c,f]", "[c,f]")
    )


def test_a_python_answer_that_lists_the_goal_first_is_valid_but_not_the_same():
    port = tree_search(deque.popleft, answer=lambda path: path[::-1])
    assert pysearch.compare("arbol", "anchura", port=port).difference.kind == "answer"
    assert pysearch.compare("arbol", "anchura", port=port, level="cost").agree


def test_a_port_that_stops_early():
    port = tree_search(deque.popleft)
    report = pysearch.compare("arbol", "anchura", n=2, port=lambda problem: next(port(problem)))
    assert report.difference == ("goal test", 6, "g", "has no more answers")


def test_a_port_that_raises():
    report = pysearch.compare("arbol", "anchura", port=lambda problem: 1 / 0)
    assert report.difference.port.startswith("raises ZeroDivisionError: division by zero (line")


def test_1_is_not_1_0():
    problem = pysearch.Problem(1, lambda n: True, lambda n: ())
    port = lambda problem: problem.is_goal(1) and [1.0]  # noqa: E731
    assert pysearch.compare(problem, "anchura", port=port).difference.kind == "answer"


def test_agreement_up_to_a_limit_is_not_complete():
    report = pysearch.compare("paseo", "profundidad_con_ciclos", max_tests=40)
    assert (report.agree, report.complete, report.port.tests) == (True, False, 40)
    assert "so far" in report.verdict


@pytest.mark.parametrize("problem", [id for id in PROBLEMS if id.startswith("kanren/")])
def test_a_relation_runs_both_ways_on_both_engines(problem):
    with read_problem(problem) as model:
        report = pysearch.compare(model, PROCEDURES["modern/bidirectional"])
        assert report.agree and report.complete
        assert len(report.port.answers[0].states) == len(
            pysearch.solve(model, "breadth_first").states
        )
