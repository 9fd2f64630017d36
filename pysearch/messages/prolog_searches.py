"""Finding how to call a user's search in Prolog."""

from pysearch.messages import Message

NO_SUCH_ENTRY = Message("this file has no rule for {name}")
NEEDS_PATH = Message(
    "--entry must be a predicate's name, or a goal with the variable Path and perhaps Start and "
    "Goal, such as 'solve(Start, Path)'. It is: {entry}"
)
NO_ENTRY = Message(
    "no predicate of this file gave a path when it was tried on a small problem. Say how to call "
    "your search with --entry, as a goal with the variable Path and perhaps Start and Goal: "
    '--entry "solve(Start, Path)"'
)
SEVERAL_ENTRIES = Message("this file has several searches. Add one of these:\n{choices}")
UNSURE_ENTRY = Message(
    "your search must be given more than a start and a goal. Each of these found a path on a small "
    "problem. Add one, with any number changed to suit:\n"
    "{choices}"
)
IGNORES_THE_PROBLEM = Message(
    "{entry} never asks the problem for its moves. It should get them from one predicate, such as "
    "move(State, Next), and take its start from Start or from start(State)"
)
TIED = Message("{procedure} got the problem through {predicates}, in place of its own example")
