"""What exists: every procedure and problem, in both languages."""

from pysearch.catalog.entries import PROLOG_DIR, Entry, Guarantees, Procedure
from pysearch.catalog.names import find_problem, find_procedure, find_prolog_file
from pysearch.catalog.problems import PROBLEMS
from pysearch.catalog.procedures import PROCEDURES

__all__ = [
    "PROBLEMS",
    "PROCEDURES",
    "PROLOG_DIR",
    "Entry",
    "Guarantees",
    "Procedure",
    "find_problem",
    "find_procedure",
    "find_prolog_file",
]
