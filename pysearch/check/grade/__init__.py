"""Check a whole class's ports on the same problems."""

from pysearch.check.grade.api import grade
from pysearch.check.grade.grades import Grade, Grades

__all__ = ["Grade", "Grades", "grade"]
