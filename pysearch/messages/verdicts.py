"""What `compare` and `verify` find."""

from pysearch.messages import Message, Plural

# Translators: a {level} is a name that the user types, such as cost. It is not translated.
NO_SUCH_LEVEL = Message("there is no level called {level}: say one of {levels}")
NEEDS_THE_DRAWS = Message(
    "{procedure} is random, so level {level} needs your search to use the same random numbers: "
    "write solve(problem, random), where random(n) gives an integer from 0 to n - 1"
)
NO_TWIN = Message(
    "{procedure} has no Python version to compare with: name one of our procedures, and give your "
    "search with --port (port= in Python)"
)
ANOTHER_PROBLEM = Message(
    "only one of this file and our Python {problem} has costs or estimates, so they are two "
    "problems: to compare the procedures on the file, name the file as the problem"
)
NAME_THE_PROCEDURE = Message(
    "name the procedure that your search should agree with, such as anchura"
)
NEEDS_A_PORT = Message(
    "{procedure} would be the reference, so give your search with --port. To test {procedure} "
    "itself, name one of our procedures first, and give the file with --port"
)
PROCEDURE_COMES_FIRST = Message(
    'the procedure comes first, by name, as in verify("anchura", port=solve)'
)
TOO_FEW_EXAMPLES = Message("the number of generated problems must be 1 or more, not {number}")

# Deeds: what one side did at one step.
# Translators: this and the phrases below have no subject. Each says what one search does, as in
# "Prolog: tests b". To test a state is to ask whether it is a goal.
TESTS = Message("tests {state}")
EXPANDS = Message("expands {state}")
ANSWERS = Message("answers {answer}")
HAS_NO_MORE = Message("has no more answers")
FINDS_NONE = Message("finds no solution")
NOT_ASKED_FOR_MORE = Message("is asked for no more answers")
# Translators: {effort} is such as "40 goal tests".
STILL_SEARCHING = Message("is still searching after {effort}")
RAISES = Message("raises {error}")
RECURSES = Message("recurses without end")
RUNS_OUT_OF_TIME = Message("is still running when its time is up (--timeout)")
RUNS_OUT_OF_MEMORY = Message("runs out of memory (--memory)")
TOO_LONG_IN_ALL = Message("takes more than {seconds:g} s in all (--timeout)")
EXITS = Message("exits")
EXITS_WITH = Message("exits (status {status})")
HALTS = Message("calls halt")
CRASHES = Message("crashes")
USES_A_LOST_PROLOG = Message(
    "uses a Prolog that has ended. The database is gone: run again the cells or lines that made "
    "and loaded it, such as `pl = %prolog` or `pl = pysearch.Prolog()`"
)
CRASHES_WITH = Message("crashes (signal {signal})")
FLOODS = Message("prints far too much")
READS_INPUT = Message("reads input")
INTERRUPTED = Message("is interrupted")
AT_LINE = Message("{error} (line {line} of {file})")
STOPPED_WITH_PROLOG = Message("stopped where Prolog did")

# One comparison.
# Translators: "they" are two searches, and the fields are such as "2 answers" and "40 goal tests".
AGREE = Message("They agree: {answers}, {effort}.")
# Translators: {side} names one search, and {limit} says which limit stopped it.
AGREE_SO_FAR = Message(
    "They agree so far ({answers}, {effort}), but no further is known. {side}: {limit}."
)
TESTS_NOT_COMPARED = Message("goal tests not compared")
AGREE_AT_LEVEL = Message("They agree at level {level}, though they differ here:")
KEEPS_TO_THE_STRATEGY = Message("They agree at level {level}: the strategy allows every step.")
BREAKS = Message("They differ at level {level}: {reason}.")
WOULD_BREAK = Message("Your search would fail --level cost: {reason}.")
ONE_STOPPED = Message("They do not agree, as {side} did not get as far ({limit}):")
DIFFER_AT_TEST = Message("They differ at goal test {number:,}:")
DIFFER_AT_EXPANSION = Message("They differ at expansion {number:,}:")
DIFFER_AT_ANSWER = Message("They differ at answer {number:,}:")
DIFFER_AT_THE_END = Message("They differ in how they end:")

