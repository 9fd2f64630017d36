"""Exercises: the command, and what a statement and its key say."""

from pysearch.messages import Message, Plural

COMMAND = Message("Make one small graph for each student, with statements and keys.")
PROCEDURES = Message("The modern procedures that the students are to follow by hand.")
STUDENTS = Message("How many exercises to make.")
SEED = Message("Another seed gives other exercises.")
FOLDER = Message("The folder to write them in.")
WRITTEN = Plural(
    "{folder} has {n} exercise, and statements and keys as .html and .tex.",
    "{folder} has {n} exercises, and statements and keys as .html and .tex.",
)
LENGTH = Plural(
    "{procedure}: each answer lists {n} state.", "{procedure}: each answer lists {n} states."
)

NAME_A_PROCEDURE = Message("name at least one procedure")
HOW_MANY = Message("the number of exercises must be from 1 to {most}, not {number}")
NOT_BY_HAND = Message("there are no exercises for {procedure}: choose among {choices}")
ALWAYS_ALIKE = Message("with --weight 0, astar and uniform_cost always give the same order")
NOT_FOUND = Message(
    "no graph was found for exercise {number} on which these searches are short and all differ: "
    "ask for fewer procedures or exercises, or change the options"
)
WOULD_REPLACE = Message(
    "this file exists already, so nothing was written: name another folder, or delete the old files"
)
CANNOT_MAKE_FOLDER = Message("cannot make this folder: {reason}")

STATEMENTS = Message("Exercises")
# Translators: a key is the worked solution of an exercise.
KEYS = Message("Keys")
STATEMENT = Message("Exercise {number}")
KEY = Message("Key to exercise {number}")
NAME = Message("Name:")
# Translators: the order in which the states are expanded.
ORDER = Message("Order:")
ORDER_IS = Message("Order: {order}")
PATH_IS = Message("Path: {path}, of cost {cost}")
TASK = Message("{number}. {title} ({procedure})")
FILE_COMMENT = Message("pysearch mark follows the conventions of these commands.")
REPLACED = Message(
    "A node that another has replaced is shown in the open list until it is discarded."
)

GRAPH = Message(
    "The start is {start} and the goal is {goal}. An arrow is a move, in that direction only, and "
    "its number is its cost. Each state shows h, its estimate of the cost to the goal."
)
QUESTION = Message(
    "For each search, write the states in the order in which they are expanded, each as often as "
    "it is. Begin with {start}, and end with {goal}: the goal counts, though it is not expanded."
)

BREADTH_FIRST = Message("Breadth-first search")
DEPTH_FIRST = Message("Depth-first search")
ITERATIVE_DEEPENING = Message("Iterative deepening")
UNIFORM_COST = Message("Uniform-cost search")
GREEDY = Message("Greedy best-first search")
ASTAR = Message("A* search")
IDA_STAR = Message("IDA* search")

BY_QUEUE = Message("Expand the first node of the open list. Its successors go to the back.")
BY_STACK = Message("Expand the first node of the open list. Its successors go to the front.")
BY_G = Message("Expand the open node of least g, the cost of its path.")
BY_H = Message("Expand the open node of least h.")
BY_F = Message("Expand the open node of least f = {f}, where g is the cost of its path.")
BY_DEPTH_LIMIT = Message(
    "Search depth first with a limit of 0 moves, then 1, and so on. Write every node that is "
    "visited, even at the limit, one round after another."
)
BY_F_BOUND = Message(
    "Search depth first, in rounds, with f = {f}, where g is the cost of the path. A node whose f "
    "is above the bound is cut off, and not written. The first bound is the start's f, and the "
    "next is the least f cut off (dropped nodes do not count). Write one round after another."
)

GENERATED_IN_ORDER = Message("Successors are generated in alphabetical order.")
TAKEN_IN_ORDER = Message(
    "Successors are taken in alphabetical order: a is generated, and expanded, before b."
)
TAKEN_IN_REVERSE = Message(
    "Successors are taken in reverse alphabetical order: b is generated, and expanded, before a."
)
NEWEST_FIRST = Message("In a tie, take the node that entered the open list last.")
OLDEST_FIRST = Message("In a tie, take the node that entered the open list first.")
LEAST_FIRST = Message(
    "In a tie, take the state that is first in the alphabet and, of its nodes, the oldest."
)

KEEP_ALL = Message("Keep every successor, even if its state has been seen before.")
DROP_CYCLES = Message("Drop a successor only if its state is on the path that leads to it.")
DROP_SEEN = Message("Drop a successor whose state has been expanded or is in the open list.")
KEEP_NEWEST = Message(
    "Drop a successor whose state has been expanded. If its state is in the open list, remove the "
    "old node and add the new one."
)
KEEP_CHEAPEST = Message(
    "Drop a successor whose state has been expanded, or is in the open list with the same g or "
    "less. If it is there with a greater g, remove the old node and add the new one."
)
REOPEN = Message(
    "Drop a successor whose state has been reached before with the same g or less. Otherwise add "
    "it, even if its state has been expanded, and remove any other open node of that state."
)
DROP_DEEPER = Message(
    "Drop a node whose state has been visited in fewer moves in any round, or in as many in this."
)
DROP_DEARER = Message(
    "Drop a node whose state has been visited with less g in any round, or the same g in this."
)

TEST_LATE = Message("Stop when it is the goal's turn to be expanded, not when it is generated.")
TEST_EARLY = Message("Stop as soon as the goal is generated.")
