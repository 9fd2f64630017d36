"""The ways in which a function might expect to be called, the likeliest first."""

from collections.abc import Collection, Iterator
from inspect import Parameter, isfunction, signature
from itertools import permutations
from typing import Any

from pysearch.read.searches.calling import Interface
from pysearch.read.searches.names import ArgumentRole, role_of
from pysearch.read.searches.surroundings import Function, globals_unset, globals_used

Roles = dict[str, ArgumentRole]

_OF_A_GRAPH: tuple[ArgumentRole, ...] = "graph", "start", "goal", "estimates"


def required(function: Function) -> list[str]:
    """The parameters that need a value, except `random`, which is given the draws."""
    parameters = signature(function).parameters.values()
    names = [p.name for p in parameters if p.default is p.empty and p.kind is not p.VAR_KEYWORD]
    many = {p.name for p in parameters if p.kind is Parameter.VAR_POSITIONAL}
    return [n for n in names if n != "random" and (n not in many or n == names[0])]


def interfaces(function: Function) -> Iterator[Interface]:
    """Each has the first shape of graph, which the caller may vary."""
    needed, every = required(function), signature(function).parameters
    hinted: Roles = {name: role for name in every if (role := role_of(name))}
    optional = [
        name
        for name, role in hinted.items()
        if name not in needed and role != "costs" and not isinstance(every[name].default, bool)
    ]
    for given in dict.fromkeys([(*needed, *optional), (*needed,)]):
        names = [name for name in every if name in given] or [*every][:1]
        yield from _with_a_problem(names, hinted)
        yield from _with_a_graph(function, names, hinted)


def _with_a_problem(names: list[str], hinted: Roles) -> Iterator[Interface]:
    estimates: Roles = {name: "estimates" for name in names if hinted.get(name) == "estimates"}
    rest = [name for name in names if name not in estimates]
    if len(rest) == 1:
        yield Interface({name: estimates.get(name, "problem") for name in names})


def _with_a_graph(function: Function, names: list[str], hinted: Roles) -> Iterator[Interface]:
    known = {name: hinted[name] for name in names if hinted.get(name) not in (None, "problem")}
    if len({*known.values()}) < len(known):
        known = {}
    unknown = [name for name in names if name not in known]
    free = [role for role in _OF_A_GRAPH if role not in _singular(known.values())]
    for roles in permutations(free, len(unknown)):
        found = known | dict(zip(unknown, roles, strict=True))
        parameters = {name: found[name] for name in names}
        for variables in _variables(function, _singular(found.values())):
            has = _singular([*found.values(), *variables.values()])
            if has >= {"graph", "start", "goal"}:
                yield Interface(parameters, variables, "graph", hides_tests=True)


def _singular(roles: Collection[ArgumentRole]) -> set[ArgumentRole]:
    return {"goal" if role == "goals" else role for role in roles}


def _variables(function: Function, passed: set[ArgumentRole]) -> Iterator[Roles]:
    """The global variables that may hold what is not passed: they have the author's own example."""
    used = globals_used(function)
    data: Roles = {n: role for n, value in used.items() if (role := _role_of_data(n, value))}
    data |= {name: role for name in sorted(globals_unset(function)) if (role := role_of(name))}
    data = {name: role for name, role in data.items() if role not in {*passed, "problem"}}
    unnamed = {name: value for name, value in used.items() if role_of(name) is None}
    if "graph" not in {*passed, *data.values()}:
        data |= {n: "graph" for n, value in unnamed.items() if _is_table_of(value, Collection)}
    if "estimates" in {*passed, *data.values()}:
        yield data
        return
    heuristics = [n for n, value in used.items() if role_of(n) == "estimates" and isfunction(value)]
    tables = [name for name, value in unnamed.items() if _is_table_of(value, int | float)]
    for names in dict.fromkeys([(*heuristics,), (), (*tables,)]):
        yield data | dict.fromkeys(names, "estimates")


def _role_of_data(name: str, value: Any) -> ArgumentRole | None:
    role = role_of(name)
    if role in ("graph", "estimates", "costs"):
        return role if isinstance(value, dict) or hasattr(value, "neighbors") else None
    return None if callable(value) else role


def _is_table_of(value: Any, kind: Any) -> bool:
    return (
        isinstance(value, dict) and bool(value) and all(isinstance(v, kind) for v in value.values())
    )
