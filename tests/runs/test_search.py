"""solve, solutions and run: outcomes, options and errors."""

import gc
import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest

import pysearch
from pysearch import LimitReached, Problem, ProblemError, solve, term

ENGINES = pytest.mark.parametrize("engine", ["python", "prolog"])
DOUBLING = Problem(initial=1, is_goal=lambda n: n == 10, successors=lambda n: (n + 1, n * 2))


@ENGINES
def test_a_solution_has_states_actions_and_cost_whichever_the_procedure_gives(engine):
    plan = solve("aspirador", "busca_largura", engine)
    path = solve("aspirador", "anchura", engine)
    assert plan.actions == path.actions == plan.answer == ("aspirar", "entrar2", "aspirar")
    assert plan.states == path.states == path.answer
    assert plan.cost == path.cost == 3


@ENGINES
def test_a_move_with_no_name_is_named_by_its_state(engine):
    assert solve(DOUBLING, "operators/anchura", engine).actions == (2, 4, 5, 10)


@ENGINES
def test_solutions_are_lazy(engine):
    tested = []
    problem = DOUBLING.replace(is_goal=lambda n: tested.append(n) or n >= 3)
    found = pysearch.solutions(problem, "profundidad_sin_ciclos", engine)
    assert tested == []
    assert (next(found).states, tested) == ((1, 2, 3), [1, 2, 3])
    assert (next(found).states, tested) == ((1, 2, 3, 4), [1, 2, 3, 4])


@ENGINES
def test_no_solution_and_a_limit_are_different_outcomes(engine):
    assert solve("fichas", "escalada", engine) is None
    with pytest.raises(LimitReached) as caught:
        solve("paseo", "profundidad_sin_ciclos", engine, max_tests=50)
    assert caught.value.limit == "tests"


@ENGINES
def test_time_runs_out_between_goal_tests(engine):
    stuck = Problem(0, lambda n: False, lambda n: (m for m in itertools.count() if m < 0))
    run = pysearch.run(stuck, "anchura", engine=engine, timeout=0.3)
    assert (run.end, run.stopped_by.limit, run.tests) == ("limit", "time", 1)


def test_limits_hold_in_any_thread_and_leave_the_collector_as_it_was():
    def endless(seconds):
        return pysearch.run("paseo", "depth_first", timeout=seconds, max_tests=10**9).stopped_by

    before = gc.get_threshold()
    with ThreadPoolExecutor() as pool:
        assert [stop.limit for stop in pool.map(endless, [0.1, 0.2])] == ["time", "time"]
    assert gc.get_threshold() == before


@ENGINES
@pytest.mark.parametrize("discs", [1, 2, 4])
def test_hanoi_as_the_exercises_set_it(discs, engine):
    tower = list(range(1, discs + 1))
    solution = solve("hanoi", "busca_largura", engine, start=[tower, [], []], goal=[[], [], tower])
    assert len(solution.actions) == 2**discs - 1


@ENGINES
def test_a_goal_is_a_pattern(engine):
    assert solve("jarras", "anchura", engine, goal="_-1").states[-1] == term("0-1")


@ENGINES
def test_text_is_a_term_for_a_prolog_file_too(engine, tmp_path):
    (file := tmp_path / "p.pl").write_text("s(0-0, 'San José').\ns('San José', 'Z').\n", "utf-8")
    assert solve(file, "anchura", engine, start="0-0", goal="Z").cost == 2
    assert solve(file, "anchura", engine, start="San José", goal="'Z'").cost == 1


@ENGINES
def test_a_stray_stop_iteration_is_not_the_end_of_the_answers(engine):
    with pytest.raises(RuntimeError, match="StopIteration"):
        solve(DOUBLING.replace(is_goal=lambda n: next(iter([]))), "anchura", engine)


@ENGINES
@pytest.mark.parametrize("procedure", ["a_estrella", "general/a_estrella_sr", "astar"])
def test_a_problem_with_no_costs_has_unit_costs_and_says_so(procedure, engine):
    found = solve("fichas", procedure, engine, start="[v,v,b,h,v,b,b]")
    assert found.cost == len(found.actions) > 0
    assert "each move costs 1" in str(found.reading)


