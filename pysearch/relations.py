"""A miniKanren relation as a `Problem`: the moves are stated once and run both ways."""

from collections.abc import Callable, Iterator, Mapping
from importlib.util import find_spec
from inspect import signature
from typing import Any, TypeAlias

from pysearch.errors import Error, LimitReached, ProblemError, TermError
from pysearch.messages import relations as say
from pysearch.problem import Action, Problem, State
from pysearch.shell import this_python
from pysearch.terms import Compound, is_ground, order_key

# miniKanren is optional, and `from pysearch import *` must work without it.
_HAS_KANREN = find_spec("kanren") is not None
if _HAS_KANREN:
    from kanren.core import run
    from kanren.facts import Relation
    from unification import var
    from unification.core import _reify, _unify, construction_sentinel, isground

Goal: TypeAlias = Any
"""A kanren goal: a function from one substitution to those that satisfy it."""

MAX_ANSWERS = 10_000
"""A relation that gives more moves than this for one state is taken to be endless."""


def require_kanren() -> None:
    if not _HAS_KANREN:
        raise Error(say.NO_KANREN(python=this_python()))


def from_relation(
    relation: Callable[..., Goal],
    initial: State,
    is_goal: Callable[[State], object] | None = None,
    **parts: Any,
) -> Problem:
    """The problem whose moves are `relation(state, next)` or `relation(action, state, next)`.

    >>> from kanren import Relation, facts
    >>> road = Relation()
    >>> facts(road, ("a", "c"), ("a", "b"), ("b", "c"))
    >>> problem = from_relation(road, "a", goals=["c"])
    >>> problem.successors("a"), problem.predecessors("c")
    (['b', 'c'], ['a', 'b'])

    States and actions are ground terms. kanren's own order may vary from run to run, so moves come
    as `sort/2` would give them: in standard order, by action and then by state, without repeats.
    The other arguments (`goals`, `cost`, `heuristic`...) are those of `Problem`.
    """
    require_kanren()
    _checked_key(initial, lambda reason: say.BAD_START(reason=reason))
    named = _names_moves(relation)
    action, other = var(), var()
    label = (action,) if named else ()

    def moves(state: State) -> list[tuple[Action, State]]:
        return _answers((action, other), lambda: relation(action, state, other), state)

    def successors(state: State) -> list[State]:
        return _answers(other, lambda: relation(state, other), state)

    def predecessors(state: State) -> list[State]:
        return _answers(other, lambda: relation(*label, other, state), state, backwards=True)

    if named:
        return Problem(initial, is_goal, moves=moves, predecessors=predecessors, **parts)
    return Problem(initial, is_goal, successors, predecessors=predecessors, **parts)


def _names_moves(relation: Any) -> bool:
    """Whether the relation takes an action before its two states."""
    if isinstance(relation, Relation):
        arities = {len(fact) for fact in relation.facts} or {2}
        if arities in ({2}, {3}):
            return arities == {3}
    elif _takes(relation, 2):
        return False
    elif _takes(relation, 3):
        return True
    raise ProblemError(say.WRONG_ARITY())


def _takes(function: Any, count: int) -> bool:
    try:
        signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def _answers(
    template: Any, make_goal: Callable[[], Goal], state: State, backwards: bool = False
) -> list[Any]:
    """Each distinct value of `template` that satisfies the goal, in standard order."""

    def explain(reason: str) -> str:
        return (say.BAD_MOVES_INTO if backwards else say.BAD_MOVES_FROM)(state=state, reason=reason)

    found = {}
    try:
        goal = make_goal()
        if not callable(goal):
            raise ProblemError(explain(say.NOT_A_GOAL(value=goal)))
        for count, answer in enumerate(run(None, template, goal)):
            if count == MAX_ANSWERS:
                raise LimitReached(explain(say.TOO_MANY_ANSWERS(most=MAX_ANSWERS)))
            found[_checked_key(answer, explain)] = answer
    except RecursionError:
        raise LimitReached(explain(say.TOO_DEEP())) from None
    return [found[key] for key in sorted(found)]


def _checked_key(value: Any, explain: Callable[[str], str]) -> bytes:
    """The place of `value` in the standard order, if it can be a state."""
    try:
        if is_ground(value):
            hash(value)
            return order_key(value)
    except TermError as error:
        if isground(value, {}):  # Otherwise the part that is not a term is a kanren variable.
            raise ProblemError(explain(say.NOT_A_TERM(value=value, error=error))) from None
    except TypeError:
        raise ProblemError(explain(say.HOLDS_A_LIST(value=value))) from None
    raise ProblemError(explain(say.NOT_GROUND(value=value)))


def _unify_compounds(a: Compound, b: Compound, bindings: Any) -> Iterator[Any]:
    yield _unify(a.args, b.args, bindings) if a.name == b.name else False


def _reify_compound(compound: Compound, bindings: Any) -> Any:
    args = yield _reify(compound.args, bindings)
    yield construction_sentinel
    yield Compound(compound.name, args)


if _HAS_KANREN:
    # These two tables are how kanren's unification learns a new kind of term.
    _unify.add((Compound, Compound, Mapping), _unify_compounds)
    _reify.add((Compound, Mapping), _reify_compound)
