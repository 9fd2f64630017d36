"""Comparing costs, which may be floats that were added up in different orders."""

from math import isclose

from pysearch.problem import Number


def exceeds(a: Number, b: Number) -> bool:
    """Whether `a` is above `b` by more than floats lose in rounding."""
    if not a > b:
        return False
    rounded = isinstance(a, float) or isinstance(b, float)
    return not (rounded and isclose(a, b, rel_tol=1e-9, abs_tol=1e-12))


def same_number(a: Number, b: Number) -> bool:
    """Whether they are equal, but for what floats lose in rounding."""
    return not (exceeds(a, b) or exceeds(b, a))
