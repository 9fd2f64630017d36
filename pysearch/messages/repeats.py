"""A problem that answers differently each time it is searched."""

from pysearch.messages import Message

PROBLEM = Message(
    "{problem} does not behave the same each time, so two searches of it cannot be compared. The "
    "same search went two ways at step {number}:\n"
    "  first: {first}\n"
    "  later: {later}\n"
    "If it draws random numbers, give --seed. It must not read the clock, or remember earlier "
    "searches."
)
PROBLEM_OR_PROCEDURE = Message(
    "{procedure} on {problem} does not behave the same each time, so your search cannot be "
    "compared with it. The same search went two ways at step {number}:\n"
    "  first: {first}\n"
    "  later: {later}\n"
    "If either draws random numbers, give --seed. Neither may read the clock, or remember earlier "
    "searches."
)
