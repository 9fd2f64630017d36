"""Calling SWI-Prolog: asking it, and losing it."""

from pysearch.messages import Message, Plural

# Source files
UNREADABLE_FILE = Message("cannot read this file: {reason}")
NOT_TEXT = Message("this is not a text file: save it as UTF-8")
UNENCODABLE_PATH = Message("this path is not in the system's encoding: rename it")
# Translators: {text} is SWI-Prolog's own message, in English.
NO_FULL_STOP = Message("{text}: is a full stop missing? Every clause ends with one")
DIRECTIVE_FAILED = Message(
    "{file}:{line}: warning: a directive failed (the goal after :- is false)"
)

# Goals and answers
# Translators: in this module a goal is what Prolog is asked to prove, not a state.
EMPTY_GOAL = Message("the goal is empty: write one, such as member(X, [a, b])")
SEVERAL_GOALS = Message("there is text after the goal's full stop: join goals with a comma")
NO_VARIABLE = Message("a value was given for {name}, which is not a variable of the goal")
CYCLIC = Message("a cyclic term cannot be passed to Python")
DICT = Message("a dict cannot be passed to Python: take it apart with dict_pairs/3")
UNHANDLED = Message("Unhandled exception: {term}")

# Reading, printing and tracing. A note starts with `%`, as a Prolog comment does.
NOBODY_CAN_ANSWER = Message(
    "the program asks for input, and nobody can answer here: run it at a terminal or in an open "
    "notebook, or give it the answers as its input (input= or --input)"
)
BAD_INPUT = Message("input takes one text, with a line for each answer")
READS_PAST_THE_END = Message("the program asks for more input than it was given: add answers")
INPUT_HAS_ENDED = Message("% The input has ended, so the program reads end_of_file.")
NOBODY_IS_ASKED = Message(
    "% The program asks for input, but nobody can answer here: it reads end_of_file."
)
INPUT_IS_NOT_TEXT = Message("the input is not text in {encoding}: save it in that encoding")
END_WITH_A_FULL_STOP = Message("(end your answer with a full stop)")
OUTPUT_STOPPED = Plural(
    "% The output stops here, after {n:,} line. The query goes on until it ends or you stop it.",
    "% The output stops here, after {n:,} lines. The query goes on until it ends or you stop it.",
)
TRACE_STOPPED = Plural(
    "% The trace stops here, after {n:,} line. The query goes on.",
    "% The trace stops here, after {n:,} lines. The query goes on.",
)

# Python functions as predicates
BAD_REGISTRATION = Message("register needs a function, and counts of inputs and outputs from 0 up")
UNKNOWN_INPUTS = Message("cannot tell how many arguments {function!r} takes: give inputs=")
WRONG_OUTPUTS = Plural(
    "{predicate} must give {n} value, not {result!r}",
    "{predicate} must give {n} values, not {result!r}",
)
BAD_RESULT = Message("in the result of {predicate}: {error}")
STOP_ITERATION = Message("{predicate} raised StopIteration")
OTHER_THREAD = Message("a thread or engine started by Prolog cannot call Python")
REENTRY = Message("a query cannot be advanced or closed by its own callback")

# Limits
TOO_LITTLE_MEMORY = Message("memory is in bytes, and must be at least {least:,}")
TOO_LONG = Message("Prolog took more than {seconds:g} s: to wait longer, raise timeout=")
TOO_MUCH_MEMORY = Message(
    "Prolog needs more than {megabytes:,} MB: is a recursion or a loop endless? "
    "If not, raise memory="
)
STACK_FULL = Message(
    "Prolog's stack is full ({megabytes:,} MB): is a recursion endless? If not, raise memory="
)
C_STACK_FULL = Message("a term or a call is nested more deeply than SWI-Prolog can handle")
SOURCE_TOO_LARGE = Message("a source file may have up to {megabytes} MB")
TERM_TOO_LARGE = Message("a term is too large to pass to Python: over 10,000,000 cells")
TERM_TOO_DEEP = Message("a term is nested more than 5,000 levels deep")
ANSWER_TOO_LARGE = Message("an answer is larger than {megabytes} MB")
TOO_MANY_ANSWERS = Message("too many answers to hold at once: use query()")

# The end of a Prolog process
# Translators: {cause} is a whole sentence, such as "the Prolog program called halt".
LOST = Message("{cause}; the database is lost: start a new Prolog")
LIMIT_AND_LOSS = Message("{limit}\n{loss}")
CLOSED = Message("this Prolog is closed")
FORKED = Message("this Prolog belongs to the parent process")
CALLED = Message("the Prolog program called {predicate}")
CRASHED = Message("SWI-Prolog crashed or was killed (exit status {status})")
NO_START = Message("SWI-Prolog did not start within a minute")
FAILED_START = Message(
    "SWI-Prolog did not start (exit status {status}). It said:\n{complaint}\n"
    "Install it again, or set PYSEARCH_SWIPL to another swipl"
)
WOULD_NOT_STOP = Message("SWI-Prolog had to be killed, because a query would not stop")
HELD_MEMORY = Message("SWI-Prolog was ended, because it held too much memory")
