"""The table of procedures, and the hand trace."""

from pysearch.messages import Message, Plural

PROCEDURE = Message("procedure")
MOVES = Message("moves")
COST = Message("cost")
ANALYSED = Message("analysed")
MOST_OPEN = Message("most open")
DEPTH = Message("depth")
MILLISECONDS = Message("ms")
NOTE = Message("note")
LIMIT_NOTE = Message("limit: {limit}")
ERROR_NOTE = Message("error: {error}")
NO_SOLUTION_NOTE = Message("no solution")
NOT_A_PATH_NOTE = Message("not a path")
NOT_CHEAPEST_NOTE = Message("not cheapest")
CHEAPEST = Message("The cheapest path costs {cost}.")
CHEAPEST_UNKNOWN = Message(
    "The cheapest cost is not known: only answers that another beats are marked."
)
ALLOWED = Message(
    "Each run may take {tests:,} goal tests and {seconds:g} s (--max-tests, --timeout)."
)

STEP = Message("step")
CURRENT = Message("current")
DID = Message("did")
SUCCESSORS = Message("successors")
PATH = Message("path")
OPEN = Message("open")
CLOSED = Message("closed")
OPEN_FORWARDS = Message("open forwards")
OPEN_BACKWARDS = Message("open backwards")
START = Message("(start)")
START_WITHIN = Message("(start, bound {bound})")
TESTED_ANOTHER = Message("{node} (tested {tested})")
IS_ANSWER = Message("{node} answer")
IS_GOAL = Message("{node} goal")
IS_CLOSED = Message("{node} discarded: closed")
IS_DEARER = Message("{node} discarded: no cheaper")
IS_ON_ITS_PATH = Message("{node} discarded: on its path")
IS_BEYOND = Message("{node} discarded: beyond the bound")
TWIN = Message("{state}(from {parent})")
VALUED_TWIN = Message("{state}({value} from {parent})")
IS_BROKEN = Message("{node} error")
TESTED = Message("tested")
EXPANDED = Message("expanded")
EXPANDED_BACKWARDS = Message("expanded backwards")
AND_MORE = Message("{items} and {more:,} more")
EARLIER = Message("{earlier:,} earlier, {items}")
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
