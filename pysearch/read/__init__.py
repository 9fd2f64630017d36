"""From what a user gives, be it an id, a file or an object, to a problem or a procedure."""

from pysearch.read.model import Model
from pysearch.read.problems import ProblemLike, read_problem
from pysearch.read.procedures import ProcedureLike, general_search, read_procedure

__all__ = [
    "Model",
    "ProblemLike",
    "ProcedureLike",
    "general_search",
    "read_problem",
    "read_procedure",
]
