"""Showing that long work is going on, and how far it has got."""

from pysearch.progress.displays import Display, Status
from pysearch.progress.work import Work, pulse, shown_on

__all__ = ["Display", "Status", "Work", "pulse", "shown_on"]
