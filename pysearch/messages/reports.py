"""What `run`, `verify`, `check` and `grade` return, as a notebook shows it."""

from pysearch.messages import Message, Plural

# Translators: such as "anchura on viaje: 2 answers, 40 goal tests".
RUN = Message("{title}: {answers}, {effort}")
MORE_ANSWERS = Plural("{n:,} more answer is in .answers.", "{n:,} more answers are in .answers.")

ALL_AGREE = Plural(
    "The procedure agrees with its Prolog.", "All {n:,} procedures agree with their Prolog."
)
SOME_DIFFER = Plural(
    "{n:,} procedure of {total:,} differs from its Prolog.",
    "{n:,} procedures of {total:,} differ from their Prolog.",
)
# Translators: this and the next two head columns that count runs.
AGREE = Message("runs that agree")
AGREE_TO_A_LIMIT = Message("agree up to a limit")
DIFFER = Message("differ")

COST = Message("cost {cost}")
ESTIMATE_AND_TRUTH = Message("h = {h}; cost to a goal: {left}")

SUBMISSIONS_PASS = Plural(
    "Submissions that pass: {passed:,} of {n:,}.", "Submissions that pass: {passed:,} of {n:,}."
)
NAME = Message("name")
# Translators: a student's grade.
MARK = Message("mark")
STATUS = Message("status")
WHY = Message("why")
MORE_FEEDBACK = Plural(
    "{n:,} more did not pass. Display it from .grades to see why.",
    "{n:,} more did not pass. Display one of .grades to see why.",
)
