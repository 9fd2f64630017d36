"""A modern procedure under the convention that the options ask for."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from math import inf
from typing import Any, get_args

from pysearch.catalog.entries import Procedure
from pysearch.catalog.guarantees import guarantees_under
from pysearch.errors import Error
from pysearch.messages import conventions as say
from pysearch.messages import runs
from pysearch.options import Options, as_flags, flag
from pysearch.problem import Number
from pysearch.procedures.modern.convention import Convention, Repeated, TestWhen, Ties

Choices = Mapping[str, Any]
"""Some of the fields of a `Convention`, by name."""

_VALUES = {"ties": get_args(Ties), "repeated": get_args(Repeated), "test_when": get_args(TestWhen)}
# With no costs there is no cheaper path. A closed list or an early test would defeat a bound.
_NO_COSTS = {"repeated": ("allow", "path", "closed")}
_BOUNDED = {"repeated": ("allow", "path", "reopen"), "test_when": ("expanded",)}
_FEWER_VALUES: dict[str, Mapping[str, tuple[str, ...]]] = {
    "modern/breadth_first": _NO_COSTS,
    "modern/depth_first": _NO_COSTS,
    "modern/greedy": _NO_COSTS,
    "modern/iterative_deepening": _BOUNDED,
    "modern/ida_star": _BOUNDED,
    "modern/bidirectional": {"repeated": ("closed",), "test_when": ("generated",)},
}


def choices_in(options: Options) -> Choices:
    return choices_of({name: getattr(options, name) for name in Convention._fields})


def choices_of(given: Mapping[str, Any]) -> Choices:
    """From a user's keywords, checked. None leaves a choice to the procedure."""
    if unknown := given.keys() - Convention._fields:
        raise Error(runs.NO_SUCH_OPTION(names=", ".join(sorted(unknown))))
    choices = {name: value for name, value in given.items() if value is not None}
    for name, values in _VALUES.items():
        if name in choices and choices[name] not in values:
            listed = ", ".join(values)
            raise Error(say.NO_SUCH_CHOICE(option=flag(name), choices=listed, value=choices[name]))
    if "weight" in choices:
        choices["weight"] = _weight(choices["weight"])
    return choices


def without_choices(options: Options) -> Options:
    """For a procedure that carries its convention already."""
    return options.but(**dict.fromkeys(Convention._fields))


def following(procedure: Procedure, choices: Choices) -> Procedure:
    """The procedure with those choices made. One that makes no sense for it is an error."""
    for name, value in choices.items():
        if reason := refusal(procedure, name, value):
            raise Error(reason)
    if procedure.convention is None or not choices:
        return procedure
    convention = procedure.convention._replace(**choices)
    return replace(
        procedure,
        convention=convention,
        closed=not (convention.is_tree_search or procedure.deepens),
        guarantees=guarantees_under(procedure.id, convention),
    )


def taken_by(procedure: Procedure, choices: Choices) -> Choices:
    """Those of the choices that make sense for it."""
    return {name: value for name, value in choices.items() if not refusal(procedure, name, value)}


def all_following(procedures: Iterable[Procedure], choices: Choices) -> list[Procedure]:
    """Those for which all the choices make sense, with the choices made."""
    found = [following(each, choices) for each in procedures if taken_by(each, choices) == choices]
    if not found:
        raise Error(say.NONE_TAKES(options=" ".join(as_flags(choices))))
    return found


def refusal(procedure: Procedure, name: str, value: Any) -> str | None:
    """Why the procedure cannot take that choice, if it cannot."""
    if procedure.convention is None:
        return say.ONLY_FOR_MODERN(procedure=procedure.id, option=flag(name))
    if name == "weight":
        return None if procedure.adds_estimates else say.TAKES_NO_WEIGHT(procedure=procedure.id)
    values = _FEWER_VALUES.get(procedure.id, {}).get(name, _VALUES[name])
    if value in values:
        return None
    return say.MAKES_NO_SENSE(
        option=flag(name), value=value, procedure=procedure.id, choices=", ".join(values)
    )


def unusual(procedure: Procedure) -> Choices:
    """The choices in which its convention is not its usual one."""
    if procedure.convention is None:
        return {}
    usual, chosen = procedure.arguments["convention"], procedure.convention._asdict()
    return {name: value for name, value in chosen.items() if value != getattr(usual, name)}


def _weight(value: Any) -> Number:
    """A whole weight is an integer, so that whole costs give whole values."""
    if type(value) not in (int, float, Fraction) or not 0 <= value < inf:
        raise Error(say.BAD_WEIGHT(value=value))
    return int(value) if value == int(value) else value
