"""Does a port do what the Prolog does? If not, what is the smallest problem that shows it?"""

from pysearch.checks.verify.api import verify
from pysearch.checks.verify.levels import LEVELS, Level
from pysearch.checks.verify.results import Counterexample, Report, Summary

__all__ = ["LEVELS", "Counterexample", "Level", "Report", "Summary", "verify"]
