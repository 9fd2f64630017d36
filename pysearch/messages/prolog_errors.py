"""What SWI-Prolog's common errors and warnings mean, and what to do about each."""

from pysearch.messages import Message

# Translators: {text} is SWI-Prolog's own message, in English. {explanation} is one of the sentences
# below.
EXPLAINED = Message("{text}\n({explanation})")
WARNING = Message("{file}:{line}: warning: {warning}")

# Syntax errors
BAD_ANSWER = Message(
    "the mistake is in the answer that the program read, which must be one Prolog term: put "
    "several words in quotes, as in 'Ana María', and end with a full stop"
)
NO_OPERATOR = Message(
    "Prolog cannot join two things here: look for a missing comma or bracket, a space or a capital "
    "in a name before its (, or <= or != in place of =< or \\="
)
NO_OPERAND = Message(
    "an operator has nothing on one side: look for a comma or another operator just before the "
    "full stop or a bracket"
)
OPERATOR_CLASH = Message(
    "Prolog cannot tell which operator applies first: add brackets, or split a chain such as A < B "
    "< C into A < B, B < C"
)
NO_TERM = Message(
    "something is missing or out of place: look for a comma too many, and check that each ( and [ "
    "has its ) and ]"
)
EARLY_END = Message(
    "the full stop comes too soon: look for a comma just before it, or a bracket that is still open"
)
NO_END = Message(
    "the text ends in the middle of a clause: finish the clause, and end it with a full stop"
)
LIST_TAIL = Message("only the tail of the list may follow the bar: write [A, B | Rest]")
OPEN_QUOTE = Message(
    "a quotation mark is never closed: add the missing one, on this line or an earlier one"
)
OPEN_COMMENT = Message("a comment that begins with /* is never closed: end it with */")
BACKSLASH = Message(
    "between quotation marks, a backslash begins a special character: for a real one, write two"
)
COMMA_AS_HEAD = Message(
    "these goals belong to no rule: look for a full stop in place of a comma just before them, or "
    "a comma in place of :- or of a full stop"
)

# Other errors
UNKNOWN_PROCEDURE = Message(
    "no predicate has this name and this number of arguments: check both, and that its clauses are "
    "loaded; if assert adds them later, declare it with :- dynamic"
)
NO_VALUE = Message(
    'a variable has no value yet, where one is needed, as on the right of "is" or on either side '
    "of <: check its spelling, and put the goal that gives it a value first"
)
NOT_ARITHMETIC = Message(
    "arithmetic needs numbers, and this is neither a number nor an arithmetic function: a variable "
    "begins with a capital, and other terms are compared with = or \\="
)
WRONG_TYPE = Message(
    "an argument is not of the kind that the predicate expects: check the value that was found, "
    "and the order of the arguments"
)
ZERO_DIVISOR = Message("a number was divided by zero: test the divisor first, as in D =\\= 0")
BUILT_IN = Message(
    "this predicate is built into Prolog, and cannot be changed: give yours another name"
)
STATIC = Message(
    "assert and retract change only dynamic predicates: declare this one above its clauses, as in "
    ":- dynamic visited/1"
)

# Warnings
SINGLETON = Message(
    "a variable that occurs only once in its clause is often misspelt: correct it or, if its value "
    "does not matter, write _ in its place"
)
DISCONTIGUOUS = Message(
    "the clauses of one predicate are apart: put them together, and check the name and the number "
    "of arguments of the clause between them"
)
