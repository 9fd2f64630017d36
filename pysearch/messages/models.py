"""Checking a problem for faults, and comparing two models of one problem."""

from pysearch.messages import Message, Plural

UNKNOWN_OPTION = Message("check has no option called {name}")
BAD_MAX_STATES = Message("max_states must be a whole number above 0, not {value!r}")
NOT_HASHABLE = Message("states must be hashable, as tuples are: {state!r}")
NOT_A_NUMBER = Message("at {state}, a cost or a heuristic value is not a number: {value!r}")

PARTIAL = Message("partial check: {reason}")
STATE_LIMIT = Plural(
    "stopped at the limit of {n:,} state; raise it with max_states (--max-states)",
    "stopped at the limit of {n:,} states; raise it with max_states (--max-states)",
)
TOO_MANY_ANSWERS = Message("stopped at a relation with more than {most:,} answers")
START_NOT_GROUND = Message("the start is not ground: it has a variable")
MOVES_NOT_GROUND = Message("a state has a variable, so the moves from there were not followed")
MOVES_WITH_ERRORS = Message("the problem raised an error, so some moves may not have been followed")
SEVERAL_STARTS = Plural(
    "there is {n:,} start state: {examples}", "there are {n:,} start states, such as {examples}"
)
NO_HEURISTIC = Message("no heuristic was checked: {reason}")

LONG_PATH = Message("{first} -> ({hidden:,} more) -> {last}")
NO_GOAL = Message("no goal is reachable")
NO_GOAL_SO_FAR = Message("no goal among the states reached")
GOAL_WITHOUT_COST = Message("a goal is reachable, but by no path whose moves all have a cost")
CHEAPEST = Message("a goal is reachable; the cheapest cost is {cost}")
CHEAPEST_SO_FAR = Message("a goal is reachable; the cheapest cost found is {cost}")
SHORTEST = Message("a goal is reachable; the cheapest cost is {cost} (at 1 for each move)")
SHORTEST_SO_FAR = Message(
    "a goal is reachable; the cheapest cost found is {cost} (at 1 for each move)"
)

NO_FAULTS = Message("no faults")
NO_FAULTS_IN_HEURISTIC = Message("no faults; the heuristic is admissible and consistent")
NO_FAULTS_SO_FAR = Message("no faults in the states reached; the others were not checked")
FAULT = Message("fault: {fault}")

# Translators: {kinds} is a list of the phrases below, such as "missing costs".
CHECKED = Message("checked for: {kinds}")
FOR_SINGLETONS = Message("singleton variables")
FOR_NEVER_EQUAL = Message("states that never compare equal")
FOR_NOT_STATES = Message("pairs in place of states")
FOR_ERRORS = Message("errors")
FOR_NOT_GROUND = Message("states with variables")
FOR_NO_COST = Message("missing costs")
FOR_NEGATIVE_COST = Message("negative costs")
FOR_NO_ESTIMATE = Message("missing estimates")
FOR_SEVERAL_ESTIMATES = Message("several estimates for one state")
FOR_OVERESTIMATES = Message("overestimates")
FOR_INCONSISTENCY = Message("inconsistent estimates")

# Each kind of fault, and then the examples of it.
SINGLETON = Plural(
    "a variable occurs only once in its clause ({n:,} case): {example}. "
    "Is it misspelt? If it is meant, start its name with _",
    "a variable occurs only once in its clause ({n:,} cases): {example}. "
    "Are they misspelt? If they are meant, start their names with _",
)
ONLY_ONCE = Message("{name} at {file}:{line}")

NEVER_EQUAL = Plural(
    "states never compare equal: {example}", "states never compare equal: {example}"
)
NOT_STATES = Plural("a successor is not a state: {example}", "successors are not states: {example}")

ERROR = Plural(
    "the problem raises an error ({n:,} state): {example}",
    "the problem raises an error ({n:,} states): {example}",
)
ERROR_AT = Message("at the state {state}, {error}")

NOT_GROUND = Plural(
    "a state is not ground ({n:,} case): {example}",
    "a state is not ground ({n:,} cases): {example}",
)
START_HAS_VARIABLE = Message("{state}, the start, has a variable")
SUCCESSOR_HAS_VARIABLE = Message("{state}, a successor of {parent}, has a variable")

NO_COST = Plural(
    "a cost is missing ({n:,} move): {example}", "a cost is missing ({n:,} moves): {example}"
)
MOVE_HAS_NO_COST = Message("the move {move} has no cost")

NEGATIVE_COST = Plural(
    "a cost is negative ({n:,} move): {example}", "a cost is negative ({n:,} moves): {example}"
)
MOVE_COSTS = Message("the move {move} costs {cost}")

NO_ESTIMATE = Plural(
    "a heuristic value is missing ({n:,} state): {example}",
    "a heuristic value is missing ({n:,} states): {example}",
)
STATE_HAS_NO_ESTIMATE = Message("the heuristic has no value at {state}")

SEVERAL_ESTIMATES = Plural(
    "the heuristic has several values ({n:,} state): {example}",
    "the heuristic has several values ({n:,} states): {example}",
)
STATE_HAS_ESTIMATES = Message("at {state} it gives {values}; a cut would keep only the first")

OVERESTIMATE = Plural(
    "the heuristic overestimates ({n:,} state): {example}",
    "the heuristic overestimates ({n:,} states): {example}",
)
# Translators: {estimate}, {before} and {after} are formulas, such as h(a) = 3.
ESTIMATE_AT_GOAL = Message("{estimate}, but that is a goal")
ESTIMATE_ABOVE_COST = Message("{estimate}, but {path} reaches a goal for {cost}")

INCONSISTENT = Plural(
    "the heuristic is inconsistent ({n:,} move): {example}",
    "the heuristic is inconsistent ({n:,} moves): {example}",
)
ESTIMATE_FALLS = Message("{before} and {after}, but the move between them costs {cost}")

# Two models compared.
# Translators: {one} and {other} are the names of two problems or files.
SAME = Plural(
    "{one} and {other} are the same at their {n:,} state",
    "{one} and {other} are the same at all {n:,} states",
)
SAME_SO_FAR = Message("{one} and {other} are the same so far")
STARTS_DIFFER = Message("{one} and {other} differ, in the start")
GOAL_TESTS_DIFFER = Message("{one} and {other} differ at {state}, in the goal test")
SUCCESSORS_DIFFER = Message("{one} and {other} differ at {state}, in the successors")
ORDERS_DIFFER = Message("{one} and {other} differ at {state}, in the order of successors")
ACTIONS_DIFFER = Message("{one} and {other} differ at {state}, in the actions")
COSTS_DIFFER = Message(
    "{one} and {other} differ at {state}, in the cost of the move to {successor}"
)
HEURISTICS_DIFFER = Message("{one} and {other} differ at {state}, in the heuristic")
READING_OF = Message("{name}: {line}")
# Translators: a state has no successors, actions, costs or estimates.
NO_VALUES = Message("none")
REACHED_BY = Message("reached by {path}")
