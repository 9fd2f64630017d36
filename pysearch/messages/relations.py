"""What can go wrong with a problem that is stated as a kanren relation."""

from pysearch.messages import Message

NO_KANREN = Message(
    "this problem needs miniKanren. To get it, run: {python} -m pip install miniKanren"
)
WRONG_ARITY = Message("a relation of moves takes either (state, next) or (action, state, next)")

BAD_START = Message("cannot use the start state: {reason}")
BAD_MOVES_FROM = Message("cannot find the moves from {state!r}: {reason}")
BAD_MOVES_INTO = Message("cannot find the moves into {state!r}: {reason}")

# The reasons.
NOT_A_GOAL = Message("the relation returned {value!r}, which is not a kanren goal")
TOO_MANY_ANSWERS = Message("the relation gave more than {most:,} answers, so it may be endless")
TOO_DEEP = Message("the relation recursed too deeply, so it may be endless")
NOT_GROUND = Message("{value!r} is not ground: every variable must get a value")
NOT_A_TERM = Message("{value!r} is not a term: {error}")
HOLDS_A_LIST = Message(
    "{value!r} holds a list: write tuples, which kanren does not unify with lists"
)
