"""Users' Python searches: which function runs, how it is called, and why one cannot be."""

from pysearch.messages import Message

# How it was called
PACMAN = Message("{name}, with the Pacman interface")
AIMA = Message("{name}, with the aima-python interface")
SIMPLEAI = Message("{name}, with the simpleai interface")
# Translators: {name}({roles}) is a Python call, such as bfs(graph, start, goal).
LISTS = Message("{name}({roles}), with the graph as a dict of lists")
SETS = Message("{name}({roles}), with the graph as a dict of sets")
PAIRS = Message("{name}({roles}), with the graph as a dict of (neighbour, cost) pairs")
COSTS_FIRST = Message("{name}({roles}), with the graph as a dict of (cost, neighbour) pairs")
DICTS = Message("{name}({roles}), with the graph as a dict of dicts")
WEIGHTS = Message("{name}({roles}), with the graph as networkx keeps it")
BY_NAME = Message("{call}, on the names of the states")
IN_PLACE_OF = Message("{call}, and the problem's own data in place of {names}")

# Which function
NO_SUCH_FUNCTION = Message("this file has no function called `{name}`")
NOT_A_FUNCTION = Message("`{name}` must be a function")
TRY_ONE_OF = Message("{reason}. Run it again with one of these: {options}")
SEVERAL = Message("this file has several searches")
NO_SEARCH = Message(
    "this file has no search that pysearch can call. Define, outside any class, `solve(problem)` "
    "or `search(graph, start, goal)`, and return the path"
)

# A wrong interface
UNKNOWN_PARAMETERS = Message(
    "pysearch does not know what to pass to `{name}({parameters})`. A search takes `(problem)` or "
    "`(graph, start, goal)`, and perhaps a heuristic: give any other parameter a default value"
)
NO_SUCH_PART = Message(
    "`{name}` uses `problem.{part}`, which a problem does not have. Use `initial`, `is_goal(s)`, "
    "`successors(s)`, `cost(a, b)` and `heuristic(s)`, or the names of aima-python, simpleai or "
    "Pacman"
)
FAILS_WHEN_TRIED = Message(
    "`{name}` fails on a small trial problem, in every way that pysearch can call it ({error}). "
    "Write it as `{name}(problem)`, or as `{name}(graph, start, goal)` for a dict of lists, of "
    "(neighbour, cost) pairs or of dicts"
)
DOES_NOT_SEARCH = Message(
    "`{name}` does not explore the small trial problem that it is given. A search takes "
    "`(problem)` or `(graph, start, goal)`, asks it for successors, and returns the path"
)
RETURNS_NO_PATH = Message(
    "`{name}` returns {result} on a small trial problem that has a solution. Make it return the "
    "path, the plan or the last node: to print it is not enough"
)
NEEDS_ONE_GOAL = Message(
    "{procedure} is given one goal state, and {problem} does not name exactly one: "
    "choose it with --goal"
)
# Translators: in every message, {port} is the name of the student's file or function.
TESTS_UNSEEN = Message(
    "{port} compares states with the goal by itself, so its goal tests cannot be seen: "
    "choose a level up to `order`"
)
COUNTS_EXPANSIONS = Message("{call} (its goal tests cannot be seen, so expansions are counted)")
