"""The towers of `plans/hanoi` as a relation, with any number of discs."""

from kanren.core import conde, eq
from unification import reify, vars

from pysearch.problem import Action, State
from pysearch.problems.kanren.bloques import mueve
from pysearch.problems.plans import hanoi
from pysearch.relations import Goal, from_relation


def cabe(disc: State, peg: State) -> Goal:
    """The disc may lie on the peg. Like `<` in Prolog, this needs both to be known by now."""
    return lambda bindings: iter([bindings] if hanoi.cabe(*reify((disc, peg), bindings)) else [])


def ação(action: Action, before: State, after: State) -> Goal:
    """The disc must fit on its old peg too. If not, running backwards gives illegal states."""
    disc, *pegs = vars(4)
    return conde(
        *(
            [
                eq(action, name),
                eq((before, after), mueve(source, target, disc, pegs)),
                cabe(disc, pegs[source]),
                cabe(disc, pegs[target]),
            ]
            for name, source, target in hanoi.AÇÕES
        )
    )


problem = from_relation(
    ação, initial=hanoi.problem.initial, goals=hanoi.problem.goals, name="kanren/hanoi"
)
