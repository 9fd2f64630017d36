"""Marking an order of expansion, or a class's sheet of them."""

from pysearch.messages import Message, Plural

COMMAND = Message("Mark an order of expansion, or a class's CSV against a folder of exercises.")
PROBLEM = Message("A problem, or a folder that pysearch exercises wrote.")
PROCEDURE = Message("A procedure or, after a folder, the CSV file of the class's answers.")
ORDER = Message('The states in the order of expansion, such as "a b d".')
CSV = Message("Write the class's marks here.")

NEEDS_AN_ORDER = Message('give the order to mark, in quotes, such as "a b d"')
ONLY_FOR_A_CLASS = Message("--csv is for a class: give a folder of exercises and a CSV of answers")
NO_ORDER_FOR_A_CLASS = Message("after a folder of exercises, give only the CSV file of answers")
NEEDS_A_SEED = Message("{procedure} is random, so it has no one right order: give a --seed")

RIGHT = Message("Right.")
WRONG = Message("Step {step} is wrong. {reason}")
NOTHING = Message("No order was given.")
# Translators: in this module {expected} is the state that comes next, {given} the one that the
# student wrote, and {last} the one before.
BEGINS = Message("The search begins at {expected}, not at {given}.")
GOES_ON = Message("Your order stops after {last}, but the search goes on to expand {expected}.")
ENDS_AT_THE_GOAL = Message("The search ends when it finds the goal {goal}, but you wrote {given}.")
ENDS = Message("The search is over after {last}, but you wrote {given}.")
FOUND_EARLY = Message(
    "Expanding {last} generates the goal {goal}. It is tested at once, so the search ends there, "
    "and {given} is not expanded."
)
NEW_ROUND = Message("A new round begins here, at {expected} again, but you wrote {given}.")
VALUED = Message("{state} ({name} = {value})")
BETTER_WAITING = Message("You expanded {given} while {expected} was waiting.")
TIE = Message("You expanded {given}, which ties with {expected}, and the tie goes to the latter.")
NOT_FIRST = Message("You expanded {given}, but {expected} was ahead of it. Open list: {open}.")
ALREADY_EXPANDED = Message(
    "{given} was expanded at step {step}, and is not waiting to be expanded again. "
    "Next is {expected}."
)
NOT_OPEN = Message("{given} is not in the open list at this point. Open list: {open}.")
NEVER_REACHED = Message("{given} is not a state that this search reaches. Next is {expected}.")
BEYOND_THE_BOUND = Message("{given} is beyond this round's bound of {bound}. Next is {expected}.")
ON_ITS_PATH = Message("{given} is on its own path, so it is dropped. Next is {expected}.")
NO_CHEAPER = Message("{given} was reached before at no greater cost. Next is {expected}.")
ANOTHER = Message("The search expands {expected} here, not {given}.")
AND_MORE = Message("{items} and {more:,} more")

NO_EXERCISES = Message("this folder has no files that pysearch exercises wrote, such as 01.pl")
NO_EXERCISE_COLUMN = Message(
    "a row must name the columns: exercise, one for each procedure, and any of your own"
)
NO_COLUMN = Message("there is no column called {name}: add it")
TWO_COLUMNS = Message("two columns are called {name}: keep one")
NO_SUCH_EXERCISE = Message('{folder} has no exercise "{exercise}": give its number, such as 1')
TOO_MANY_CELLS = Message(
    "this row has more cells than there are headings: "
    "put quotes around an order that has a {delimiter}"
)
NOT_CSV = Message("this is not a well-formed CSV file ({reason}): save it again as CSV")
NO_ANSWERS = Message("this file has no rows of answers")
NOT_OUR_SHEET = Message("this file exists and is not a sheet of these marks: name another")
STUDENT = Message("{student}: {right} of {total}")
SUMMARY = Plural(
    "Orders that are right: {right} of {total}, from {n} student.",
    "Orders that are right: {right} of {total}, from {n} students.",
)
MARKS_ARE_IN = Message("The marks are in {csv}.")
