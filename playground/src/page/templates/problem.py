"""A problem: get from 1 to 10."""

from pysearch import Problem


def successors(n):
    """Each move adds one or doubles."""
    return [n + 1, n * 2] if n < 10 else []


def heuristic(n):
    """An estimate of the cost that is left."""
    return 0 if n == 10 else 1


problem = Problem(
    initial=1,
    goals=[10],
    successors=successors,
    cost=lambda state, next_state: 1,
    heuristic=heuristic,
)
