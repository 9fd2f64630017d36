"""The side-by-side view, and a solution as a strip of pictures."""

from pysearch.messages import Message, Plural

REST_OF_THE_SOURCE = Message("The rest of the source: headers, libraries, other procedures")
NO_SOURCE = Message("source not available")
NOTEBOOK_CELL = Message("notebook cell")
FILE_CUT = Message("{file} (only its start is shown)")
FILE_NOT_READ = Message("{file} (source not available)")
FILE_EDITED = Message("{file} (edited since Python loaded it: load it again to see its code)")
ANSWERS = Message("Answers")
GOAL_TESTS = Message("Goal tests")
EXPANSIONS = Message("Expansions")
END = Message("end")
FIRST_DIFFERENCE = Message("first difference")
NOT_SHOWN = Plural("{n:,} row not shown", "{n:,} rows not shown")
STATES_NOT_SHOWN = Plural("{n:,} state not shown", "{n:,} states not shown")
