"""Long paths meet no recursion limit, and no quadratic step."""

import pytest

import pysearch
from pysearch.catalog import PROCEDURES

LENGTH = 100_000
QUADRATIC_BY_DEFINITION = {
    "operators/profundidad_iterativa",  # starts again at each depth
    "modern/iterative_deepening",
}
LINE = pysearch.Problem(
    initial=1,
    goals=[LENGTH],
    successors=lambda n: [n + 1] if n < LENGTH else [],
    predecessors=lambda n: [n - 1],
    cost=lambda a, b: 1,
    heuristic=lambda n: LENGTH - n,
)


@pytest.mark.parametrize(
    "procedure", [id for id in PROCEDURES if id not in QUADRATIC_BY_DEFINITION]
)
def test_a_line_of_100_000_states_under_default_limits(procedure):
    bound = LENGTH if procedure == "operators/profundidad_acotada" else None
    solution = pysearch.solve(LINE, procedure, bound=bound)
    assert solution.states == tuple(range(1, LENGTH + 1))
    assert solution.cost == LENGTH - 1
