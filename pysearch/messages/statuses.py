"""A grade's status, as a person reads it. The CSV file and `Grade.status` are never translated."""

from pysearch.messages import Message

# Translators: the submission is right.
PASS = Message("pass")
# Translators: the submission does not agree with the reference.
DIFFERS = Message("differs")
# Translators: no program was handed in.
MISSING = Message("missing")
# Translators: the archive could not be unpacked.
REFUSED = Message("refused")
# Translators: the submission can be read or called in several ways.
UNCLEAR = Message("unclear")
ERROR = Message("error")
DOES_NOT_LOAD = Message("does not load")
# Translators: the program does not end in time.
LOOPS = Message("loops")
OUT_OF_MEMORY = Message("out of memory")
EXITS = Message("exits")
CRASHES = Message("crashes")
# Translators: the program prints or writes far too much.
FLOODS = Message("floods")
READS_INPUT = Message("reads input")
