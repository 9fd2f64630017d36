"""Checking a model: what it reaches, what is wrong with it, and where another differs from it."""

from pysearch.checks.model.api import MAX_STATES, check
from pysearch.checks.model.reports import Difference, Fault, Likeness, Report

__all__ = ["MAX_STATES", "Difference", "Fault", "Likeness", "Report", "check"]
