"""`step`: both programs, running line by line."""

from pysearch.messages import Message

COMMAND = Message("Write a page on which both programs run, line by line.")
OUTPUT = Message("Where to write the page.")
MAX_STEPS = Message("Record at most this many steps.")
STEPS_OUT_OF_RANGE = Message("max_steps must be between 1 and {most:,}")
RECORDED = Message("Recorded: {steps}.")
IS_CUT = Message(
    "The recording was cut after {steps}, and the runs went on. "
    "To see more, raise max_steps (--max-steps) or choose a smaller problem."
)

# Where the two runs meet
BEGIN = Message("Press → or “Step into” to run both programs, one step at a time.")
BETWEEN = Message("Each program goes its own way to the next goal test or answer.")
BACKTRACK_TOGETHER = Message("Prolog backtracks to a choice point, and Python resumes a generator.")
BOTH_TEST = Message("Goal test {number:,}: both test {state}")
BOTH_EXPAND = Message("Expansion {number:,}: both expand {state}")
BOTH_ANSWER = Message("Answer {number:,}: both give {answer}")
END = Message("The end: {ending}")
# Translators: {reference} and {port} name the two programs, and each deed is a phrase with no
# subject, such as "tests b".
DIFFERENCE = Message("The first difference. {reference}: {its_deed}. {port}: {the_ports_deed}.")

# The controls
BACK = Message("Back")
BACK_HELP = Message("Go back one step")
INTO = Message("Step into")
INTO_HELP = Message("Go on one step")
OVER = Message("Step over")
OVER_HELP = Message("Finish the call that the underlined side is making. ↑ steps out.")
NEXT_TEST = Message("Next test")
NEXT_TEST_HELP = Message("Go to the next goal test. Shift+T goes to the one before.")
NEXT_ANSWER = Message("Next answer")
NEXT_ANSWER_HELP = Message("Go to the next answer. Shift+A goes to the one before.")
PLAY = Message("Play")
PAUSE = Message("Pause")
PLAY_HELP = Message("Go on step by step, with no more presses")
SCRUBBER = Message("Position in the run")
POSITION = Message("{step:,} of {last:,}")
LEAD_HELP = Message("Click to make “Step over” follow this side")

# The panels
VARIABLES = Message("Variables")
STACK = Message("Stack")
CHOICE_POINTS = Message("Choice points")
GENERATORS = Message("Suspended generators")
# Translators: it stands for the rest of a long list. It must suit any count.
OLDER = Message("older ones: {count:,}")

# The ports, and what each means
# Translators: call, unify, exit, redo and fail are what SWI-Prolog's tracer prints, and yield and
# return are Python's words. Keep those that your courses keep.
CALL = Message("call")
UNIFY = Message("unify")
EXIT = Message("exit")
REDO = Message("redo")
FAIL = Message("fail")
CUT = Message("cut")
LINE = Message("line")
YIELD = Message("yield")
RESUME = Message("resume")
RETURN = Message("return")
EXCEPTION = Message("exception")
ANSWER = Message("answer")
ENDED = Message("end")
TRIES_A_GOAL = Message("tries to prove a goal")
ENTERS_A_CLAUSE = Message("the head of this clause matches")
SUCCEEDS = Message("the goal succeeds")
BACKTRACKS = Message("backtracks, to try another way")
FAILS = Message("the goal fails")
COMMITS = Message("drops the choices made in this call")
CALLS = Message("makes a call")
RUNS_A_LINE = Message("is about to run this line")
YIELDS = Message("gives a value")
RESUMES = Message("goes on from where it paused")
RETURNS = Message("the call is over")
IS_THROWN = Message("an exception ends the call")
GIVES_AN_ANSWER = Message("gives an answer, and waits")
IS_OVER = Message("the run is over")

# Where scripts cannot run
STEP = Message("step")
STILL = Message(
    "This is what each side asked the problem. Run the cell to step through every line."
)
STILL_IS_CUT = Message(
    "These are the first questions to the problem. Run the cell to step through every line."
)
