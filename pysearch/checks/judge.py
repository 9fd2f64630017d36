"""The one judge of a port's run against its reference's: where they part, and which levels hold."""

from itertools import zip_longest
from typing import Literal

from pysearch.catalog import Procedure
from pysearch.checks.deeds import deed, fault_of, flaw_words
from pysearch.checks.rounding import exceeds
from pysearch.checks.strategy import Ruling, strategy_followed_by
from pysearch.checks.strategy.finding import misstep_words
from pysearch.errors import Error
from pysearch.messages import searches, strategy
from pysearch.messages import verdicts as say
from pysearch.problem import Number
from pysearch.runs.events import Answered, Ended
from pysearch.runs.record import Run, Step
from pysearch.solution import Solution, text
from pysearch.terms import identical

Level = Literal["valid", "strategy", "cost", "first", "order", "tests"]
LEVELS: tuple[Level, ...] = ("valid", "strategy", "cost", "first", "order", "tests")
"""From the least demanding to the most."""


def up_to(level: Level) -> tuple[Level, ...]:
    """A level demands those before it too."""
    return LEVELS[: LEVELS.index(level) + 1]


def check_level(level: str | None) -> None:
    if level is not None and level not in LEVELS:
        raise Error(say.NO_SUCH_LEVEL(level=level, levels=", ".join(LEVELS)))


def fair_levels(reference: Procedure, port: Procedure, asked: Level | None) -> tuple[Level, ...]:
    """With random numbers of its own, a port can only be asked for a valid answer.

    A port in Prolog is given the reference's seed, which helps if it draws in the same way.
    """
    if port.hides_tests and asked == "tests":
        raise Error(searches.TESTS_UNSEEN(port=port.id))
    has_strategy = strategy_followed_by(reference) is not None
    if asked == "strategy" and not has_strategy:
        raise Error(strategy.NO_STRATEGY(procedure=reference.id))
    in_prolog = port.engine == "prolog"
    takes_draws = "random" in port.options and not in_prolog
    if "random" not in reference.options or takes_draws or (in_prolog and asked):
        levels = up_to("order") if port.hides_tests else LEVELS
        return tuple(level for level in levels if level != "strategy" or has_strategy)
    if asked not in (None, "valid"):
        raise Error(say.NEEDS_THE_DRAWS(procedure=reference.id, level=asked))
    return ("valid",)


def default_level(reference: Procedure, fair: tuple[Level, ...]) -> Level:
    """Textbooks break ties in many ways, so a user's modern search need only keep to its strategy.

    A port of any other procedure is held to the strictest level that is fair.
    """
    return "strategy" if reference.family == "modern" else fair[-1]


def allows_any_ties(reference: Procedure, level: Level) -> bool:
    """Whether the level asks for the reference's strategy at most, and not for its very steps."""
    return level in up_to("cost") and strategy_followed_by(reference) is not None


def same_answer(reference: Solution, port: Solution, engine: str) -> bool:
    """One path may be given as states or as actions, which say more. `engine` is the port's.

    Prolog textbooks list the goal first. In Python, that is a slip.
    """
    if identical(reference.answer, port.answer):
        return True
    if reference.flaw or port.flaw or not identical(reference.states, port.states):
        return False
    if port.answer is port.actions:
        return reference.answer is not reference.actions
    return engine == "prolog" or identical(port.answer, port.states)


def parting(reference: Run, port: Run, weigh_answers: bool = True) -> int | None:
    """The index of the first step at which they differ."""
    for index, (theirs, mine) in enumerate(zip(reference.steps, port.steps, strict=False)):
        if type(theirs) is Ended or type(mine) is Ended:
            return None if _end_alike(reference, port, theirs, mine) else index
        if type(theirs) is Answered and type(mine) is Answered:
            if weigh_answers and not same_answer(theirs.solution, mine.solution, port.engine):
                return index
        elif type(theirs) is not type(mine) or not identical(theirs[0], mine[0]):
            return index
    return None


