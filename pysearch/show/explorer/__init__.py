"""A search to step through, in a notebook or as one HTML file."""

from pysearch.show.explorer.exploration import Exploration, explore

__all__ = ["Exploration", "explore"]
