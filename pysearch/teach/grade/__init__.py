"""Check a whole class's ports on the same problems."""

from pysearch.teach.grade.api import grade
from pysearch.teach.grade.grades import Grade, Grades

__all__ = ["Grade", "Grades", "grade"]
