"""Running a search under a watcher."""

from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from functools import cache
from typing import Any

from pysearch.catalog import Procedure
from pysearch.problem import Problem
from pysearch.search import Limits, Model, Search
from pysearch.search.limits import Budget
from pysearch.search.watch.recording import Cut, Node, Recording
from pysearch.search.watch.watcher import Watcher
from pysearch.solution import Solution


def record(
    model: Model, procedure: Procedure, recording: Recording, engine: str, **settings: Any
) -> Generator[Solution, None, None]:
    """The answers of a search, which fills in `recording` as it goes."""
    in_prolog, is_port = engine == "prolog", procedure.plain and procedure.family == "user"
    recording.inferred = in_prolog or is_port
    climbs_by = model.problem.heuristic if procedure.id == "classic/escalada" else None
    watcher = Watcher(recording, follow_lists=not is_port, climbs_by=climbs_by)
    settings |= {"trace": True} if in_prolog else {"watcher": watcher}
    with closing(Search(model, procedure, engine, **settings)) as search:
        try:
            for solution in _replayed(search, watcher) if in_prolog else search:
                recording.answer(solution)
                yield solution
        except Exception as error:
            if not isinstance(error, Cut) and recording.steps and recording.steps[-1].discarded:
                recording.steps.pop()  # It was only interrupted.
            raise
        finally:
            recording.analysed = search.tests


def _replayed(search: Search, watcher: Watcher) -> Iterator[Solution]:
    """Prolog tells only which states it tested. Each is taken to have been expanded."""
    problem, done = watcher.wrap(search.model.problem), 0

    def catch_up() -> None:
        nonlocal done
        for state in search.goal_tests[done:]:
            done += 1
            problem.is_goal(state)
            list(problem.successors(state))

    try:
        for solution in search:
            catch_up()
            yield solution
    finally:
        catch_up()


def evaluate(recording: Recording, problem: Problem, procedure: Procedure, limits: Limits) -> None:
    """Give each node its g, and its h and f if the procedure uses them."""
    heuristic = cache(problem.heuristic)
    # This procedure asks for each cost from the newer state to the older.
    reverses_costs = procedure.id in ("general/optimal", "general/a_estrella")

    def cost_so_far(node: Node) -> object:
        parent = node.parent
        if parent is None:
            return 0
        if node.action is not None:
            cost = problem.move_cost(parent.state, node.action, node.state)
        elif node.side or reverses_costs:
            cost = problem.cost(node.state, parent.state)
        else:
            cost = problem.cost(parent.state, node.state)
        return parent.g + (1 if cost is None else cost)

    def fill_in() -> None:
        for node in recording.nodes:
            if node.g is None:
                node.g = cost_so_far(node)
            if node.h is None and "h" in recording.asked:
                node.h = heuristic(node.state) if node.f is None else node.f - node.g
            if node.f is None and node.g is not None and node.h is not None:
                node.f = node.g + node.h

    # The search may never have asked for these values, so a fault in one only leaves blanks.
    with suppress(Exception):
        Budget(limits).spend(fill_in)
