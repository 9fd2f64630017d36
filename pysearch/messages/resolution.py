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
# Translators: such as "2 answers in 9 steps. This is the whole tree."
SUMMARY = Message("{answers} in {steps}. {ending}")
WHOLE = Message("This is the whole tree.")
ENOUGH_ANSWERS = Message("No more answers were asked for: to see more, raise n.")
OUT_OF_STEPS = Message(
    "The tree was stopped there, and may be endless: to go further, raise steps (up to {most:,})."
)
ENDED_BY = Message("The query ended with an error: {error}")
INTERRUPTED = Message("The query was interrupted there.")
REPR = Message("<resolution tree of {goal}: {summary}>")
SAVED = Message("{file}: {summary}")

# On a branch
CLAUSE = Message("clause {number}")
# Translators: "either" and "or" label the left and the right branch of (A ; B).
LEFT = Message("either")
RIGHT = Message("or")
# Translators: "if", "then" and "else" label the parts of (If -> Then ; Else).
IF = Message("if")
THEN = Message("then")
ELSE = Message("else")
# Translators: the noun: Prolog's !.
CUT = Message("cut")
NUMBERED_CUT = Message("cut {number}")
# Translators: a goal that is proved apart, as inside findall/3 or a negation.
ASIDE = Message("on the side")
UNPROVABLE = Message("it has no proof")
# Translators: the answers of findall/3 have been collected.
GATHERED = Message("gathered")
# Translators: catch/3 has caught an exception.
CAUGHT = Message("caught")
LIBRARY = Message("library, in one step")
TABLED = Message("tabled, in one step")
IN_ONE_STEP = Message("in one step")
# Translators: a branch for any further answers, which were not asked for.
ANY_OTHERS = Message("any others")

# At the end of a branch
ANSWER = Message("answer {number}")
PROVED = Message("proved")
FAILS = Message("fails")
THROWS = Message("throws")
PRUNED_BY_CUT = Message("pruned")
# Translators: it follows "pruned", which describes a branch.
PRUNED_BY_NUMBERED_CUT = Message("by cut {number}")
NOT_NEEDED = Message("not needed")
ABANDONED = Message("abandoned")
NOT_TRIED = Message("not tried")
STOPPED = Message("stopped here")
STOPPED_LATER = Plural("stopped {n:,} step later", "stopped {n:,} steps later")

# The page
TITLE = Message("Resolution tree of {goal}")
PROGRAM = Message("Clauses")
# Translators: a clause that assert/1 added.
ASSERTED = Message("asserted")
FIT = Message("Fit the whole tree")
AS_TEXT = Message("The tree as text")
HOW_TO_READ = Message(
    "Prolog goes down and from left to right. It resolves the goal in bold; "
    "each branch has the number of its clause, and the bindings."
)
