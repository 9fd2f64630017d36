"""Limits on a search. Each one that is reached names the option that lifts it."""

from pysearch.messages import Message, Plural

NOT_POSITIVE = Message("{option} must be a number above 0, not {value!r}")
TOO_MANY_TESTS = Plural(
    "stopped at the limit of {n:,} goal test; to go on, raise max_tests (--max-tests)",
    "stopped at the limit of {n:,} goal tests; to go on, raise max_tests (--max-tests)",
)
TOO_LONG = Message("stopped at the limit of {seconds:g} s; to go on, raise timeout (--timeout)")
TOO_LARGE = Message(
    "stopped at the limit of {megabytes:,} MB; "
    "unless a recursion is endless, raise memory (--memory)"
)
OUT_OF_MEMORY = Message("this computer has no more memory to give")
STACK_FULL = Message(
    "Python's stack is full: either a recursion is endless, or it needs sys.setrecursionlimit"
)
TOO_MANY_STEPS = Plural(
    "the recording was cut at {n:,} step; to go on, raise max_steps (--max-steps)",
    "the recording was cut at {n:,} steps; to go on, raise max_steps (--max-steps)",
)
TOO_MANY_SUCCESSORS = Plural(
    "the recording was cut at {n:,} successor; to go on, raise max_steps (--max-steps)",
    "the recording was cut at {n:,} successors; to go on, raise max_steps (--max-steps)",
)
