"""What is shown while long work goes on."""

from pysearch.messages import Message

# Translators: {work} is one of the titles below, or such as "anchura on viaje". {amount} is such as
# "40 goal tests".
GOING_ON = Message("{work} ({seconds} s)")
SO_FAR = Message("{work}: {amount} ({seconds} s)")
PART_DONE = Message("{work}: {done:,} of {total:,} ({seconds} s)")

CHECKING = Message("Checking")
COMPARING = Message("Running each procedure")
EXERCISES = Message("Making exercises")
GRADING = Message("Grading")
MARKING = Message("Marking")
VERIFYING = Message("Verifying")
