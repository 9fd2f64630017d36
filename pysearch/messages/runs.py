"""Asking for a search, and how it came out."""

from pysearch.messages import Message

NO_SUCH_OPTION = Message("there is no option called {names}")
NO_SUCH_ENGINE = Message("the engine is python or prolog, not {engine}")
NEGATIVE_BOUND = Message("the bound must be 0 or more, not {bound}")
TAKES_NO_BOUND = Message("{procedure} takes no bound")
TOO_FEW_ANSWERS = Message("the number of answers must be 1 or more, not {number}")
PYTHON_ONLY = Message("{procedure} is in Python only: use the python engine")
PROLOG_ONLY = Message("{procedure} is in Prolog only: use the prolog engine")
ENDED_BY_ANOTHER = Message("a later Prolog search on the same problem ended this one")

# Translators: a procedure that is run on a problem, such as "anchura on viaje".
TITLE = Message("{procedure} on {problem}")
SOLUTION = Message("<Solution {answer}, cost {cost}>")
# Translators: {moves} is such as "3 moves".
MEASURES = Message("{moves}, cost {cost}")
COST_UNKNOWN = Message("{moves}, cost unknown, as a move has none")
# Translators: the first two fields count nodes. It must suit any count, 1 too.
STATISTICS = Message("{analysed:,} analysed, {most_open:,} open at most, depth {depth:,}")
NOT_A_PATH = Message("not a path of this problem")

# How a run ended. That a procedure found nothing does not show that there is nothing to find.
MAY_BE_MORE = Message("there may be more answers")
NO_MORE_ANSWERS = Message("this procedure gives no more answers")
NONE_FOUND = Message("this procedure finds no solution")
NONE_FOUND_INCOMPLETE = Message(
    "this procedure finds no solution, but it is not complete, so there may be one"
)
NONE_FOUND_ERRATUM = Message(
    "this procedure finds no solution, but it has an erratum that can hide one "
    "(see Errata in docs/procedures.md)"
)
FAILED = Message("stopped at an error")
