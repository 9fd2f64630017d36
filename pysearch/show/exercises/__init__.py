"""Exercises and their keys, as pages to print."""

from pysearch.show.exercises.api import Exercises, exercises

__all__ = ["Exercises", "exercises"]
