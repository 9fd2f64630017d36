"""Both programs, running line by line."""

from pysearch.show.step.stepping import MAX_STEPS, Stepping, step

__all__ = ["MAX_STEPS", "Stepping", "step"]
