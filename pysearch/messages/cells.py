"""Prolog cells in a notebook. A note starts with `%`, as a Prolog comment does."""

from pysearch.messages import Message, Plural

NOT_POSITIVE = Message("-n and -t take a number above 0")
NOT_A_VARIABLE = Message("-o takes the name of a Python variable, not {name}")

MORE_ANSWERS = Plural(
    "% Stopped at {n} answer. To ask for more: %%prolog -n 100",
    "% Stopped at {n} answers. To ask for more: %%prolog -n 100",
)
OUT_OF_STEPS = Plural(
    "% Stopped after {n:,} step. There may be more answers.",
    "% Stopped after {n:,} steps. There may be more answers.",
)
# Translators: {source} is a file, or a cell such as In[3].
REPLACED = Message("% {predicate} replaces the definition in {source}.")

INTERRUPTED = Message("Interrupted. The database is kept.")
INTERRUPTED_AND_LOST = Message("Interrupted. Prolog would not stop, so its database is lost.")
NEW_DATABASE = Message(
    "% SWI-Prolog had ended, so this is a new, empty database.\n"
    "% Whatever was consulted, asserted or registered is lost."
)
# Translators: {cells} lists the notebook's cells, such as In[3], and n counts them.
RUN_AGAIN = Plural(
    "% To get the clauses of {cells} back, run it again.",
    "% To get the clauses of {cells} back, run them again.",
)
