"""Grading a student's model against the teacher's."""

from pysearch.messages import Message, Plural

TOO_MANY_STATES = Message(
    "the model is too large: more than {most:,} states are as near to its start as its goal is"
)
NOT_A_NUMBER = Message("a cost or a heuristic value is not a number: {value}")

OTHER_STARTS = Message("Start states: your model has {yours:,}, and the reference {theirs:,}.")
# Translators: {yours} and {theirs} are paths from the start. Below each are the moves that can
# follow it.
OTHER_MOVES = Message(
    "Your model allows other moves than the reference.\n"
    "  yours, after {yours}\n    {your_moves}\n"
    "  the reference, after {theirs}\n    {their_moves}"
)
OTHER_COSTS = Message(
    "The moves of your model cost other amounts than the reference's.\n"
    "  yours, after {yours}\n    {your_moves}\n"
    "  the reference, after {theirs}\n    {their_moves}"
)
NOT_A_GOAL = Message(
    "Your model reaches a goal where the reference does not.\n"
    "  yours: {yours}\n  the reference: {theirs}"
)
IS_A_GOAL = Message(
    "The reference reaches a goal where your model does not.\n"
    "  yours: {yours}\n  the reference: {theirs}"
)
OTHER_COST = Message(
    "The cheapest solution costs {least}, but in your model it costs {cost}:\n  {path}"
)
NO_SOLUTION = Message("The cheapest solution costs {least}, but your model has no solution.")
NONE_IN_THE_REFERENCE = Message("The problem has no solution, but your model has one:\n  {path}")
OVERESTIMATES = Message(
    "Your heuristic is not admissible: it gives {estimate} for {state}, "
    "but this path reaches a goal for {cost}:\n  {path}"
)

COMPARED_TO_DEPTH = Plural(
    "The space is large, so it was compared only as far as {n:,} move from the start.",
    "The space is large, so it was compared only as far as {n:,} moves from the start.",
)
SIZES = Message("States reached: {yours:,} in your model, and {theirs:,} in the reference.")
NO_HEURISTIC = Message("Your model has no heuristic.")
EXPANSIONS = Message(
    "Expansions: {blind:,} by uniform cost, and {guided:,} by A* with your heuristic."
)

# Translators: {deed} is a phrase with no subject, such as "runs out of memory".
MODEL_FAILS = Message("the model cannot be explored (it {deed})")
READ_WITH = Message(
    "the file can be read in several ways; it agrees with the reference when read with {options}"
)
UNCLEAR = Message(
    "the file can be read in several ways, and none that was tried agrees with the reference: "
    "{error}"
)
