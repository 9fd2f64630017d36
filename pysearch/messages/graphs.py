"""Problems that are graphs, and tables of roads or of estimates."""

from pysearch.messages import Message, Plural

NEEDS_START = Message("a graph does not say where to start: give --start (start= in Python)")
NEEDS_GOAL = Message("a graph does not say where to end: give --goal (goal= in Python)")
NO_SUCH_STATE = Message("{state} is not in the graph, whose states are such as {examples}")
# Translators: a road is an edge of any graph.
NO_ROADS = Message("this graph has no roads")

# Translators: keep one-way and two-way, which the user types.
BAD_DIRECTION = Message("the direction is one-way or two-way, not {given}")
WHICH_DIRECTION = Message(
    "no road is listed in both directions, so the roads may be one-way or two-way"
)
# Translators: {name} says where the moves were found, such as a file's columns.
ONE_WAY = Message("{name}, one way as listed")
TWO_WAY = Message("{name}, both ways")
BETTER_BOTH_WAYS = Message(
    "some paths to the goal need the roads to run both ways: if they do, give --direction two-way"
)
PARALLEL_ROADS = Message(
    "there are roads of different cost from {source} to {target}; the cheapest of such roads counts"
)
ALIKE_STATES = Message("{one} and {other} are spelt differently, so they are two states")

WHICH_COST = Message("each of these could be the cost: {names}")
NO_SUCH_COST = Message("the roads have no numbers called {name}")
UNUSED_COLUMNS = Message("these columns or attributes are not used: {names}")
BAD_COST = Message("the road from {source} to {target} costs {value!r}, which is not a number")
ROADS_WITHOUT_WEIGHT = Plural(
    "{n:,} road has no {name}, so it costs 1, as in networkx",
    "{n:,} roads have no {name}, so each costs 1, as in networkx",
)
# Translators: this and the next two say where the costs were found, after the word "cost".
PAIRS = Message("the second item of each (state, cost) pair")
ITEM = Message("item {number} of each road")
NUMBERS_IN = Message("the numbers in {name}")
PAIRS_MAY_BE_REVERSED = Message(
    "the pairs were read as (state, cost), though only their second items are all in the graph"
)
NODE_NUMBERS = Message(
    "the nodes have numbers called {name}, which are not used; if they are estimates, "
    "give --heuristic {name}"
)

# Files.
NOT_CSV = Message("a spreadsheet cannot be read as it is: save it as CSV")
BAD_CSV = Message("this cannot be read as a table: {reason}")
NO_ROWS = Message("this file has no rows of two or more columns")
COLUMN = Message("column {number}")
COLUMNS = Message("{source} -> {target}")
# Translators: keep from,to,cost.
WHICH_COLUMNS = Message(
    "it is not clear which columns are the ends of a road: add a header such as from,to,cost"
)
SKIPPED_LINES = Plural(
    "line {lines} of {file} holds no data, and was left out",
    "lines {lines} of {file} hold no data, and were left out",
)
LACKS_A_STATE = Message("a state is missing from this row")
TOO_MANY_CELLS = Message(
    "this row has more cells than the header; a number or a name with a comma needs quotes"
)
NOT_A_NUMBER = Message("a number is needed here, not {cell!r}")
# Translators: keep point and comma, which the user types.
BAD_DECIMAL = Message("the decimal mark is point or comma, not {given}")
WHICH_DECIMAL = Message("{cell} may have a decimal mark or a mark for thousands")
MIXED_DECIMALS = Message("{cell} does not have the decimal mark of the other numbers")
MATRIX = Message("a cell that is empty or holds 0, -1, - or inf means that there is no road")

# Estimates.
BAD_HEURISTIC = Message(
    "for this problem the heuristic is a dict, a function or a file of estimates, not {given!r}"
)
BAD_ESTIMATE = Message("the estimate for {state} is {value!r}, which is not a number")
TWO_ESTIMATES = Message("{state} has another estimate on an earlier line")
SEVERAL_ESTIMATES = Message(
    "several columns have numbers: keep one, or put the name of its goal above each"
)
NO_NUMBERS = Message("a table of estimates needs a column of states and a column of numbers")
FOR_OTHER_STATES = Message("{name} has no estimate for any state of this graph")
FOR_ANOTHER_GOAL = Message(
    "the estimates in {name} are not 0 at the goal, so they are for another goal and are not used"
)
WITHOUT_ESTIMATE = Plural(
    "{name} has no estimate for {n:,} state: {examples}",
    "{name} has no estimate for {n:,} states, such as {examples}",
)
OVERESTIMATES = Message(
    "{name} gives {estimate} for {state}, from where the goal costs only {cost}, "
    "so A* may not find the cheapest path"
)
UNUSED_ESTIMATES = Message("{name} is not used; if it is a heuristic, give --heuristic {name}")
