"""Holding a search, or any work on a user's code, to limits of goal tests, time and memory."""

from pysearch.limits.budget import Budget, within
from pysearch.limits.limits import Limits

__all__ = ["Budget", "Limits", "within"]
