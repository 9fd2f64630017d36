"""Running one procedure on one problem, on either engine, as a stream of events."""

from pysearch.runs.api import run, searching, solutions, solve
from pysearch.runs.record import Run
from pysearch.runs.search import LiveRun

__all__ = ["LiveRun", "Run", "run", "searching", "solutions", "solve"]
