"""The jugs of `classic/jarras`, with their moves named."""

from pysearch.problem import Problem
from pysearch.problems.classic import jarras

problem = Problem(
    initial=jarras.problem.initial,
    is_goal=jarras.estado_final,
    moves=jarras.aplica,
    name="operators/jarras",
)
