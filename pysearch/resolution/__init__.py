"""The resolution tree of a Prolog query, recorded while the query runs."""

from pysearch.resolution.nodes import MAX_STEPS, Clause, ResolutionNode
from pysearch.resolution.recording import DEFAULT_STEPS, QueryRecorder, resolve
from pysearch.resolution.tree import ResolutionTree

__all__ = [
    "DEFAULT_STEPS",
    "MAX_STEPS",
    "Clause",
    "QueryRecorder",
    "ResolutionNode",
    "ResolutionTree",
    "resolve",
]
