"""The tree of `arbol` with one more edge, from h back to d, which makes a cycle."""

from pysearch.problem import Problem
from pysearch.problems.classic import arbol
from pysearch.problems.rules.graphs import backwards, forwards

SUCESOR = (*arbol.SUCESOR, ("h", "d"))

problem = Problem(
    initial="a",
    goals=["f", "j"],
    successors=forwards(SUCESOR),
    predecessors=backwards(SUCESOR),
    name="classic/grafo",
)
