"""Place 8 queens on an 8 x 8 board so that none attacks another."""

from pysearch.problems.rules.queens import reinas

problem = reinas(8)