@ENGINES
def test_a_missing_cost_is_never_invented(engine):
    roads = Problem("a", goals=["z"], successors={"a": "z"}.get, cost=lambda a, b: None)
    for procedure in ("uniform_cost", "breadth_first"):
        with pytest.raises(ProblemError, match="the move from a to z has no cost"):
            solve(roads, procedure, engine)
    assert solve(roads, "óptima", engine) is None
    assert solve(roads, "anchura", engine).cost is None


def test_a_dead_end_is_a_start_like_any_other():
    assert solve("robot", "anchura", start="correo") is None
    assert solve("4_reinas", "anchura", start=[3, 1]) is None


def test_a_replaced_problem_gives_its_own_costs(tmp_path):
    (tmp_path / "p_viaje.pl").write_text("start(a).\ngoal(z).\ns(a, z, 7).\n")
    assert solve("viaje", "anchura", "prolog", prolog_dir=tmp_path).cost == 7


@pytest.mark.parametrize(
    ("problem", "start", "goal"),
    [
        ("viaje", "jaén", "huelva"),
        ("robot", "f103", "l3p3"),
        ("8_puzzle", "[1,2,3,4,h,6,7,5,8]", "[1,2,3,4,5,6,7,8,h]"),
        ("8_puzzle", None, "[1,2,3,_,_,_,_,_,_]"),
    ],
)
def test_the_heuristic_follows_the_goal(problem, start, goal):
    report = pysearch.compare(problem, "a_estrella", start=start, goal=goal)
    assert report.agree and report.complete
    assert (
        report.port.answers[0].cost == solve(problem, "uniform_cost", start=start, goal=goal).cost
    )


@ENGINES
def test_a_heuristic_that_cannot_follow_is_refused(engine):
    goal = "[b,b,h,b,v,v,v]"
    assert solve("fichas", "anchura", engine, goal=goal).cost == 1
    with pytest.raises(ProblemError, match="cannot follow"):
        solve("fichas", "primero_el_mejor", engine, goal=goal)


@ENGINES
def test_a_queue_policy_of_ones_own(engine, tmp_path):
    if engine == "python":
        procedure = pysearch.general_search(lambda open, new: new[::-1] + open)
    else:
        procedure = tmp_path / "mine.pl"
        procedure.write_text(
            ":- use_module(b_operadores).\n"
            "mine(S) :- busqueda_general(last_first, S).\n"
            "last_first(Open, New, Next) :- reverse(New, Reversed), append(Reversed, Open, Next).\n"
        )
    assert solve("arbol", procedure, engine).states == ("a", "c", "f")


@pytest.mark.parametrize(
    ("problem", "procedure", "options", "message"),
    [
        ("viage", "anchura", {}, "Did you mean classic/viaje"),
        ("viaje", "a_estrela", {}, "Did you mean classic/a_estrella"),
        ("viaje", "profundidad", {}, "general/profundidad or operators/profundidad"),
        ("jarras", "escalada", {}, "heuristica/2"),
        ("absent.pl", "anchura", {}, "absent.pl: there is no such file"),
        ("viaje", "anchura", {"bound": 2}, "takes no bound"),
        ("viaje", "anchura", {"engine": "lisp"}, "python or prolog"),
        ("viaje", "anchura", {"max_test": 1}, "no option called max_test"),
        ("viaje", "anchura", {"timeout": -1}, "above 0"),
        ("jarras", "anchura", {"start": "X-0"}, "not ground"),
        ("jarras", "anchura", {"start": "a-b"}, "not a state of classic/jarras"),
        ("jarras", "anchura", {"start": [0, 0]}, "jarras, whose states are like 0-0"),
        ("viaje", "astar", {"start": "madrid"}, "not a state"),
        ("8_puzzle", "astar", {"start": [1, 2, 3, 4, 0, 5, 6, 7, 8]}, "not a state"),
        (DOUBLING.replace(cost=lambda a, b: "1"), "uniform_cost", {}, "must return numbers"),
        (Problem([1], bool, list), "depth_first", {}, "hashable"),
        (Problem((1,), lambda s: False, lambda s: [[2]]), "breadth_first", {}, "hashable"),
        (Problem(frozenset(), bool, list), "anchura", {}, "needs states that are terms"),
    ],
)
def test_bad_input_is_explained(problem, procedure, options, message):
    with pytest.raises(pysearch.Error, match=message):
        solve(problem, procedure, **options)
