"""Python values that are not terms, and text that does not read as one."""

from pysearch.messages import Message

TOO_DEEP = Message("a term is nested more than {depth:,} levels deep")

NOT_A_TERM = Message(
    "a value of type {type} is not a Prolog term: "
    "use numbers, str (atoms), tuples (lists) and Compound"
)
BOOL = Message("{value} is not a Prolog term: use the atom 'true' or 'false', or 1 or 0")
NONE = Message("None is not a Prolog term: use an atom, such as 'none'")
SET = Message("a set is not a Prolog term: use a sorted tuple")
DICT = Message("a dict is not a Prolog term: use a tuple of Compound('-', (key, value))")
BYTES = Message("a value of type bytes is not a Prolog term: use a str")

STRING_TYPE = Message("a String holds a str, not {type}")
VARIABLE_NAME = Message("a variable's name is a word that starts with a capital or _: {name!r}")
NAME_TYPE = Message("the name of a Compound is a str, not {type}")
ARGUMENTS_TYPE = Message("arguments come in a tuple: Compound({name!r}, ({argument!r},))")
ARGUMENT_TYPE = Message("a Compound holds only terms: {error}")
TEXT_TYPE = Message("term() reads a str, not {type}")

# Translators: {reason} is one of the phrases below, such as "a term is missing".
UNREADABLE = Message("cannot read {excerpt!r} as a term: {reason} at column {column}")
UNREADABLE_LINE = Message(
    "cannot read {excerpt!r} as a term: {reason} at line {line}, column {column}"
)

# The reasons why a text is unreadable.
NO_TERM = Message("a term is missing")
NO_OPERATOR = Message("an operator or a comma is missing")
NO_CLOSER = Message("{bracket} is missing")
NO_OPENER = Message("{bracket} has no opening bracket")
PRIORITY_CLASH = Message("brackets are needed by the operator {operator}")
AFTER_STOP = Message("more text follows the full stop")
AFTER_TAIL = Message("] must follow the tail of a list")
# Translators: {opener} is a quotation mark, or the /* of a comment.
UNCLOSED = Message("unclosed {opener}")
ILLEGAL_CHARACTER = Message("illegal character {character!r}")
NO_CHARACTER = Message("0' needs a character")
FLOAT_TOO_LARGE = Message("number too large for a float")
ZERO_DENOMINATOR = Message("zero denominator")
NOT_IN_BASE = Message("not a number in base {base}")
UNKNOWN_ESCAPE = Message("unknown escape {escape} in the quoted text")
NOT_UNICODE = Message("an escape that is no Unicode character in the quoted text")
