"""Problems in Python files and in other libraries, and slips in writing one."""

from pysearch.messages import Message, Plural

CHOICES = Message("{questions}\nAdd one of these (in Python, as keywords):\n{choices}")

NO_PROBLEM = Message(
    "this file must define `problem`: a pysearch, aima-python or simpleai problem, or a graph"
)
NOT_A_PROBLEM = Message("`{name}` is not a pysearch, aima-python or simpleai problem, nor a graph")
WHICH_PROBLEM = Message("each of these could be the problem: {names}")
# Translators: {name} is a Python class, and "one" is an object of that class.
ONLY_A_CLASS = Message("the file defines {name}, but does not show how to make one")
MAKE_ONE = Message(
    'the file defines {name}, but does not show how to make one: say how with --use "{name}(...)"'
)
CANNOT_EVALUATE = Message("`{expression}` has no value in this file: {reason}")
DID_NOT_RUN = Plural(
    "line {lines} could not run to its end: it needs input, a module or an earlier result",
    "lines {lines} could not run to their end: they need input, a module or an earlier result",
)
MAIN_RAN_UNTIL = Message("of the file's main program, only what comes before line {line} was run")
USED = Message("the problem is {name}")

NO_START = Message("{name} has no start state: give --start (start= in Python)")
NO_GOAL = Message("{name} has no goal: give --goal (goal= in Python)")
HEURISTIC_FAILS = Message("{name} is not used, because it fails at the start: {error}")
HEURISTIC_IS_NO_NUMBER = Message("{name} is not used, because it gives {value!r} at the start")
HEURISTIC_KEEPS_ITS_GOAL = Message("{name} is for the problem's own goal, so it is not used")
COST_DOES_NOT_ADD = Message(
    "{name} does not add a move's cost to the cost so far, so a move costs what {name} gives when "
    "the cost so far is 0"
)

ONLY_FOR_PROLOG = Message("{option} takes a Prolog goal, and this problem is not in Prolog")
ONLY_FOR_PYTHON_FILES = Message("{option} is only for a problem in a .py file")
ONLY_FOR_GRAPHS = Message("{option} is only for a graph or a table of roads")
HEURISTIC_IS_A_GOAL = Message("for a problem in Prolog, the heuristic is the text of a Prolog goal")
NO_CLAUSES = Message("this Prolog database has no clauses: run the cells of the problem first")

DID_YOU_MEAN = Message("{given} is not a state of this problem. Did you mean {state}?")
OTHER_KIND = Message("{given} is not a state of this problem, whose states are like {example}")
# Translators: successors and moves, at the start of these three, are names of Python functions.
PAIRS_WITH_COSTS = Message(
    "successors gives (state, cost) pairs, such as {pair!r}: give only the states, "
    "and their costs with cost="
)
PAIRS_WITH_ACTIONS = Message(
    "successors gives (action, state) pairs, such as {pair!r}: pass that function as moves="
)
MOVES_WITH_COSTS = Message(
    "moves gives (state, cost) pairs, such as {pair!r}, but must give (action, state) pairs; "
    "costs go in cost="
)
NEVER_EQUAL = Message(
    "{name} objects compare by identity, so a repeated state is never noticed: "
    "give the class __eq__ and __hash__, or make it a @dataclass(frozen=True)"
)
LIMIT_WITH_HINT = Message("{limit}; {hint}")
