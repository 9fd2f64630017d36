"""Prolog in a notebook: what `%load_ext pysearch` adds to IPython."""

from pysearch.show.magic.magics import load

__all__ = ["load"]
