"""The conventions of the modern procedures: asking for one, and saying which was used."""

from pysearch.messages import Message

# Translators: in this module a word in brackets is the value of an option. Keep it.
TIES = Message(
    "Which of equal nodes goes first: the newest (lifo), the oldest (fifo), or the first in the "
    "order of terms (alphabetical)."
)
REPEATED = Message(
    "What to do with a repeated state: keep it (allow), drop it if it is on its own path (path), "
    "never expand it twice (closed), or expand it again by a cheaper path (reopen)."
)
TEST_WHEN = Message("When a node is tested for the goal.")
WEIGHT = Message("f = g + W·h, in astar and ida_star.")

NO_SUCH_CHOICE = Message("{option} is one of {choices}, not {value}")
BAD_WEIGHT = Message("the weight must be a number, 0 or more, not {value}")
ONLY_FOR_MODERN = Message(
    "{procedure} has fixed rules of its own, so it takes no {option}: that is for the modern "
    "procedures, such as astar and breadth_first"
)
MAKES_NO_SENSE = Message("{option} {value} makes no sense for {procedure}, which takes {choices}")
TAKES_NO_WEIGHT = Message(
    "{procedure} does not add h to g, so it takes no --weight: that is for astar and ida_star"
)
NONE_TAKES = Message("none of these procedures takes {options}")
APPLIES_TO = Message("{option} was given to {procedures}.")
ALPHABETICAL_NEEDS_TERMS = Message(
    "--ties alphabetical needs states that are terms, which have an order: {error}"
)

# The convention that a run used.
NEWEST_FIRST = Message("Ties (lifo): among equals, the newest node goes first.")
OLDEST_FIRST = Message("Ties (fifo): among equals, the oldest node goes first.")
LEAST_FIRST = Message("Ties (alphabetical): among equals, the least state, then the oldest node.")
SUCCESSORS_REVERSED = Message("Ties (lifo): successors are taken last to first.")
SUCCESSORS_AS_GIVEN = Message("Ties (fifo): successors are taken in the problem's order.")
SUCCESSORS_SORTED = Message("Ties (alphabetical): successors are taken least state first.")
ALLOW = Message("Repeated states (allow): none is dropped.")
PATH = Message("Repeated states (path): only a state that is on its own path is dropped.")
CLOSED = Message("Repeated states (closed): no state is expanded twice.")
REOPEN = Message("Repeated states (reopen): a state is expanded again only by a cheaper path.")
WHEN_EXPANDED = Message("Goal test (expanded): when a node's turn comes to be expanded.")
WHEN_GENERATED = Message("Goal test (generated): as soon as a node is generated.")
UNWEIGHTED = Message("Weight (1): f = g + h.")
WEIGHTED = Message("Weight ({weight}): f = g + {weight}·h.")