def _end_alike(reference: Run, port: Run, theirs: Step, mine: Step) -> bool:
    """One of the two steps is an end. Nothing is known of the reference beyond its limit."""
    their_end, my_end = (step.how if type(step) is Ended else None for step in (theirs, mine))
    if "more" in (their_end, my_end):
        return True
    if their_end != "limit":
        return their_end == my_end == "exhausted"
    if reference.limit != "tests":
        return my_end != "error"
    # The reference was about to make another goal test, so the port must be too.
    return port.limit == "tests" if my_end else type(mine) is not Answered


def broken_levels(
    reference: Run, port: Run, ample_tests: bool = False, ruling: Ruling | None = None
) -> dict[Level, str]:
    """The levels that the port breaks, each with the reason. `strategy` needs the `ruling`.

    A port that goes another way may rightly run out of goal tests. That tells against its answers
    only if it had `ample_tests` for the problem.
    """
    if parting(reference, port) is None and not (ruling and port.procedure.hides_tests):
        return {}
    excused = port.limit == "tests" and not ample_tests
    misstep = misstep_words(ruling) if ruling else None
    invalid = None if ruling and ruling.need_not_end else _invalid(reference, port, excused)
    if invalid and ruling and ruling.misses_a_solution:
        invalid = misstep
    firsts = reference.to_first_answer(), port.to_first_answer()
    reasons: dict[Level, str | None] = {
        "valid": invalid,
        "strategy": (invalid or misstep) if ruling else None,
        "cost": invalid or _dearer(reference, port),
        "first": invalid or _other_answers(*firsts, excused),
        "order": invalid or _other_answers(reference, port, excused),
        "tests": None if port.procedure.hides_tests else _other_tests(reference, port),
    }
    return {level: reason for level, reason in reasons.items() if reason}


def _invalid(reference: Run, port: Run, excused: bool) -> str | None:
    """Where the reference gives no answer, the port may give a valid one, or end as it does."""
    if port.answers:
        mine = port.answers[0]
        as_the_reference = reference.answers and same_answer(
            reference.answers[0], mine, port.engine
        )
        return flaw_words(mine) if mine.flaw and not as_the_reference else None
    if reference.answers:
        return None if excused else _at_answer(0, reference, port)
    return _bad_ending(reference, port, excused)


def _bad_ending(reference: Run, port: Run, excused: bool) -> str | None:
    goes_on = port.limit == "tests" and reference.end == "exhausted" and not excused
    if goes_on or fault_of(port):
        return say.END_APART(reference=deed(reference, -1), port=deed(port, -1))
    return None


def _dearer(reference: Run, port: Run) -> str | None:
    if not (reference.answers and port.answers):
        return None
    theirs, mine = reference.answers[0], port.answers[0]
    their_cost, my_cost = _measure(theirs, reference.procedure), _measure(mine, reference.procedure)
    if same_answer(theirs, mine, port.engine) or not exceeds(my_cost, their_cost):
        return None
    return say.DEARER(port=mine, cost=text(my_cost), reference=theirs, least=text(their_cost))


def _measure(answer: Solution, reference: Procedure) -> Number:
    """A procedure that ignores costs is held to its number of moves."""
    weighs_costs = "cost" in reference.weighs or reference.is_users
    return answer.cost if weighs_costs and answer.cost is not None else len(answer.actions)


def _other_answers(reference: Run, port: Run, excused: bool) -> str | None:
    for index, (theirs, mine) in enumerate(zip_longest(reference.answers, port.answers)):
        if theirs is None and reference.end in ("limit", "more"):
            break
        if mine is None and (excused or port.end == "more"):
            break
        if theirs is None or mine is None or not same_answer(theirs, mine, port.engine):
            return _at_answer(index, reference, port)
    return _bad_ending(reference, port, excused)


def _at_answer(index: int, reference: Run, port: Run) -> str:
    def answer_or_end(run: Run) -> str:
        places = [place for place, step in enumerate(run.steps) if type(step) is Answered]
        return deed(run, places[index] if index < len(places) else -1)

    return say.ANSWER_APART(
        number=index + 1, reference=answer_or_end(reference), port=answer_or_end(port)
    )


def _other_tests(reference: Run, port: Run) -> str | None:
    index = parting(reference, port, weigh_answers=False)
    if index is None:
        return None
    return say.STEP_APART(
        number=index + 1, reference=deed(reference, index), port=deed(port, index)
    )
