"""A search to step through, in a notebook or as one HTML file."""

from pysearch.show.explorer.exploration import MAX_STEPS, Exploration, check_saving, explore

__all__ = ["MAX_STEPS", "Exploration", "check_saving", "explore"]
