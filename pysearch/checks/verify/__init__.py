"""Does a port do what the Prolog does? If not, what is the smallest problem that shows it?"""

from pysearch.checks.verify.api import verify
from pysearch.checks.verify.results import Counterexample, Report, Summary

__all__ = ["Counterexample", "Report", "Summary", "verify"]
