"""Running in a browser: what the playground's runtime has to say. The page has its own words."""

from pysearch.messages import Message

PROLOG_CRASHED = Message("SWI-Prolog crashed ({error})")
CRASHED = Message("the program crashed, or the browser ran out of memory. Your files are unchanged")
NO_SUCH_COMMAND = Message("the playground has no command {command!r}")
NOT_CHOSEN = Message("this command needs a value for {field}")
BAD_FILE_NAME = Message("a file cannot be called {name!r}: rename it")
NOT_A_WHOLE_NUMBER = Message("{option} must be a whole number, not {value!r}")
NOT_A_NUMBER = Message("{option} must be a number such as 2 or 0.5, not {value!r}")
BAD_COUNT = Message("the number of answers must be from 1 to {most:,}")
TOO_MUCH_OUTPUT = Message("The program prints too much: the rest is not shown.")
