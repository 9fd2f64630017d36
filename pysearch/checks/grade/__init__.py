"""Check a whole class's ports on the same problems."""

from pysearch.checks.grade.api import grade
from pysearch.checks.grade.grades import Grade, Grades

__all__ = ["Grade", "Grades", "grade"]
