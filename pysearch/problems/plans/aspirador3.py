"""A vacuum cleaner and three rooms in a row. It must clean them and end in the first."""

from pysearch.problem import Problem
from pysearch.problems.rules.vacuum import ações

problem = Problem(
    initial=(2, "s", "l", "s"),
    goals=[(1, "l", "l", "l")],
    moves=ações(3),
    name="plans/aspirador3",
)
