"""Marking the orders of expansion that students hand in."""

from pysearch.teach.mark.api import mark
from pysearch.teach.mark.marks import Mark, Marks

__all__ = ["Mark", "Marks", "mark"]
