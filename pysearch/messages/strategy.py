"""What the level `strategy` finds. These speak to the student who wrote the search."""

from pysearch.messages import Message

NO_STRATEGY = Message(
    "{procedure} follows no textbook strategy that pysearch knows, so there is no level strategy "
    "for it: choose another level, or one of the modern procedures"
)

# The first step that the strategy does not allow.
# Translators: {taken} is the node that the student's search took, and {due} the one that it should
# have taken. Each is such as "b (f = 5)".
OUT_OF_TURN = Message("you expanded {taken} while {due} was waiting")
TOO_DEEP = Message("you expanded {taken} before {due}, which a round with a lower bound must reach")
TOO_SOON = Message("you stopped at the goal {taken} while {due} was waiting")
DETOUR = Message("you answered {answer}, though you had found {best}, which costs only {g}")
LONGER = Message("you answered {answer}, though you had found {best}, which has fewer moves")
ROUNDABOUT = Message(
    "your path to {state} does not join the shortest ways that the two sides had found"
)
PASSES_A_GOAL = Message("you found no solution, though {state}, which you expanded, is a goal")
GIVES_UP = Message("you gave up while {due} was waiting")
CIRCLES = Message(
    "you kept coming back to {state} and never took {due}: "
    "remember the states that you have expanded, or those on the path"
)
UNREACHED = Message("you expanded {state}, though no state that you had expanded leads to it")
AGAIN = Message("you began again from {state}, though no move had led back to it")
JUMPS = Message(
    "you went back into a branch that you had left, to expand {state}: "
    "each round must go depth first, from the start"
)
ONE_WAY = Message(
    "you got as far as {state} without taking one step from the other end: search from both the "
    "start and the goal"
)
UNSEEN = Message("your answer goes through {state}, but you were never seen to ask for its moves")
DEPTH = Message("depth {depth}")
# Translators: {misstep} is one of the sentences above, and {mistake} one of those below.
BECAUSE = Message("{misstep}. {mistake}")
PERHAPS_BECAUSE = Message(
    "{misstep}. One run cannot prove why, but it fits this mistake. {mistake}"
)

# The usual mistakes. Each follows a misstep, and is followed by a full stop.
NEVER_ESTIMATES = Message("Your search never asks for the heuristic")
ESTIMATES_UNUSED = Message(
    "Your search asks for the heuristic, but its steps go by the cost so far, g, alone"
)
ONLY_ESTIMATES = Message(
    "Your steps go by the heuristic alone, as in greedy search: add the cost so far, f = g + h"
)
ADDS_COSTS = Message("Your steps go by g + h, as in A*: greedy search goes by h alone")
ADDS_ESTIMATES = Message("Your steps go by g + h, as in A*: uniform cost goes by g alone")
USES_COSTS = Message("Your steps go by the costs of the moves: this search only counts moves")
STACK = Message(
    "Your search takes the newest node first, as from a stack, which makes it depth first"
)
QUEUE = Message(
    "Your search takes the oldest node first, as from a queue, which makes it breadth first"
)
WORST_FIRST = Message("Your search takes the greatest value first, and should take the least")
TESTS_EARLY = Message(
    "Your search tests for the goal too early, when it generates a node: "
    "test a node when you take it from the open list"
)
TESTS_BEFORE_THE_BOUND = Message(
    "Your search tests for the goal too early: check that f is within the bound first"
)
KEEPS_THE_FIRST_PATH = Message(
    "Your search ignores a cheaper path to a state that it has already reached: "
    "compare the two costs, and keep the cheaper"
)
STALE_PRIORITY = Message(
    "Your search notes a cheaper path to a waiting state, but leaves the node at its old place "
    "in the open list"
)
COUNTS_MOVES = Message("Your search ignores the costs: it counts every move as 1")
TRUNCATES = Message("Your search truncates costs to whole numbers: 1.75 is not 1")
ROUNDS = Message("Your search rounds costs to whole numbers: 1.75 is not 2")
LAST_COST_ONLY = Message(
    "Your search takes g to be the cost of the last move: add up the costs of the whole path"
)
SUMS_ESTIMATES = Message(
    "Your search adds up h along the path: only the estimate of the last state counts"
)
ESTIMATES_THE_PARENT = Message("Your search gives each node its parent's estimate, and not its own")
NO_ROUNDS = Message("Your search keeps every waiting node in one open list, and makes no rounds")

# A search that keeps to its strategy, and yet may miss the best answer.
CLOSED_SET = Message(
    "{reason}. Your search never expands a state twice. That is sound if the heuristic is "
    "consistent. This one is not, so a cheaper path turned up after its state was closed"
)
FIRST_MEETING = Message(
    "{reason}. Your search stops where the two sides first meet. To be sure of the fewest moves, "
    "expand a whole layer of one side at a time, and look for a meeting at each new state"
)
CAVEAT = Message("Your search passes, but would fail --level cost.")

# The drawing.
HAD_EXPANDED = Message("Until then you had expanded: {states}.")
NOTHING_EXPANDED = Message("Until then you had expanded nothing.")
GOAL = Message("{state} (goal)")
# Translators: this and the next four label a state in a drawing.
TAKEN = Message("you took this")
DUE = Message("you should have taken this")
EXPANDED = Message("expanded")
WAITING = Message("waiting")
NOT_REACHED = Message("not reached")
AS_PROLOG = Message("The problem, as a Prolog file")
