"""How a user's files were read."""

from pysearch.messages import Message

# Translators: {parts} is a list of the labels below. Each is a noun, followed by what served as
# that part in the user's file, as in "start inicial/1".
READ_AS = Message("read as: {parts}")
START = Message("start {name}")
GOAL = Message("goal {name}")
MOVES = Message("moves {name}")
COST = Message("cost {name}")
HEURISTIC = Message("heuristic {name}")
PREDECESSORS = Message("predecessors {name}")
ENTRY = Message("procedure {name}")
NOTE = Message("note: {note}")
UNIT_COSTS = Message("the problem has no costs, so each move costs 1")
