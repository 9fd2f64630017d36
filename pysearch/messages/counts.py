"""Numbers of things, as they stand in lists and tables."""

from pysearch.messages import Plural

ANSWERS = Plural("{n:,} answer", "{n:,} answers")
EXPANSIONS = Plural("{n:,} expansion", "{n:,} expansions")
GOAL_TESTS = Plural("{n:,} goal test", "{n:,} goal tests")
GOALS = Plural("{n:,} goal", "{n:,} goals")
MOVES = Plural("{n:,} move", "{n:,} moves")
STATES = Plural("{n:,} state", "{n:,} states")
STEPS = Plural("{n:,} step", "{n:,} steps")
