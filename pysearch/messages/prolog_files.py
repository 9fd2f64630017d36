"""Finding the parts of a problem, or the entry of a procedure, in a Prolog file."""

from pysearch.messages import Message, Plural

# A course's file, which is read by its names alone.
NO_START_NAMED = Message("no start found: it should be one of {sought}")
NO_GOAL_NAMED = Message("no goal found: it should be one of {sought}")
NO_MOVES_NAMED = Message("no moves found: they should be one of {sought}")
RIVAL_NAMES = Message(
    "several predicates could be the same part of the problem. Add one of these clauses:\n{choices}"
)

# What a user's file leaves open.
NO_START = Message("no start found, and only you can know it: give --start.")
NO_START_LIKE = Message(
    "no start found, and only you can know it: give --start, with a state such as {example}."
)
NO_GOAL = Message("no goal found, and only you can know it: give --goal or --is-goal.")
NO_GOAL_LIKE = Message(
    "no goal found, and only you can know it: give --goal, with a state such as {example}, "
    "or --is-goal."
)
NO_MOVES = Message(
    "no moves found: give --move, with a goal that has the variables From and To, such as "
    "'road(From, To)'. The file defines: {found}."
)
NO_MOVES_FROM = Message(
    "no moves found from {start}: check the start, or give --move, with a goal that has the "
    "variables From and To, such as 'road(From, To)'. The file defines: {found}."
)
MOVES_LACK_A_VALUE = Message(
    "the file's search calls {name}, which gives no moves from {start}: check the start. If it "
    "needs more values, such as a size, give them in --move, as in 'move(3, 5, From, To)'."
)
SHOWN_START = Message("no predicate gives the start, but the file shows {example}.")
SHOWN_GOAL = Message("no predicate is clearly the goal, but the file shows {example}.")
RIVAL_STARTS = Message("each of these could be the start: {names}.")
RIVAL_GOALS = Message("each of these could be the goal: {names}.")
UNCLEAR_MOVES = Message("the moves seem to be {move}, but the file does not settle it.")
LIKELY_MOVES = Message("the moves seem to be {move}.")
UNUSED_TEST = Message("the moves {move} leave out a test that the file has: {test}.")
TEST_LACKS_A_VALUE = Message(
    "the file's search also tests {test}, with a value that only you can know. The lines below "
    "leave that out: if it is a rule of the problem, add it to --move, with the value."
)
UNCLEAR_COST = Message("the file does not settle whether the moves have a cost, or which.")
ONE_WAY = Message("the moves reach a goal only if they run both ways, which the file does not say.")
ADD_OPTIONS = Plural(
    "If this is what you mean, run it again with:\n{lines}",
    "Run it again with the line that you mean. The likeliest is first:\n{lines}",
)

# What the user stated.
TWO_GOALS = Message("give --goal or --is-goal, not both")
NOT_A_GOAL = Message(
    "{option} takes one Prolog goal, such as '{example}', and this is not one: {text}"
)
LACKS_VARIABLE = Message("the goal of {option} must have the variable {name}, as '{example}' does")
UNKNOWN_PREDICATE = Message("{option} calls {name}, which the file does not define")
MISSPELT_PREDICATE = Message(
    "{option} calls {name}, which the file does not define: did you mean {meant}?"
)
NOT_MENTIONED = Message("{option} has {name}, which no clause of the file mentions")
DID_YOU_MEAN = Message(
    "{option} has {name}, which no clause of the file mentions: did you mean {meant}?"
)
UNLIKE_THE_STATES = Message("--goal has {goal}, but the states look like {example}")

# Notes on a reading.
UNUSED_COST = Message("{name} gives numbers that are not used as costs; to use them, add {options}")
UNUSED_LIKE_A_COST = Message("not used as a cost: {names}; --move can give a Cost")
UNUSED_LIKE_A_HEURISTIC = Message("not used as a heuristic: {names}; --heuristic can name one")
WHICH_HEURISTIC = Message(
    "the file does not settle its heuristic ({names}); to use one, add {options}"
)
HEURISTIC_OF_ANOTHER_GOAL = Message(
    "its heuristic cannot follow a new goal: the estimates of {names} may be for another, "
    "so they are not used; to use them all the same, add {options}"
)
SEVERAL_ESTIMATES = Message(
    "{name} gives several estimates for a state, such as {values} for {state}: the modern "
    "procedures take the least, and the courses' procedures take them as their Prolog does"
)
OPEN_STATES = Message(
    "the moves leave variables in states, such as {state}: a procedure that looks for repeated "
    "states may take one state for another, and miss a solution"
)
OPEN_STATE = Message(
    "the state {state} is not ground: a move leaves a variable for a later move to fill in. "
    "Only Prolog can search such states (--engine prolog). For Python, --move must give it values."
)
PASSED_OVER = Message("{file}:{line} was skipped, as swipl would skip it: {fault}")
ENDLESS_DIRECTIVE = Message(
    "{file}:{line} was stopped: the goal after :- ran for too long, and defines nothing"
)

GIVES_NO_START = Message("{predicate} gives no start state")
READS_ITS_START = Message(
    "the program reads its start state from the keyboard: give --start instead"
)
TOO_MANY_ENDS = Message("a problem may have up to {most:,} start or goal states")
NOT_A_NUMBER = Message("a cost or a heuristic value is not a number: {value}")
# Translators: "its" is the problem's, and {goal} is the predicate that gives the goal state.
HEURISTIC_CANNOT_FOLLOW = Message(
    "its heuristic cannot follow a new goal: it never asks {goal} for it"
)
