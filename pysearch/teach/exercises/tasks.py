"""The searches that an exercise asks for, and every rule on which their answers depend."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from pysearch.catalog import Procedure, find_procedure
from pysearch.catalog.conventions import Choices, all_following, following, taken_by
from pysearch.errors import Error
from pysearch.messages import Message
from pysearch.messages import exercises as say
from pysearch.procedures.modern.convention import Convention


class _Words(NamedTuple):
    """A strategy's name, its rule, and its rule for repeated states in a graph search."""

    title: Message
    strategy: Message
    repeated: Message


_WORDS = {
    "breadth_first": _Words(say.BREADTH_FIRST, say.BY_QUEUE, say.DROP_SEEN),
    "depth_first": _Words(say.DEPTH_FIRST, say.BY_STACK, say.KEEP_NEWEST),
    "iterative_deepening": _Words(say.ITERATIVE_DEEPENING, say.BY_DEPTH_LIMIT, say.DROP_DEEPER),
    "uniform_cost": _Words(say.UNIFORM_COST, say.BY_G, say.KEEP_CHEAPEST),
    "greedy": _Words(say.GREEDY, say.BY_H, say.DROP_SEEN),
    "astar": _Words(say.ASTAR, say.BY_F, say.KEEP_CHEAPEST),
    "ida_star": _Words(say.IDA_STAR, say.BY_F_BOUND, say.DROP_DEARER),
}
_TIES = {"lifo": say.NEWEST_FIRST, "fifo": say.OLDEST_FIRST, "alphabetical": say.LEAST_FIRST}


class Task(NamedTuple):
    """`procedure` has the exercise's convention.

    `twins` are the same search as `solve` runs it by default, or with exact fractions. A graph is
    set only if they all give the same order.
    """

    name: str
    procedure: Procedure
    twins: list[Procedure]

    @property
    def convention(self) -> Convention:
        assert self.procedure.convention
        return self.procedure.convention

    @property
    def title(self) -> str:
        return _WORDS[self.name].title()

    def rules(self) -> list[str]:
        ties, _, _, weight = self.convention
        order = [say.TAKEN_IN_REVERSE if ties == "lifo" else say.TAKEN_IN_ORDER]
        if self.procedure.has_priorities:
            order = [say.GENERATED_IN_ORDER, _TIES[ties]]
        test = say.TEST_EARLY if self.convention.tests_early else say.TEST_LATE
        rules = [_WORDS[self.name].strategy, *order, self._repeated(), test]
        return [rule(f="g + h" if weight == 1 else f"g + {weight}·h") for rule in rules]

    def _repeated(self) -> Message:
        repeated = self.convention.repeated
        if self.convention.is_tree_search:
            return say.KEEP_ALL if repeated == "allow" else say.DROP_CYCLES
        if repeated == "reopen" and not self.procedure.deepens:
            return say.REOPEN
        return _WORDS[self.name].repeated


def tasks_for(names: Sequence[str], choices: Choices) -> list[Task]:
    """Each choice goes to the procedures that take it. The rest are those easiest by hand."""
    procedures = list(dict.fromkeys(map(find_procedure, names)))
    if not procedures:
        raise Error(say.NAME_A_PROCEDURE())
    tasks = [_task(procedure, taken_by(procedure, choices)) for procedure in procedures]
    for name, value in choices.items():
        all_following(procedures, {name: value})  # A choice that none takes is an error.
    if choices.get("weight") == 0 and {"astar", "uniform_cost"} <= {task.name for task in tasks}:
        raise Error(say.ALWAYS_ALIKE())
    return tasks


def _task(procedure: Procedure, choices: Choices) -> Task:
    name = procedure.id.removeprefix("modern/")
    if name not in _WORDS:
        raise Error(say.NOT_BY_HAND(procedure=procedure.id, choices=", ".join(_WORDS)))
    by_hand = {"ties": "alphabetical", "repeated": "path" if procedure.deepens else "closed"}
    as_set = following(procedure, {**by_hand, **choices})
    twins = [] if procedure.deepens else [following(procedure, choices)]  # as `solve` runs it
    if type(weight := choices.get("weight")) is float:  # A student's sums have no rounding errors.
        twins.append(following(as_set, {"weight": Fraction(str(weight))}))
    return Task(name, as_set, twins)
