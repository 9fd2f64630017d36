"""The frame of the command line's help, and mistakes in typing a command."""

from pysearch.messages import Message

# Help.
USAGE = Message("Usage:")
ANY_OPTIONS = Message("[OPTIONS]")
ANY_COMMAND = Message("COMMAND ...")
ARGUMENTS = Message("Arguments")
OPTIONS = Message("Options")
COMMANDS = Message("Commands")
# Translators: Of an argument.
REQUIRED = Message("[required]")
DEFAULT = Message("[default: {value}]")
HELP = Message("Show this help.")
LANG = Message("The language to speak. By default, the system's.")

# Mistakes.
NO_SUCH_LANGUAGE = Message("pysearch does not speak {name}. Choose from: {languages}")
NO_SUCH_COMMAND = Message("there is no command {name}")
NO_SUCH_OPTION = Message("there is no option {name}")
MISSING = Message("{name} is missing")
TOO_MANY = Message("there are too many arguments: {extra}. Put quotes around one that has spaces")
NEEDS_A_VALUE = Message("{name} needs a value after it")
TAKES_NO_VALUE = Message("{name} takes no value")
NEEDS_A_NUMBER = Message("{name} takes a number, such as 2 or 0.5")
NEEDS_A_WHOLE_NUMBER = Message("{name} takes a whole number")
NEEDS_AT_LEAST = Message("{name} takes a whole number, {least} or more")
BAD_VALUE = Message("{name} cannot take that value: {reason}")
DID_YOU_MEAN = Message("{mistake}. Did you mean {names}?")
SEE_HELP = Message("{mistake}. For help, run: {command} --help")
