"""The puzzle of `operators/8_puzzle` from a harder start, twelve moves from the goal."""

from pysearch.problems.operators import puzzle_8

problem = puzzle_8.problem.replace(
    starts=((4, 8, 1, 3, "h", 2, 7, 6, 5),), name="operators/8_puzzle_2"
)
