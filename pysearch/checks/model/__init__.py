"""Checking a model: what it reaches, what is wrong with it, and where another differs from it."""

from pysearch.checks.model.api import MAX_STATES, check
from pysearch.checks.model.likeness import Likeness, ModelDifference
from pysearch.checks.model.reports import ModelFault, ModelReport

__all__ = ["MAX_STATES", "Likeness", "ModelDifference", "ModelFault", "ModelReport", "check"]
