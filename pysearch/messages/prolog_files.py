"""Finding the parts of a problem, or the entry of a procedure, in a Prolog file."""

from pysearch.messages import Message

NO_START = Message(
    "no start found: it should be one of {sought}.\n"
    "The file defines {found}. Give --start, or add a clause such as:\n    {example}"
)
NO_GOAL = Message(
    "no goal found: it should be one of {sought}.\n"
    "The file defines {found}. Give --goal, or add a clause such as:\n    {example}"
)
NO_MOVES = Message(
    "no moves found: it should be one of {sought}.\n"
    "The file defines {found}. Add a clause such as:\n    {example}"
)
RIVAL_START = Message(
    "{others} and {last} could each be the start. Add one of these clauses:\n{clauses}"
)
RIVAL_GOAL = Message(
    "{others} and {last} could each be the goal. Add one of these clauses:\n{clauses}"
)
RIVAL_MOVES = Message(
    "{others} and {last} could each be the moves. Add one of these clauses:\n{clauses}"
)
RIVAL_HEURISTIC = Message(
    "{others} and {last} could each be the heuristic. Add one of these clauses:\n{clauses}"
)
RIVAL_PREDECESSORS = Message(
    "{others} and {last} could each be the predecessors. Add one of these clauses:\n{clauses}"
)
GIVES_NO_START = Message("{predicate} gives no start state")
READS_ITS_START = Message("it reads its start state from the keyboard: give --start instead")
TOO_MANY_ENDS = Message("a problem may have up to {most:,} start or goal states")
NOT_A_NUMBER = Message("a cost or a heuristic value is not a number: {value}")
HEURISTIC_CANNOT_FOLLOW = Message(
    "its heuristic cannot follow a new goal: it never asks {goal} for it"
)
