"""What our own procedures and problems refuse to do."""

from pysearch.messages import Message

NEGATIVE_COST = Message(
    "negative cost: the move from {state} to {successor} costs {cost}; "
    "the modern procedures need every cost to be 0 or more"
)
GOAL_IS_NO_BOARD = Message(
    "the heuristic cannot follow the goal {goal}: it must be a board of 9 cells, such as {example}"
)
GOAL_IS_NO_PLACE = Message(
    "the heuristic cannot follow the goal {goal}: it must be one of {places}"
)
NO_COST = Message(
    "the move from {state} to {successor} has no cost, though the problem has costs: give it one"
)
