"""Problems and procedures as users give them, in Python or by name."""

from pysearch.messages import Message

PROBLEM = Message("<Problem from {start!r}>")
NEEDS_MOVES = Message("a Problem needs successors= or moves=")
NEEDS_GOAL = Message("a Problem needs is_goal= or goals=")
GOALS_IS_A_LIST = Message("goals= takes a list of states: goals=[{goal!r}]")

# Why a procedure cannot run on a problem.
# Translators: "it" is the problem. These follow "{procedure} cannot run on {problem}:".
NO_COST = Message("it has no cost (coste/3 in Prolog, cost= in Python)")
NO_HEURISTIC = Message("it has no heuristic (heuristica/2 in Prolog, heuristic= in Python)")
NO_PREDECESSORS = Message(
    "it has no predecessors (predecesor/2 in Prolog, predecessors= in Python)"
)
NO_GOAL_STATES = Message(
    "it has no explicit goal states (ground facts in Prolog, goals= in Python)"
)
HEURISTIC_CANNOT_FOLLOW = Message(
    "its heuristic cannot follow a new goal (heuristic_to= in Python)"
)
CANNOT_RUN = Message("{procedure} cannot run on {problem}: {reasons}")

NOT_HASHABLE = Message("states must be hashable, as tuples are and lists are not: {error}")
# Translators: successors, moves, cost and heuristic are names of Python functions here.
NOT_ITERABLE = Message(
    "successors must return or yield states, and moves must return or yield (action, state) pairs: "
    "{error}"
)
NOT_NUMBERS = Message("cost and heuristic must return numbers: {error}")
NOT_TERMS = Message(
    "{procedure} needs states that are terms; the modern procedures take any state: {error}"
)
NOT_GROUND = Message("the state {state} is not ground: it has a variable")
START_NOT_GROUND = Message(
    "the start {start} is not ground: it has a variable "
    "(an atom starts with a small letter, or is quoted)"
)
GOAL_IS_A_VARIABLE = Message(
    "the goal is a variable, which every state would match "
    "(an atom starts with a small letter, or is quoted)"
)
NOT_A_STATE = Message("{start} is not a state of {problem}, whose states are like {example}")

NOT_A_PROBLEM = Message("a problem is an id, a file, a Problem or a graph, not {given!r}")
NOT_A_PROCEDURE = Message("a procedure is an id, a file or a function, not {given!r}")
NO_SUCH_FILE = Message("there is no such file")
NO_SUCH_FOLDER = Message("there is no such folder")
