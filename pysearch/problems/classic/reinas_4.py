"""Place 4 queens on a 4 x 4 board so that none attacks another."""

from pysearch.problems.rules.queens import reinas

problem = reinas(4)
