"""A small tree with two goals: j is deep on the left, f is shallow on the right."""

from pysearch.problem import Problem
from pysearch.problems.rules.graphs import backwards, forwards

SUCESOR = (
    ("a", "b"),
    ("a", "c"),
    ("b", "d"),
    ("b", "e"),
    ("c", "f"),
    ("c", "g"),
    ("d", "h"),
    ("e", "i"),
    ("e", "j"),
    ("f", "k"),
)

problem = Problem(
    initial="a",
    goals=["f", "j"],
    successors=forwards(SUCESOR),
    predecessors=backwards(SUCESOR),
    name="classic/arbol",
)
