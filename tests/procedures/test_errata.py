"""The faults that the course procedures keep, each beside the modern procedure that is right."""

import pytest

import pysearch

ENDS = "estado_inicial(a). estado_final(z). heuristica(_, 0). "


def answers(file, procedure, engine, **options):
    return [
        "".join(found.states) for found in pysearch.solutions(file, procedure, engine, **options)
    ]


@pytest.mark.parametrize(
    ("faulty", "right"), [("optimal", "uniform_cost"), ("a_estrella", "astar")]
)
class TestGeneral:
    def test_the_first_node_is_tested_not_the_selected_one(
        self, faulty, right, problem_file, engine
    ):
        file = problem_file(
            f"{ENDS}sucesor(a,z). sucesor(a,b). sucesor(b,z). "
            "coste(X,Y,C) :- ( msort([X,Y], [a,z]) -> C = 10 ; C = 1 )."
        )
        assert answers(file, f"general/{faulty}", engine)[0] == "az"
        assert answers(file, right, engine) == ["abz"]

    def test_costs_are_asked_for_backwards(self, faulty, right, problem_file, engine):
        file = problem_file(f"{ENDS}s(a,b,1). s(b,z,1).")
        assert answers(file, f"general/{faulty}", engine) == []
        assert answers(file, right, engine) == ["abz"]


def test_optima_1_misses_the_answer_of_no_moves(problem_file, engine):
    file = problem_file("start(a). goal(a). goal(b). s(a,b,1).")
    assert answers(file, "óptima_1", engine) == ["ab"]
    assert answers(file, "uniform_cost", engine) == ["a"]


@pytest.mark.parametrize(
    ("faulty", "right"), [("profundidad_con_ciclos", "depth_first"), ("a_estrella", "astar")]
)
def test_a_self_loop_gets_in_once(faulty, right, problem_file, engine):
    file = problem_file(f"{ENDS}s(a,a,1). s(a,z,1).")
    assert sorted(answers(file, faulty, engine)) == ["aaz", "az"]
    assert answers(file, right, engine) == ["az"]


def test_the_closed_list_hides_shorter_paths(problem_file, engine):
    file = problem_file(f"{ENDS}s(a,b). s(a,c). s(b,d). s(c,e). s(d,e). s(e,z).")
    assert answers(file, "profundidad_acotada", engine, bound=3) == []
    assert answers(file, "profundidad_iterativa", engine, bound=0) == ["abdez"]
    assert answers(file, "iterative_deepening", engine) == ["acez"]


@pytest.mark.parametrize("faulty", ["busca_aleatória", "busca_aleatória_cc", "busca_ni_1"])
def test_random_search_fails_on_identical_nodes(faulty, problem_file, engine):
    file = problem_file("inicial(a). meta(z). ação(vai,a,z). ação(vai,a,z).")
    assert answers(file, faulty, engine, seed=1) == []
    assert answers(file, "breadth_first", engine) == ["az"]
