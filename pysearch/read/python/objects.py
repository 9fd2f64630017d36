"""A Python object of any form that holds a problem, as a `Problem` with the options applied."""

import os
from typing import Any, NamedTuple

from pysearch.errors import ProblemError
from pysearch.messages import graphs, problems
from pysearch.options import Options
from pysearch.problem import Problem
from pysearch.read.choices import FOR_GRAPHS, refuse
from pysearch.read.estimates import with_estimates
from pysearch.read.graphs.graph import Graph, graph_problem
from pysearch.read.graphs.objects import as_graph
from pysearch.read.python.libraries import LibraryProblem, is_library_class
from pysearch.read.retarget import with_ends


class Estimates(NamedTuple):
    """A heuristic in any form, and what the reading calls it."""

    given: Any
    name: str


def is_problem(given: object) -> bool:
    return isinstance(given, Problem) or is_library_class(type(given))


def from_object(given: Any, options: Options, estimates: Estimates | None = None) -> Problem:
    """`estimates` stand in for the option `heuristic`."""
    if estimates is None and options.heuristic is not None:
        estimates = Estimates(options.heuristic, _name_of(options.heuristic))
    if not is_problem(given):
        graph = given if isinstance(given, Graph) else as_graph(given, _name_of(given), options)
        if graph is None:
            raise ProblemError(problems.NOT_A_PROBLEM(given=given))
        return _from_graph(graph, options, estimates)
    refuse(FOR_GRAPHS, options)
    if isinstance(given, Problem):
        problem = given
    else:
        library = LibraryProblem(given, options)
        problem = library.problem(wants_heuristic=estimates is None)
        if estimates and isinstance(estimates.given, str) and hasattr(given, estimates.given):
            estimates = Estimates(getattr(given, estimates.given), estimates.given)
        if estimates and callable(estimates.given):
            estimates = estimates._replace(given=library.over_states(estimates.given))
    if estimates is None:
        return with_ends(problem, options)
    missing = problem.missing | {"heuristic": problems.NO_HEURISTIC()}  # Its own is replaced.
    return with_estimates(with_ends(problem.replace(missing=missing), options), *estimates, options)


def _from_graph(graph: Graph, options: Options, estimates: Estimates | None) -> Problem:
    problem, entries = graph_problem(graph, options)
    if estimates is None:
        notes = [graphs.NODE_NUMBERS(name=name) for name in graph.estimates]
        return problem.replace(reading=problem.reading.plus(notes=notes))
    given, name = estimates
    if isinstance(given, str):
        given = graph.estimates.get(given, given)
    return with_estimates(problem, given, name, options, entries)


def _name_of(given: object) -> str:
    if isinstance(given, str | os.PathLike):
        return str(given)
    return getattr(given, "__name__", type(given).__name__)
