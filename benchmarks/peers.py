"""The modern procedures against other Python libraries, all on the same problem functions."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import pairwise

import pysearch
from benchmarks.measure import Pair, Race, agree, peak_memory, side_by_side
from benchmarks.workloads import boards, grid, puzzle, puzzle_of_texts
from pysearch import Problem
from pysearch.problem import State

States = tuple[State, ...]
Peer = Callable[[Problem], States]
Instances = Callable[[], list[Problem]]


def nographs_astar(problem: Problem) -> States:
    from nographs import TraversalAStar

    search = TraversalAStar(_edges(problem))
    search.start_from(problem.heuristic, problem.initial, build_paths=True)
    return search.paths[search.go_to(problem.goals[0])]


def nographs_uniform_cost(problem: Problem) -> States:
    from nographs import TraversalShortestPaths

    search = TraversalShortestPaths(_edges(problem)).start_from(problem.initial, build_paths=True)
    return search.paths[search.go_to(problem.goals[0])]


def nographs_breadth_first(problem: Problem) -> States:
    from nographs import TraversalBreadthFirst

    successors = problem.successors
    search = TraversalBreadthFirst(lambda state, _: successors(state))
    search.start_from(problem.initial, build_paths=True)
    return search.paths[search.go_to(problem.goals[0])]


def _edges(problem: Problem) -> Callable[[State, object], Iterator[tuple[State, int]]]:
    successors, cost = problem.successors, problem.cost

    def edges(state: State, _: object) -> Iterator[tuple[State, int]]:
        for successor in successors(state):
            yield successor, cost(state, successor)

    return edges


def aima3_astar(problem: Problem) -> States:
    """An action is the state that it reaches. The library's own cost, 1 a move, is the puzzle's."""
    from aima3 import search

    theirs = search.Problem(problem.initial, problem.goals[0])
    theirs.actions, theirs.result = problem.successors, lambda state, action: action
    found = search.astar_search(theirs, lambda node: problem.heuristic(node.state))
    return tuple(node.state for node in found.path())


def simpleai_astar(problem: Problem) -> States:
    from simpleai import search

    theirs = search.SearchProblem(problem.initial)
    theirs.actions, theirs.result = problem.successors, lambda state, action: action
    theirs.is_goal, theirs.heuristic = problem.is_goal, problem.heuristic
    return tuple(state for _, state in search.astar(theirs, graph_search=True).path())


def ours(procedure: str, problem: Problem) -> States:
    return pysearch.solve(problem, f"modern/{procedure}").states


def equally_good(procedure: str, problem: Problem, *paths: States) -> None:
    """Libraries break ties differently, so the paths must be valid and of one length or cost."""
    for path in paths:
        agree((path[0], path[-1]), (problem.initial, problem.goals[0]))
        agree(all(b in problem.successors(a) for a, b in pairwise(path)), True)
    if procedure == "breadth_first":
        agree(*map(len, paths))
    else:
        agree(*(sum(map(problem.cost, path, path[1:])) for path in paths))


def times(procedure: str, peer: Peer, instances: Instances, rounds: int = 5) -> Iterator[Pair]:
    for problem in instances():
        check = partial(equally_good, procedure, problem)
        yield side_by_side(partial(ours, procedure, problem), partial(peer, problem), rounds, check)


def memory(procedure: str, peer: Peer, instances: Instances) -> Iterator[Pair]:
    import_module("psutil")  # Our first long search would. Neither side's imports are counted.
    for problem in instances():
        sides = partial(ours, procedure, problem), partial(peer, problem)
        equally_good(procedure, problem, *(side() for side in sides))
        yield Pair(*map(peak_memory, sides))


def puzzles(moves: int, count: int) -> list[Problem]:
    return [puzzle(board) for board in boards(moves, count)]


def _against_nographs(
    procedure: str, peer: Peer, work: str, instances: Instances
) -> tuple[Race, Race]:
    given = procedure, peer, instances
    row = partial(Race, work=work, against="NoGraphs", needs="nographs")
    return (
        row(f"nographs/{procedure}", measure=partial(times, *given), at_least=1),
        row(f"memory/{procedure}", measure=partial(memory, *given), at_most=1, unit="B"),
    )


def _against_textbook(library: str, peer: Peer) -> Race:
    measure = partial(
        times, "astar", peer, lambda: [*map(puzzle_of_texts, boards(20, 3))], rounds=2
    )
    work = "three 8-puzzles, 20 moves"
    return Race(f"{library}/astar", work, library, measure, at_least=50, needs=library)


SPEED, MEMORY = zip(
    _against_nographs("astar", nographs_astar, "three 8-puzzles, 24 moves", lambda: puzzles(24, 3)),
    _against_nographs(
        "uniform_cost",
        nographs_uniform_cost,
        "weighted grids, 100 and 300 a side",
        lambda: [grid(100), grid(300)],
    ),
    _against_nographs(
        "breadth_first",
        nographs_breadth_first,
        "8-puzzles, 16 and 22 moves; grid, 300 a side",
        lambda: [*puzzles(16, 1), *puzzles(22, 1), grid(300)],
    ),
    strict=True,
)
MEAN_AT_LEAST = 1.3

ROWS = [
    *SPEED,
    *MEMORY,
    _against_textbook("aima3", aima3_astar),
    _against_textbook("simpleai", simpleai_astar),
]
