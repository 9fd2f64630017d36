"""The table of procedures, and the hand trace."""

from pysearch.messages import Message, Plural

PROCEDURE = Message("procedure")
MOVES = Message("moves")
COST = Message("cost")
# Translators: it heads a column that counts nodes, as does "most open": the greatest length of the
# open list.
ANALYSED = Message("analysed")
MOST_OPEN = Message("most open")
DEPTH = Message("depth")
MILLISECONDS = Message("ms")
NOTE = Message("note")
# Translators: this and the next three name the limit that stopped a run. Tests are goal tests.
TESTS_LIMIT_NOTE = Message("limit: tests")
TIME_LIMIT_NOTE = Message("limit: time")
MEMORY_LIMIT_NOTE = Message("limit: memory")
SIZE_LIMIT_NOTE = Message("limit: size")
ERROR_NOTE = Message("error: {error}")
NO_SOLUTION_NOTE = Message("no solution")
NOT_A_PATH_NOTE = Message("not a path")
NOT_CHEAPEST_NOTE = Message("not cheapest")
CHEAPEST = Message("The cheapest path costs {cost}.")
CHEAPEST_UNKNOWN = Message(
    "The cheapest cost is not known: an answer is marked only if another here is cheaper."
)
ALLOWED = Plural(
    "Each run may take {n:,} goal test and {seconds:g} s (--max-tests, --timeout).",
    "Each run may take {n:,} goal tests and {seconds:g} s (--max-tests, --timeout).",
)

STEP = Message("step")
CURRENT = Message("current")
# Translators: it heads a column whose cells are "tested" or "expanded".
DID = Message("what it did")
SUCCESSORS = Message("successors")
PATH = Message("path")
# Translators: "open" and "closed" head the columns of the open list and the closed list.
OPEN = Message("open")
CLOSED = Message("closed")
OPEN_FORWARDS = Message("open forwards")
OPEN_BACKWARDS = Message("open backwards")
START = Message("(start)")
START_WITHIN = Message("(start, bound {bound})")
TESTED_ANOTHER = Message("{node} (tested {tested})")
# Translators: this and the next are a node with a label, which is a noun.
IS_ANSWER = Message("{node} answer")
IS_GOAL = Message("{node} goal")
IS_CLOSED = Message("{node} discarded: closed")
IS_DEARER = Message("{node} discarded: no cheaper")
IS_ON_ITS_PATH = Message("{node} discarded: on its path")
IS_BEYOND = Message("{node} discarded: beyond the bound")
# Translators: it tells two nodes of one state apart, by the state that each came from.
TWIN = Message("{state}(from {parent})")
VALUED_TWIN = Message("{state}({value} from {parent})")
IS_BROKEN = Message("{node} error")
TESTED = Message("tested")
EXPANDED = Message("expanded")
EXPANDED_BACKWARDS = Message("expanded backwards")
AND_MORE = Message("{items} and {more:,} more")
# Translators: {earlier} counts the states that are left out. It must suit any count.
EARLIER = Message("{earlier:,} earlier, {items}")
# Translators: {value} is f, g or h, and {sum} is such as g + h.
IN_BRACKETS = Message("In brackets: {value}.")
IN_BRACKETS_AS_A_SUM = Message("In brackets: {sum} = f, and in the open list f.")
PARTIAL = Message(
    "A list that ends in ... has only the successors that the search came to ask for."
)
NOT_OBSERVED = Message(
    "The open list of this search cannot be seen, so there is no tree: "
    "only the states that it tested and expanded, and the moves that it was given."
)
ANSWER = Message("Answer {number}: {answer}")
ANSWER_WITH_COST = Message("Answer {number}: {answer}; {measures}.")
FIRST_STEPS = Plural("The first {n:,} step of {total:,}.", "The first {n:,} steps of {total:,}.")
ENDING = Message("End: {ending}.")
BROKE_AT = Message("stopped at an error about the state {state}: {error}")
BROKE = Message("stopped at an error: {error}")