# Why a level is broken.
NOT_A_LIST = Message("your search answers {answer}, which is not a list: return the path as a list")
EMPTY = Message(
    "your search answers {answer}, which is empty: where there is no solution, return None or "
    "yield nothing"
)
LIST_OF_PATHS = Message(
    "your search answers {answer}, which is a list of paths: yield them one by one"
)
NO_START = Message(
    "your search answers {answer}, which does not lead from the start, {start}, to a goal"
)
NO_MOVE = Message(
    "your search answers {answer}, which goes from {state} to {successor}, but the problem has no "
    "such move"
)
NO_GOAL = Message("your search answers {answer}, which does not end at a goal")
# Translators: here {port} and {reference} are the two paths.
DEARER = Message(
    "your search's answer {port} costs {cost}, and the reference's {reference} costs {least}"
)
# Translators: in these three, {reference} and {port} are phrases such as "tests b".
ANSWER_APART = Message(
    "answer {number:,} is not the same (reference: {reference}; your search: {port})"
)
STEP_APART = Message(
    "step {number:,} is not the same (reference: {reference}; your search: {port})"
)
END_APART = Message(
    "the two searches end in different ways (reference: {reference}; your search: {port})"
)
REMEMBERS = Message(
    "{reason}. Your search does not do the same each time: does it keep something from one search "
    "to the next, in a global, a default argument or an asserted fact? Then one run may not show "
    "this"
)
DOES_NOT_LOAD = Message("{port} does not load: {error}")
# Translators: {deed} is a phrase with no subject, such as "reads input".
MISBEHAVES_AS_IT_LOADS = Message("{port} does not load (it {deed})")

# A report on many problems.
LEVEL_VALID = Message("the answer is a valid path")
LEVEL_STRATEGY = Message("the strategy allows every step")
# Translators: "it", here and in the next, is the answer of the student's search.
LEVEL_COST = Message("it costs no more than the reference's")
LEVEL_FIRST = Message("it is the same first answer")
LEVEL_ORDER = Message("all answers come in the same order")
LEVEL_TESTS = Message("the goal tests are the same")
HOLDS = Message("yes")
FAILS_ON = Plural("NO, on {n:,} problem", "NO, on {n:,} problems")
NOT_REQUIRED = Plural("no, on {n:,} problem (not required)", "no, on {n:,} problems (not required)")
NOT_JUDGED_NO_STRATEGY = Message("not judged: the reference has no known strategy")
NOT_JUDGED_ONE_ANSWER = Message("not judged: your search returns only one answer")
NOT_JUDGED_UNSEEN = Message("not judged: the goal tests cannot be seen")
NOT_JUDGED_RANDOM = Message("not judged: the search is random")
AGREES_WITH = Message("{port} agrees with {procedure} (level: {level}; seed {seed}).")
DIFFERS_FROM = Message("{port} differs from {procedure} (level: {level}; seed {seed}).")
REFERENCE_IS = Message("The reference is {file}.")
IN_PLACE_OF_OURS = Message("{file} ran in place of ours.")
SEED = Message("Seed {seed}.")
TOTALS = Plural(
    "{n:,} run (agree to the end: {agree:,}; agree up to a limit: {limit:,}; differ: {differ:,}).",
    "{n:,} runs (agree to the end: {agree:,}; agree up to a limit: {limit:,}; differ: {differ:,}).",
)
GENERATED = Message("generated problems")
MATRIX_KEY = Message(" = agree to the end   ~ agree up to a limit   X differ   . does not suit")
IT_PRINTED = Message("On this problem, your search printed:")
SMALLEST_PROBLEM = Message("The smallest problem found that shows the difference:")
ON_THIS_PROBLEM = Message("On this problem, {reason}.")
ON_PROBLEM = Message("On {problem}, {reason}.")
FIRST_DIFFER = Message("They first differ at step {number:,}:")
STEP = Message("step")
REFERENCE = Message("reference")
PORT = Message("your search")
SEE_IT_AGAIN = Message("To see it again: {command}")
