"""Resolution trees."""

from pysearch.messages import Message, Plural

# Options
TREE = Message("Also draw the resolution tree, as a page.")
STEPS = Message("With --tree, stop after this many steps of resolution.")
INPUT = Message("A line for the program to read, in place of asking you. It may be repeated.")
BAD_STEPS = Message("steps takes a whole number from 1 to {most:,}")
BAD_ANSWERS = Message("n takes a whole number above 0")
STEPS_NEED_A_TREE = Message("--steps limits a resolution tree: add --tree")

# How it ended
ANSWERS = Plural("{n:,} answer", "{n:,} answers")
SUMMARY = Message("{answers} in {steps}. {ending}")
WHOLE = Message("This is the whole tree.")
ENOUGH_ANSWERS = Message("No more were asked for: to see more, raise n.")
OUT_OF_STEPS = Message(
    "It was stopped there, and may be endless: to go further, raise steps (up to {most:,})."
)
ENDED_BY = Message("It ended with an error: {error}")
INTERRUPTED = Message("It was interrupted there.")
REPR = Message("<resolution tree of {goal}: {summary}>")
SAVED = Message("{file}: {summary}")

# On a branch
CLAUSE = Message("clause {number}")
LEFT = Message("either")
RIGHT = Message("or")
IF = Message("if")
THEN = Message("then")
ELSE = Message("else")
CUT = Message("cut")
NUMBERED_CUT = Message("cut {number}")
ASIDE = Message("on the side")
UNPROVABLE = Message("it has no proof")
GATHERED = Message("gathered")
CAUGHT = Message("caught")
LIBRARY = Message("library, in one step")
TABLED = Message("tabled, in one step")
IN_ONE_STEP = Message("in one step")
ANY_OTHERS = Message("any others")

# At the end of a branch
ANSWER = Message("answer {number}")
PROVED = Message("proved")
FAILS = Message("fails")
THROWS = Message("throws")
PRUNED_BY_CUT = Message("pruned")
PRUNED_BY_NUMBERED_CUT = Message("by cut {number}")
NOT_NEEDED = Message("not needed")
ABANDONED = Message("abandoned")
NOT_TRIED = Message("not tried")
STOPPED = Message("stopped here")
STOPPED_LATER = Plural("stopped {n:,} step later", "stopped {n:,} steps later")

# The page
TITLE = Message("Resolution tree of {goal}")
PROGRAM = Message("Clauses")
ASSERTED = Message("asserted")
FIT = Message("Fit the whole tree")
AS_TEXT = Message("The tree as text")
HOW_TO_READ = Message(
    "Prolog goes down and from left to right. It resolves the goal in bold; "
    "each branch has the number of its clause, and the bindings."
)
